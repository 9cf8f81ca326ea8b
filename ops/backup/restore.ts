/**
 * Restores a backup into an empty database: first its records with their indexes, and then the
 * codes, scores and ratings.
 */
import { resultsIn } from "../../app/purposes/mod.ts";
import { writeAllProgress } from "../../app/puzzles/upkeep.ts";
import { writeRunIndexes } from "../../app/runs/new_run.ts";
import type { GameStore } from "../../app/services.ts";
import type { Catalog } from "../../engine/catalog.ts";
import { SetupError } from "../../setup/errors.ts";
import { writeRosterEntry } from "../../store/contests/members.ts";
import { writeAllJoinCodes, writeRaceIndexes } from "../../store/contests/races.ts";
import { BulkWriter } from "../../store/kv/bulk_writer.ts";
import type { Database } from "../../store/kv/database.ts";
import { Write } from "../../store/kv/write.ts";
import { writeAllScores } from "../../store/ranking/scores.ts";
import {
  CONTEST,
  type Contest,
  MEMBER,
  type Member,
  type Race,
} from "../../store/records/contests.ts";
import type { StoredRecord } from "../../store/records/kind.ts";
import { RUN, type RunRecord } from "../../store/records/runs.ts";
import { beginRestore, endRestore } from "../../store/restore_marker.ts";
import type { Progress } from "../progress.ts";
import type { Source } from "./file.ts";
import { readBackup } from "./reader.ts";

function writeIndexes(write: Write, catalog: Catalog, { key: [kind], value }: StoredRecord): void {
  if (kind === RUN.name) {
    const record = value as RunRecord;
    writeRunIndexes(write, catalog.of(record.run), record);
  } else if (kind === CONTEST.name && (value as Contest).kind === "race") {
    writeRaceIndexes(write, value as Race);
  } else if (kind === MEMBER.name) writeRosterEntry(write, value as Member);
}

/** Stores original records, with the index entries that point to them. It writes no scores. */
export async function loadRecords(
  { db, catalog }: GameStore,
  records: AsyncIterable<StoredRecord>,
  progress: Progress,
): Promise<void> {
  const writer = new BulkWriter(db);
  let count = 0;
  for await (const record of records) {
    const write = new Write().set(record.key, record.value);
    writeIndexes(write, catalog, record);
    await writer.add(write);
    progress("records written", ++count);
  }
  await writer.flush();
}

/**
 * Loads a backup that `checkBackup` has passed. An interrupted restore of the same backup is
 * started again.
 */
export async function restore(
  db: Database,
  catalog: Catalog,
  source: Source,
  checksum: string,
  progress: Progress,
): Promise<void> {
  if (!await beginRestore(db, checksum)) {
    throw new SetupError("This database is not empty. Restore into a new one.");
  }
  await loadRecords({ db, catalog }, readBackup(source()), progress);
  await writeAllJoinCodes(db);
  await writeAllScores(db, resultsIn(catalog), (count) => progress("players ranked", count));
  await writeAllProgress({ db, catalog }, (count) => progress("players rated", count));
  await endRestore(db);
}
