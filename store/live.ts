/** The watch list: runs in play, indexed by the minute of their last move. */
import { MINUTE } from "../engine/calendar.ts";
import type { Database, Write } from "./database.ts";
import { keys } from "./keys.ts";
import { isSealed, type RunRecord } from "./records.ts";

/** A run counts as in play for this long after a move. */
const LIVE_MINUTES = 10;
const MOST_LISTED = 40;

function minuteOf(time: number): number {
  return Math.floor(time / MINUTE);
}

function listedMinute(record: RunRecord | null): number | undefined {
  const listed = record && !record.run.outcome && !isSealed(record, record.activeAt);
  return listed ? minuteOf(record.activeAt) : undefined;
}

/** Keeps the index in step with a change to a run. That is a write at most once a minute. */
export function writeLive(write: Write, before: RunRecord | null, after: RunRecord | null): void {
  const [from, to] = [listedMinute(before), listedMinute(after)];
  if (from === to) return;
  if (before && from !== undefined) write.delete(keys.live(from, before.id));
  if (after && to !== undefined) write.set(keys.live(to, after.id), {});
}

/** The ids of the runs that were moved in most lately. */
export async function listLiveIds(db: Database, now: number): Promise<string[]> {
  const selector = { prefix: keys.live(), start: keys.live(minuteOf(now) - LIVE_MINUTES) };
  return (await db.list(selector, MOST_LISTED, true)).map(({ key }) => String(key.at(-1)));
}
