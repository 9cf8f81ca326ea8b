/** The index behind the watch list: runs in play, by the minute of their last move. */
import { MINUTE } from "../engine/calendar.ts";
import { modeOf } from "../engine/lesson.ts";
import type { Database } from "./database.ts";
import { keys } from "./keys.ts";
import { isSealed, type RunRecord } from "./records.ts";
import type { Write } from "./write.ts";

/** A run counts as in play for this long after a move. */
const LIVE_MINUTES = 10;

/** An entry that the first release wrote has no fields, and may be a bot's or have no move. */
export interface LiveEntry {
  readonly run: string;
  readonly owner?: string;
}

function minuteOf(time: number): number {
  return Math.floor(time / MINUTE);
}

/** Bots have an index of their own, so that no number of them can crowd out people. */
function indexOf(bots: boolean): typeof keys.live {
  return bots ? keys.liveBots : keys.live;
}

/** Whether the run belongs on the watch list. A lesson never does. */
export function isLive(record: RunRecord): boolean {
  if (record.run.mode.startsWith(modeOf({ name: "" }))) return false;
  return record.run.turn > 0 && !record.run.outcome && !isSealed(record, record.activeAt);
}

/** Keeps the index in step with a change to a run. That is a write at most once a minute. */
export function writeLive(write: Write, before: RunRecord | null, after: RunRecord | null): void {
  const [from, to] = [before, after].map((record) =>
    record && isLive(record) ? minuteOf(record.activeAt) : undefined
  );
  if (after && from === to) return;
  // Both indexes are cleared, since the first release kept every run in the people's.
  for (const bots of before?.bot ? [false, true] : [false]) {
    if (before) write.delete(indexOf(bots)(minuteOf(before.activeAt), before.id));
  }
  if (after && to !== undefined) {
    write.set(indexOf(after.bot)(to, after.id), { owner: after.owner });
  }
}

/** The runs in play of people or of bots, a page at a time, from the latest minute back. */
export async function* walkLive(
  db: Database,
  bots: boolean,
  now: number,
  pageSize: number,
): AsyncGenerator<LiveEntry[]> {
  const index = indexOf(bots);
  const start = index(minuteOf(now) - LIVE_MINUTES);
  // Another instance's clock may be a little ahead. Anything later is from a clock that was wrong.
  for (let end = index(minuteOf(now) + 2);;) {
    const page = await db.list<Omit<LiveEntry, "run">>({ start, end }, pageSize, true);
    yield page.map(({ key, value }) => ({ run: String(key.at(-1)), owner: value.owner }));
    if (page.length < pageSize) return;
    end = page[page.length - 1].key;
  }
}
