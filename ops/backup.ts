/** Writes a backup. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Database } from "../store/database.ts";
import { dumpRecords } from "../store/dump.ts";
import { BACKUP_HEADER } from "./backup_format.ts";
import { checkBackup, type Contents } from "./backup_reader.ts";
import { sourceOf, writeAll } from "./backup_source.ts";
import { writeThenRename } from "./partial_file.ts";
import type { Progress } from "./progress.ts";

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
  for await (const { key, value } of dumpRecords(db)) {
    yield line([key, value]);
    progress("records saved", ++records);
  }
  yield line({ records, sha256: bytesToHex(hash.clone().digest()) });
}

/** Writes beside `path`, reads that back, and only then renames: a bad backup replaces no good one. */
export function backup(db: Database, path: string, progress: Progress): Promise<Contents> {
  return writeThenRename(path, async (file) => {
    await writeAll(file, backupLines(db, progress));
    await file.sync();
    return checkBackup(sourceOf(file), progress);
  });
}
