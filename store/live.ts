/** The watch list: runs in play, indexed by the minute of their last move. */
import { MINUTE } from "../engine/calendar.ts";
import type { Database, Write } from "./database.ts";
import { keys } from "./keys.ts";
import { getPlayers, type Player } from "./players.ts";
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

/** Runs in play, latest first, without those of players who keep theirs off the list. */
export async function listLive(
  db: Database,
  now: number,
): Promise<{ record: RunRecord; player: Player }[]> {
  const selector = { prefix: keys.live(), start: keys.live(minuteOf(now) - LIVE_MINUTES) };
  const index = await db.list(selector, MOST_LISTED, true);
  const entries = await db.getMany<RunRecord>(index.map(({ key }) => keys.run(String(key.at(-1)))));
  const records = entries.flatMap(({ value }) => value ?? []);
  const players = await getPlayers(db, records.map(({ owner }) => owner));
  return records
    .flatMap((record, at) => players[at]?.unlisted === false ? { record, player: players[at] } : [])
    .sort((a, b) => b.record.activeAt - a.record.activeAt);
}
