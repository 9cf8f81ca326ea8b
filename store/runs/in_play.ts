/** The index behind the watch list: runs that are being played, by the minute of their last move. */
import { MINUTE } from "../../engine/calendar.ts";
import type { Database } from "../kv/database.ts";
import type { Write } from "../kv/write.ts";
import { formerKeysOf } from "../old_formats/upgrade.ts";
import { BOTS_IN_PLAY, PEOPLE_IN_PLAY, type RunRecord } from "../records/runs.ts";

/** A run is listed for this long after a move. */
const LISTED_MINUTES = 10;

function minuteOf(time: number): number {
  return Math.floor(time / MINUTE);
}

function indexOf(bots: boolean): typeof PEOPLE_IN_PLAY {
  return bots ? BOTS_IN_PLAY : PEOPLE_IN_PLAY;
}

/**
 * Keeps the index in step with a change to a run. `before` and `after` are null where the run does not
 * belong in it. Most moves fall in the same minute as the one before, and add nothing to the write.
 */
export function writeInPlay(write: Write, before: RunRecord | null, after: RunRecord | null): void {
  if (before && after && minuteOf(before.activeAt) === minuteOf(after.activeAt)) return;
  if (before) {
    const key = indexOf(before.bot).key(minuteOf(before.activeAt), before.id);
    for (const stale of [key, ...formerKeysOf(key)]) write.delete(stale);
  }
  if (after) {
    write.set(indexOf(after.bot).key(minuteOf(after.activeAt), after.id), { owner: after.owner });
  }
}

/** The runs that people or bots are playing, a page at a time, starting from the latest minute. */
export async function* walkInPlay(
  db: Database,
  bots: boolean,
  now: number,
  pageSize: number,
): AsyncGenerator<{ run: string; owner: string }[]> {
  const start = indexOf(bots).key(minuteOf(now) - LISTED_MINUTES);
  // Another instance's clock may be a little ahead. Anything later is from a clock that was wrong.
  for (let end = indexOf(bots).key(minuteOf(now) + 2);;) {
    const page = await db.list({ start, end }, pageSize, true);
    yield page.map(({ key, value }) => ({ run: String(key.at(-1)), owner: value.owner }));
    if (page.length < pageSize) return;
    end = page[page.length - 1].key;
  }
}
