/** A run's past: its log in chunks, and checkpoints from which any turn is a short replay. */
import type { Playable } from "../engine/catalog.ts";
import type { Rules } from "../engine/game.ts";
import { MAX_BATCH } from "../engine/moves.ts";
import { retell } from "../engine/replay.ts";
import { type Run, stageOf } from "../engine/run.ts";
import { type Database, type Entry, keyAfter } from "./database.ts";
import { keys, type PastKind } from "./keys.ts";
import type { RunRecord } from "./records.ts";
import type { Pace } from "./scheduler.ts";
import { SortedGroups } from "./sorted_groups.ts";
import type { Write } from "./write.ts";

export const CHECKPOINT_TURNS = 200;

/** The log's tail rides in the run's record until it is this long, so most moves write one key. */
const TAIL_LENGTH = 48;

/** No chunk holds more moves than a full tail of one-letter moves and a full batch. */
const MAX_CHUNK_MOVES = TAIL_LENGTH + MAX_BATCH;

/** Few enough that unpacking them holds up nobody. */
const CHUNKS_AT_ONCE = 16;
const CHECKPOINTS_AT_ONCE = 50;

/** A walk over every run holds about this many chunks and checkpoints in memory. */
const PAST_RECORDS_AT_ONCE = 2_000;

interface Chunk {
  readonly moves: string;
}

interface Checkpoint {
  readonly run: Run;
}

function movesOf(text: string): string[] {
  return text === "" ? [] : text.split(";");
}

/** The diagram is left out, since it may be larger than the rest, and the run's record has it. */
function checkpointOf({ setup: _diagram, ...run }: Run): Checkpoint {
  return { run };
}

/** Adds the checkpoints that are due at `run`, which came from `previous` unless it is the deal. */
export function writeCheckpoints(
  write: Write,
  rules: Rules,
  id: string,
  run: Run,
  previous?: Run,
): void {
  if (run.turn % CHECKPOINT_TURNS === 0) {
    write.set(keys.past(id, "turn", run.turn), checkpointOf(run));
  }
  if (previous && stageOf(rules, previous) !== stageOf(rules, run)) {
    write.set(keys.past(id, "stage", stageOf(rules, run)), checkpointOf(run));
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

/** A finished run's first moves, for a new run to start with. */
export interface Opening {
  readonly moves: readonly string[];
  /** The checkpoints that were passed, under their keys in the finished run. */
  readonly checkpoints: readonly Entry<Checkpoint>[];
  /** The run after those moves. */
  readonly run: Run;
}

/** Reads what was stored on the way to `run`, which is an earlier turn of `record`. Nothing is replayed. */
export async function readOpening(
  db: Database,
  rules: Rules,
  record: RunRecord,
  run: Run,
): Promise<Opening> {
  function checkpointsUpTo(kind: PastKind, last: number): Promise<Entry<Checkpoint>[]> {
    const [start, end] = [0, last + 1].map((number) => keys.past(record.id, kind, number));
    return Array.fromAsync(db.pages<Checkpoint>({ start, end }, CHECKPOINTS_AT_ONCE))
      .then((pages) => pages.flat());
  }
  const [moves, ...checkpoints] = await Promise.all([
    readLog(db, record, 0, run.turn),
    checkpointsUpTo("turn", run.turn),
    checkpointsUpTo("stage", stageOf(rules, run)),
  ]);
  const { setup } = record.run;
  return { moves, checkpoints: checkpoints.flat(), run: setup ? { ...run, setup } : run };
}

/** Adds a copy of an opening to a write, as the past of the run with this id. */
export function writeOpening(write: Write, id: string, { moves, checkpoints }: Opening): void {
  for (let from = 0; from < moves.length; from += MAX_BATCH) {
    const chunk = moves.slice(from, from + MAX_BATCH);
    write.set(keys.past(id, "log", from + chunk.length), { moves: chunk.join(";") });
  }
  for (const { key, value } of checkpoints) write.set(key.with(1, id), checkpointOf(value.run));
}

/** A run, and all that was stored of its past up to its present turn. */
export interface RunWithPast {
  readonly entry: Entry<RunRecord>;
  readonly past: readonly Entry<Chunk | Checkpoint>[];
}

/** Leaves out the runs that have been deleted, since part of their past may have gone before it was read. */
async function stillStored(db: Database, batch: RunWithPast[]): Promise<RunWithPast[]> {
  const range = { start: batch[0].entry.key, end: keyAfter(batch[batch.length - 1].entry.key) };
  const ids = new Set(await Array.fromAsync(db.walk(range), ({ key }) => key[1]));
  return batch.filter(({ entry }) => ids.has(entry.value.id));
}

/** Every run with its past, in batches. Runs and pasts are both in the order of ids, and are read side by side. */
export async function* walkRunsWithPast(db: Database): AsyncGenerator<RunWithPast[]> {
  for await (const page of db.pages<RunRecord>({ prefix: keys.run() })) {
    // Each page's pasts are read after it, so that they reach at least as far as its records do.
    const last = page[page.length - 1];
    const range = { start: keys.past(page[0].value.id), end: keys.past(`${last.value.id}~`) };
    const pasts = new SortedGroups(db.walk<Chunk | Checkpoint>(range), ({ key }) => String(key[1]));
    let [batch, size]: [RunWithPast[], number] = [[], 0];
    for (const entry of page) {
      const past = (await Array.fromAsync(pasts.take(entry.value.id))).filter((
        { key: [, , kind, number], value },
      ) =>
        kind !== "streak" &&
        ("run" in value ? value.run.turn : Number(number)) <= entry.value.run.turn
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
  const moves = [...chunks, tail].flatMap(movesOf);
  if (moves.length !== run.turn) throw new Error(`The log of run ${id} has a gap.`);
  return moves;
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
  const hinter = await edition.coach?.hint?.();
  return (await pace(retell(edition.rules, checkpoint, moves, hinter))).at(-1) ?? checkpoint;
}

/** The run as it stood on arriving at each of these stages. */
export function seekStages(db: Database, id: string, stages: readonly number[]): Promise<Run[]> {
  return readCheckpoints(
    db,
    stages.map((stage) => stage === 1 ? keys.past(id, "turn", 0) : keys.past(id, "stage", stage)),
  );
}
