/** A run's past: its log in chunks, and checkpoints from which any turn is a short replay. */
import type { Playable } from "../engine/catalog.ts";
import type { Rules } from "../engine/game.ts";
import { MAX_BATCH } from "../engine/moves.ts";
import { retell } from "../engine/replay.ts";
import { type Run, stageOf } from "../engine/run.ts";
import type { Database } from "./database.ts";
import { keys } from "./keys.ts";
import type { RunRecord } from "./records.ts";
import type { Pace } from "./scheduler.ts";
import type { Write } from "./write.ts";

export const CHECKPOINT_TURNS = 200;

/** The log's tail rides in the run's record until it is this long, so most moves write one key. */
const TAIL_LENGTH = 48;

/** No chunk holds more moves than a full tail of one-letter moves and a full batch. */
const MAX_CHUNK_MOVES = TAIL_LENGTH + MAX_BATCH;

/** Few enough that unpacking them holds up nobody. */
const CHUNKS_AT_ONCE = 16;

interface Chunk {
  readonly moves: string;
}

interface Checkpoint {
  readonly run: Run;
}

function movesOf(text: string): string[] {
  return text === "" ? [] : text.split(";");
}

/** Adds the checkpoints that are due at `run`, which came from `previous` unless it is the deal. */
export function writeCheckpoints(
  write: Write,
  rules: Rules,
  id: string,
  run: Run,
  previous?: Run,
): void {
  if (run.turn % CHECKPOINT_TURNS === 0) write.set(keys.past(id, "turn", run.turn), { run });
  if (previous && stageOf(rules, previous) !== stageOf(rules, run)) {
    write.set(keys.past(id, "stage", stageOf(rules, run)), { run });
  }
}

/** Adds accepted moves and the runs they led to, and gives the record's new tail. */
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
  write.set(keys.past(id, "log", run.turn + steps.length), { moves });
  return "";
}

/** Moves from a deal on, and the run after each. */
export interface Opening {
  readonly moves: readonly string[];
  readonly steps: readonly Run[];
}

/** Adds a whole opening to a run that has had no move, and gives its record after that. */
export function writeOpening(
  write: Write,
  rules: Rules,
  record: RunRecord,
  { moves, steps }: Opening,
): RunRecord {
  for (let from = 0; from < moves.length; from += MAX_BATCH) {
    const batch = steps.slice(from, from + MAX_BATCH);
    const tail = writePast(write, rules, record, moves.slice(from, from + MAX_BATCH), batch);
    record = { ...record, tail, run: batch[batch.length - 1] };
  }
  return record;
}

/** The moves that lead from turn `from` to turn `to`, a few thousand at a time. */
export async function* walkLog(
  db: Database,
  { id, run, tail }: RunRecord,
  from = 0,
  to: number = run.turn,
): AsyncGenerator<string[]> {
  let count = 0;
  function wantedOf(chunk: string, lastTurn: number): string[] {
    const texts = movesOf(chunk);
    const first = lastTurn - texts.length;
    const wanted = texts.slice(Math.max(0, from - first), Math.max(0, to - first));
    count += wanted.length;
    return wanted;
  }
  // Chunks past `flushed` were written after this record was read, and repeat its tail.
  const flushed = run.turn - movesOf(tail).length;
  if (from < Math.min(to, flushed)) {
    const start = keys.past(id, "log", from + 1);
    const end = keys.past(id, "log", Math.min(flushed, to + MAX_CHUNK_MOVES) + 1);
    for await (const page of db.pages<Chunk>({ start, end }, CHUNKS_AT_ONCE)) {
      yield page.flatMap(({ key, value }) => wantedOf(value.moves, key.at(-1) as number));
    }
  }
  yield wantedOf(tail, run.turn);
  if (count !== to - from) throw new Error(`The log of run ${id} has a gap.`);
}

/** The same moves, all at once. */
export async function readLog(
  db: Database,
  record: RunRecord,
  from?: number,
  to?: number,
): Promise<string[]> {
  return (await Array.fromAsync(walkLog(db, record, from, to))).flat();
}

async function readCheckpoints(db: Database, wanted: readonly Deno.KvKey[]): Promise<Run[]> {
  return (await db.getMany<Checkpoint>(wanted)).map(({ key, value }) => {
    if (!value) throw new Error(`The checkpoint ${key.join("/")} is missing.`);
    return value.run;
  });
}

/** The run as it stood at each of these turns, which are multiples of `CHECKPOINT_TURNS`. */
export function seekCheckpoints(
  db: Database,
  id: string,
  turns: readonly number[],
): Promise<Run[]> {
  return readCheckpoints(db, turns.map((turn) => keys.past(id, "turn", turn)));
}

/** The run as it stood at any turn. */
export async function seekTurn(
  db: Database,
  pace: Pace,
  edition: Playable,
  record: RunRecord,
  turn: number,
): Promise<Run> {
  if (turn === record.run.turn) return record.run;
  const base = turn - turn % CHECKPOINT_TURNS;
  const [[checkpoint], moves] = await Promise.all([
    seekCheckpoints(db, record.id, [base]),
    readLog(db, record, base, turn),
  ]);
  return (await pace(retell(edition, checkpoint, moves))).at(-1) ?? checkpoint;
}

/** The run as it stood on arriving at each of these stages. */
export function seekStages(db: Database, id: string, stages: readonly number[]): Promise<Run[]> {
  return readCheckpoints(
    db,
    stages.map((stage) => stage === 1 ? keys.past(id, "turn", 0) : keys.past(id, "stage", stage)),
  );
}
