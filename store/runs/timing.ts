/** A run's time, and whether that time is too short to be a person's. */
import type { Rules } from "../../engine/game.ts";
import type { Finish } from "../../engine/result_order.ts";
import { wasGivenUp } from "../../engine/run.ts";
import type { RunRecord } from "../records/runs.ts";

/** A timed run is taken for a bot's if its deliberate moves average less than this. */
export const MIN_HUMAN_MOVE_MS = 100;

/** The time from its first move to its last, before any penalty. It is null if none was kept. */
function elapsedMsOf({ startedAt, activeAt }: RunRecord): number | null {
  // Two instances' clocks may differ a little.
  return startedAt === undefined ? null : Math.max(0, activeAt - startedAt);
}

/** A run's time so far, with its penalties. It is null if none was kept. */
export function timeOfRun(rules: Rules, record: RunRecord): number | null {
  const elapsed = elapsedMsOf(record);
  return elapsed === null ? null : elapsed + (rules.timing?.penaltyMs(record.run.state) ?? 0);
}

/** How a run ended, or null if it has not. */
export function finishOfRun(rules: Rules, record: RunRecord): Finish | null {
  const { outcome } = record.run;
  if (!outcome) return null;
  const ms = timeOfRun(rules, record);
  const { won, score } = outcome;
  if (!rules.timing?.scoreFirst) return { won, score, ms };
  // Otherwise giving up would be the quickest way to any score.
  return { won, score, ms: wasGivenUp(rules, record.run) ? null : ms, scoreFirst: true };
}

/** Whether a person's finished run was so fast that it is ranked with the bots. */
export function isTooFast({ timing }: Rules, record: RunRecord): boolean {
  const elapsed = elapsedMsOf(record);
  if (!timing || elapsed === null || record.bot || !record.run.outcome) return false;
  return elapsed < MIN_HUMAN_MOVE_MS * timing.deliberateMoves(record.run.state);
}
