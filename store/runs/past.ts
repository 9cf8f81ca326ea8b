/**
 * A run's past. Its moves are kept as a log, in chunks. A checkpoint is kept every 200 turns and on
 * arriving at each stage, so any turn can be reached by replaying a few moves.
 */
import type { Rules } from "../../engine/game.ts";
import { MAX_BATCH } from "../../engine/moves.ts";
import { type Run, stageOf } from "../../engine/run.ts";
import type { Database } from "../kv/database.ts";
import { Write } from "../kv/write.ts";
import type { Key } from "../records/kind.ts";
import { type Checkpoint, type LogChunk, PAST, type RunRecord } from "../records/runs.ts";
import { gapsOfBatch } from "./gaps.ts";

export const CHECKPOINT_TURNS = 200;

/**
 * The latest moves stay in the run's own record until they and their times are this many
 * characters, so most moves write one key.
 */
const TAIL_LENGTH = 64;

/** No chunk holds more moves than a full tail of one-letter moves and a full batch. */
const MAX_CHUNK_MOVES = TAIL_LENGTH + MAX_BATCH;

/**
 * How many chunks are read in one call. It is small, so that decoding them does not hold up other
 * requests.
 */
const CHUNKS_AT_ONCE = 16;

export function splitMoves(joined: string): string[] {
  return joined === "" ? [] : joined.split(";");
}

/** The diagram is left out, since it can be larger than all the rest, and the run's record has it. */
export function checkpointOf({ setup: _diagram, ...run }: Run): Checkpoint {
  return { run };
}

/** Adds the checkpoints that are due at `run`. `previous` is the turn before, unless `run` has just been dealt. */
export function writeCheckpoints(
  write: Write,
  rules: Rules,
  id: string,
  run: Run,
  previous?: Run,
): void {
  if (run.turn % CHECKPOINT_TURNS === 0) {
    write.set(PAST.key(id, "turn", run.turn), checkpointOf(run));
  }
  if (previous && stageOf(rules, previous) !== stageOf(rules, run)) {
    write.set(PAST.key(id, "stage", stageOf(rules, run)), checkpointOf(run));
  }
}

/** The moves that are not yet in a stored chunk, in the shape of one. */
export function tailOf({ tail, tailGaps }: RunRecord): LogChunk {
  return { moves: tail, gaps: tailGaps };
}

/**
 * Adds a batch's accepted moves to a run's past, and returns `after` with its new tail. `steps` is
 * the run after each move.
 */
export function writePast(
  write: Write,
  rules: Rules,
  before: RunRecord,
  after: RunRecord,
  texts: readonly string[],
  steps: readonly Run[],
): RunRecord {
  const { id, run, tail, tailGaps } = before;
  steps.forEach((step, index) => writeCheckpoints(write, rules, id, step, steps[index - 1] ?? run));
  const moves = tail === "" ? texts.join(";") : `${tail};${texts.join(";")}`;
  const gaps = tailGaps === undefined ? "" : tailGaps + gapsOfBatch(before, after);
  if (moves.length + gaps.length <= TAIL_LENGTH) {
    return { ...after, tail: moves, ...gaps && { tailGaps: gaps } };
  }
  write.set(PAST.key(id, "log", after.run.turn), { moves, ...gaps && { gaps } });
  return { ...after, tail: "", ...gaps && { tailGaps: "" } };
}

/**
 * The chunks that hold the moves from turn `from` to turn `to`, a page at a time, and then the tail.
 * They may hold other moves too.
 */
export async function* walkChunks(
  db: Database,
  record: RunRecord,
  from: number,
  to: number,
): AsyncGenerator<{ chunk: LogChunk; lastTurn: number }[]> {
  const { id, run, tail } = record;
  // Chunks past this turn were written after the record was read, and repeat its tail.
  const lastInChunks = run.turn - splitMoves(tail).length;
  if (from < Math.min(to, lastInChunks)) {
    const start = PAST.key(id, "log", from + 1) as Key<LogChunk>;
    const end = PAST.key(id, "log", Math.min(lastInChunks, to + MAX_CHUNK_MOVES) + 1);
    for await (const page of db.pages({ start, end }, CHUNKS_AT_ONCE)) {
      yield page.map(({ key, value }) => ({ chunk: value, lastTurn: key.at(-1) as number }));
    }
  }
  yield [{ chunk: tailOf(record), lastTurn: run.turn }];
}

/** The moves that lead from turn `from` to turn `to`, a few hundred at a time. */
export async function* walkLog(
  db: Database,
  record: RunRecord,
  from = 0,
  to: number = record.run.turn,
): AsyncGenerator<string[]> {
  let count = 0;
  for await (const page of walkChunks(db, record, from, to)) {
    const wanted = page.flatMap(({ chunk, lastTurn }) => {
      const texts = splitMoves(chunk.moves);
      const first = lastTurn - texts.length;
      return texts.slice(Math.max(0, from - first), Math.max(0, to - first));
    });
    count += wanted.length;
    yield wanted;
  }
  if (count !== to - from) throw new Error(`The log of run ${record.id} has a gap.`);
}

/** Returns the moves that `walkLog` yields, all at once. */
export async function readLog(
  db: Database,
  record: RunRecord,
  from?: number,
  to?: number,
): Promise<string[]> {
  return (await Array.fromAsync(walkLog(db, record, from, to))).flat();
}

async function readCheckpoints(db: Database, keys: readonly Deno.KvKey[]): Promise<Run[]> {
  return (await db.getMany<Checkpoint>(keys)).map(({ key, value }) => {
    if (!value) throw new Error(`The checkpoint ${key.join("/")} is missing.`);
    return value.run;
  });
}

/** The run as it stood at each of these turns, which must be multiples of `CHECKPOINT_TURNS`. */
export function readTurnCheckpoints(
  db: Database,
  id: string,
  turns: readonly number[],
): Promise<Run[]> {
  return readCheckpoints(db, turns.map((turn) => PAST.key(id, "turn", turn)));
}

/** The run as it stood on arriving at each of these stages. */
export function readStageCheckpoints(
  db: Database,
  id: string,
  stages: readonly number[],
): Promise<Run[]> {
  return readCheckpoints(
    db,
    stages.map((stage) => stage === 1 ? PAST.key(id, "turn", 0) : PAST.key(id, "stage", stage)),
  );
}

/**
 * Deletes the log and the checkpoints of a run whose record has been deleted. They are found
 * through the run's entry in its player's history, so that entry is deleted last.
 */
export async function deletePast(db: Database, id: string, historyKey: Deno.KvKey): Promise<void> {
  await db.clear(PAST.key(id));
  await db.commit(new Write().delete(historyKey));
}
