/**
 * Reading every run together with its past (its log of moves and its checkpoints), for a backup or
 * a check, with few calls to KV.
 */
import { type Database, type Entry, keyAfter } from "../kv/database.ts";
import { groupsById } from "../kv/sorted_groups.ts";
import { type Checkpoint, type LogChunk, PAST, RUN, type RunRecord } from "../records/runs.ts";
import { splitMoves } from "./past.ts";

/** About this many chunks and checkpoints are held in memory at a time. */
const PAST_RECORDS_AT_ONCE = 2_000;

/** A run, and the chunks and checkpoints that were stored up to its present turn. */
export interface RunWithPast {
  readonly entry: Entry<RunRecord>;
  readonly past: readonly Entry<LogChunk | Checkpoint>[];
}

/**
 * A player may have moved since the run's record was read, so the log and the checkpoints can have
 * later turns than the record has.
 */
function isUpTo(turn: number, { key, value }: Entry<LogChunk | Checkpoint>): boolean {
  return key[2] !== "streak" && ("run" in value ? value.run.turn : Number(key[3])) <= turn;
}

/** Leaves out the runs that have been deleted, since part of their past may have gone before it was read. */
async function stillStored(db: Database, batch: RunWithPast[]): Promise<RunWithPast[]> {
  const range = { start: batch[0].entry.key, end: keyAfter(batch[batch.length - 1].entry.key) };
  const ids = new Set(await Array.fromAsync(db.walk(range), ({ key }) => key[1]));
  return batch.filter(({ entry }) => ids.has(entry.value.id));
}

/** Every run with its past, in batches. Runs and pasts are both in the order of ids, so they are read side by side. */
export async function* walkRunsWithPast(db: Database): AsyncGenerator<RunWithPast[]> {
  for await (const page of db.pages({ prefix: RUN.key() })) {
    // Read the logs and checkpoints after the page of records, so that they have every turn that
    // those records have.
    const last = page[page.length - 1];
    const pasts = groupsById<LogChunk | Checkpoint>(db, PAST, page[0].value.id, last.value.id);
    let [batch, size]: [RunWithPast[], number] = [[], 0];
    for (const entry of page) {
      const { id, run } = entry.value;
      const past = (await Array.fromAsync(pasts.take(id))).filter((record) =>
        isUpTo(run.turn, record)
      );
      batch.push({ entry, past });
      size += past.length;
      if (size < PAST_RECORDS_AT_ONCE && entry !== last) continue;
      yield await stillStored(db, batch);
      [batch, size] = [[], 0];
    }
  }
}

/** All the moves of a run whose past has been read. */
export function logOf({ entry: { value: { id, run, tail } }, past }: RunWithPast): string[] {
  const chunks = past.flatMap(({ value }) => "moves" in value ? value.moves : []);
  const moves = [...chunks, tail].flatMap(splitMoves);
  if (moves.length !== run.turn) throw new Error(`The log of run ${id} has a gap.`);
  return moves;
}
