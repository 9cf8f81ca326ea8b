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

export const CHECKPOINT_TURNS = 200;

/** The latest moves stay in the run's own record until they are this many characters, so most moves write one key. */
const TAIL_LENGTH = 48;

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

/** Adds accepted moves to a run's past, and returns the record's new tail. `steps` is the run after each move. */
export function writePast(
  write: Write,
  rules: Rules,
  { id, run, tail }: RunRecord,
  texts: readonly string[],
  steps: readonly Run[],
): string {
  steps.forEach((step, index) => writeCheckpoints(write, rules, id, step, steps[index - 1] ?? run));
  const moves = tail === "" ? texts.join(";") : `${tail};${texts.join(";")}`;
  if (moves.length <= TAIL_LENGTH) return moves;
  write.set(PAST.key(id, "log", run.turn + steps.length), { moves });
  return "";
}

/** The moves that lead from turn `from` to turn `to`, a few hundred at a time. */
export async function* walkLog(
  db: Database,
  { id, run, tail }: RunRecord,
  from = 0,
  to: number = run.turn,
): AsyncGenerator<string[]> {
  let count = 0;
  function wantedOf(chunk: string, lastTurn: number): string[] {
    const texts = splitMoves(chunk);
    const first = lastTurn - texts.length;
    const wanted = texts.slice(Math.max(0, from - first), Math.max(0, to - first));
    count += wanted.length;
    return wanted;
  }
  // Chunks past this turn were written after the record was read, and repeat its tail.
  const lastInChunks = run.turn - splitMoves(tail).length;
  if (from < Math.min(to, lastInChunks)) {
    const start = PAST.key(id, "log", from + 1) as Key<LogChunk>;
    const end = PAST.key(id, "log", Math.min(lastInChunks, to + MAX_CHUNK_MOVES) + 1);
    for await (const page of db.pages({ start, end }, CHUNKS_AT_ONCE)) {
      yield page.flatMap(({ key, value }) => wantedOf(value.moves, key.at(-1) as number));
    }
  }
  yield wantedOf(tail, run.turn);
  if (count !== to - from) throw new Error(`The log of run ${id} has a gap.`);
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
