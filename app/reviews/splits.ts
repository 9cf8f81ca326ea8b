/** When a run reached each value of its rules' `progress`, such as each chest, level or puzzle. */
import type { Split } from "../../engine/coach.ts";
import type { Rules } from "../../engine/game.ts";
import { retell } from "../../engine/replay.ts";
import { type Run, stageOf } from "../../engine/run.ts";
import type { Database } from "../../store/kv/database.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { CHECKPOINT_TURNS, readLog, readTurnCheckpoints } from "../../store/runs/past.ts";
import { readTimes } from "../runs/move_times.ts";
import type { Pace } from "../scheduler.ts";

/**
 * Returns a split for each value of progress above the one that the run was dealt with, in order.
 * Times leave out penalties. The run may still be in play. It is undefined if the run has no times.
 * A caller that has read the times already can pass them as `known`.
 */
export async function readSplits(
  db: Database,
  pace: Pace,
  rules: Rules,
  record: RunRecord,
  known?: readonly number[],
): Promise<Split[] | undefined> {
  const times = known ?? await readTimes(db, pace, record);
  if (!times) return undefined;
  const progressOf = (run: Run): number => rules.progress?.(run.state) ?? stageOf(rules, run);

  // Progress never falls, so a stretch between two checkpoints that agree is skipped unread.
  const splitsBetween = async (from: Run, to: Run): Promise<Split[]> => {
    let progress = progressOf(from);
    if (progressOf(to) <= progress) return [];
    if (to.turn - from.turn > 2 * CHECKPOINT_TURNS) {
      const turn = Math.round((from.turn + to.turn) / 2 / CHECKPOINT_TURNS) * CHECKPOINT_TURNS;
      const [middle] = await readTurnCheckpoints(db, record.id, [turn]);
      return [...await splitsBetween(from, middle), ...await splitsBetween(middle, to)];
    }
    const moves = await readLog(db, record, from.turn, to.turn);
    const splits: Split[] = [];
    for (const run of await pace(retell(rules, from, moves))) {
      while (progress < progressOf(run)) {
        splits.push({ progress: ++progress, turn: run.turn, ms: times[run.turn - 1] });
      }
    }
    return splits;
  };
  const [dealt] = await readTurnCheckpoints(db, record.id, [0]);
  return splitsBetween(dealt, record.run);
}
