/** Which runs count towards a player's charts of their times, and the index that lists them. */
import { nameOf, type Playable } from "../../engine/catalog.ts";
import type { Write } from "../../store/kv/write.ts";
import type { Key } from "../../store/records/kind.ts";
import { type RunRecord, TREND } from "../../store/records/runs.ts";
import { finishOfRun, isTooFast } from "../../store/runs/timing.ts";
import { stakesOf } from "../purposes/mod.ts";

export interface TrendResult {
  /** Its time with penalties, if it was won. */
  readonly ms: number | null;
  readonly isClean: boolean;
}

/**
 * How a run counts, if it does. Only a ranked run is sure to be a deal that its player had not seen,
 * played with no hint. A loss counts if it had a penalty, so that giving up cannot hide one.
 */
export function trendResultOf(
  { rules, trend }: Playable,
  record: RunRecord,
): TrendResult | undefined {
  const finish = trend && finishOfRun(rules, record);
  if (!finish || finish.ms === null || isTooFast(rules, record)) return undefined;
  if (stakesOf(record, record.activeAt) !== "ranked") return undefined;
  const isClean = !rules.timing?.penaltyMs(record.run.state);
  return isClean && !finish.won ? undefined : { ms: finish.won ? finish.ms : null, isClean };
}

function keyOf({ owner, run, activeAt, nth }: RunRecord): Key<{ run: string }> {
  return TREND.key(owner, nameOf(run), activeAt, nth);
}

/** Adds a run to the index, if it counts. */
export function writeTrendEntry(write: Write, edition: Playable, record: RunRecord): void {
  if (trendResultOf(edition, record)) write.set(keyOf(record), { run: record.id });
}

export function deleteTrendEntry(write: Write, edition: Playable, record: RunRecord): void {
  if (trendResultOf(edition, record)) write.delete(keyOf(record));
}
