/** Writes a backup. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { dumpRecords } from "../../store/dump.ts";
import type { Database } from "../../store/kv/database.ts";
import type { Progress } from "../progress.ts";
import { sourceOf, writeAll } from "./file.ts";
import { BACKUP_HEADER, lineOfRecord } from "./format.ts";
import { writeThenRename } from "./partial_file.ts";
import { checkBackup, type Contents } from "./reader.ts";

const encoder = new TextEncoder();

/** The bytes of a backup, a line at a time. */
export async function* backupLines(db: Database, progress: Progress): AsyncGenerator<Uint8Array> {
  const hash = sha256.create();
  function line(value: unknown): Uint8Array {
    const bytes = encoder.encode(`${JSON.stringify(value)}\n`);
    hash.update(bytes);
    return bytes;
  }
  yield line(BACKUP_HEADER);
  let records = 0;
  for await (const record of dumpRecords(db)) {
    yield line(lineOfRecord(record));
    progress("records saved", ++records);
  }
  yield line({ records, sha256: bytesToHex(hash.clone().digest()) });
}

/**
 * Writes a backup to a temporary file, checks it by reading it back, and only then renames it to
 * `path`. So a bad backup never replaces a good one.
 */
export function backup(db: Database, path: string, progress: Progress): Promise<Contents> {
  return writeThenRename(path, async (file) => {
    await writeAll(file, backupLines(db, progress));
    await file.sync();
    return checkBackup(sourceOf(file), progress);
  });
}
