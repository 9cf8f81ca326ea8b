/**
 * Copying the first moves of a finished run, with their checkpoints, to be the start of a new run.
 * The copied part is called an opening.
 */
import type { Rules } from "../../engine/game.ts";
import { MAX_BATCH } from "../../engine/moves.ts";
import { type Run, stageOf } from "../../engine/run.ts";
import type { Database, Entry } from "../kv/database.ts";
import type { Write } from "../kv/write.ts";
import type { Key } from "../records/kind.ts";
import { type Checkpoint, PAST, type RunRecord } from "../records/runs.ts";
import { checkpointOf, readLog } from "./past.ts";

/**
 * How many checkpoints are read in one call. It is small, so that decoding them does not hold up
 * other requests.
 */
const CHECKPOINTS_AT_ONCE = 50;

export interface Opening {
  readonly moves: readonly string[];
  /** The checkpoints that those moves passed, under their keys in the finished run. */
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
  async function checkpointsUpTo(
    what: "turn" | "stage",
    last: number,
  ): Promise<Entry<Checkpoint>[]> {
    const [start, end] = [0, last + 1].map((number) =>
      PAST.key(record.id, what, number) as Key<Checkpoint>
    );
    return (await Array.fromAsync(db.pages({ start, end }, CHECKPOINTS_AT_ONCE))).flat();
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
    write.set(PAST.key(id, "log", from + chunk.length), { moves: chunk.join(";") });
  }
  for (const { key, value } of checkpoints) write.set(key.with(1, id), checkpointOf(value.run));
}
