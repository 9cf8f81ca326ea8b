/** Streaks: of wins in one table, and of days on which a player finished any daily. */
import { addDays, dayOf, weekOf } from "../engine/calendar.ts";
import { nameOf, type Table } from "../engine/catalog.ts";
import { FIRST_DAILY } from "../engine/contest.ts";
import type { Database } from "./database.ts";
import { keys } from "./keys.ts";
import type { RunRecord } from "./records.ts";
import type { Write } from "./write.ts";

export interface Streak {
  readonly length: number;
  readonly longest: number;
  /** Of a streak of wins, the part that falls in the week of `day`. */
  readonly inWeek: number;
  /** The latest run that counted, and its day. */
  readonly run: string;
  readonly day: string;
  /** Of a streak of one day that follows a gap of one: the length of the streak before the gap. */
  readonly beforeGap?: number;
}

/** A run's place in its streak. Following `previous` checks a streak run by run. */
export interface StreakLink {
  readonly length: number;
  readonly previous: string | null;
}

/** All the dailies share the streak of the first, through every version of the rules. */
function keyOf(player: string, { id, isDaily }: Table): Deno.KvKey {
  return keys.streak(player, isDaily ? nameOf(FIRST_DAILY.ruleset) : id);
}

function withLength(old: Streak | null, length: number): Pick<Streak, "length" | "longest"> {
  return { length, longest: Math.max(length, old?.longest ?? 0) };
}

function afterRun(old: Streak | null, { id, run }: RunRecord, day: string): Streak {
  if (!run.outcome?.won) return { ...withLength(old, 0), inWeek: 0, run: id, day };
  const earlier = old && weekOf(old.day) === weekOf(day) ? old.inWeek : 0;
  return { ...withLength(old, (old?.length ?? 0) + 1), inWeek: earlier + 1, run: id, day };
}

function afterDay(old: Streak | null, { id }: RunRecord, day: string): Streak {
  const fresh = { inWeek: 0, run: id, day };
  if (old?.day === day) return old;
  if (old?.day === addDays(day, -1)) return { ...withLength(old, old.length + 1), ...fresh };
  if (old?.day === addDays(day, -2)) {
    return { ...withLength(old, 1), ...fresh, beforeGap: old.length };
  }
  if (old?.day !== addDays(day, 1)) return { ...withLength(old, 1), ...fresh };
  // In the hour after midnight, yesterday's daily can be finished after today's, and fill a gap.
  return old.length > 1 ? old : { ...old, ...withLength(old, (old.beforeGap ?? 0) + 2) };
}

/** Adds a finished run's effect on its player's streak to a write, and gives the streak. */
export async function writeStreak(
  db: Database,
  write: Write,
  table: Table,
  record: RunRecord,
  day: string,
): Promise<Streak> {
  const entry = await db.get<Streak>(keyOf(record.owner, table));
  // A rebuild can meet a run whose commit landed although it reported a conflict.
  if (entry.value?.run === record.id) return entry.value;
  const streak = (table.isDaily ? afterDay : afterRun)(entry.value, record, day);
  if (streak === entry.value) return streak;
  write.check(entry).set(entry.key, streak);
  if (streak.run === record.id) {
    const previous = entry.value && streak.length > 1 ? entry.value.run : null;
    write.set(keys.past(record.id, "streak", 0), { length: streak.length, previous });
  }
  return streak;
}

/** A player's streak in each table, or null. A streak of days is 0 once a day has been missed. */
export async function getStreaks(
  db: Database,
  player: string,
  tables: readonly Table[],
  now: number,
): Promise<(Streak | null)[]> {
  const entries = await db.getMany<Streak>(tables.map((table) => keyOf(player, table)));
  return entries.map(({ value }, at) => {
    const lapsed = value && tables[at].isDaily && value.day < addDays(dayOf(now), -1);
    return lapsed ? { ...value, length: 0 } : value;
  });
}

export async function getStreakLink(db: Database, run: string): Promise<StreakLink | null> {
  return (await db.get<StreakLink>(keys.past(run, "streak", 0))).value;
}
