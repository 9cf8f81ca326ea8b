/** Streaks: of wins in one score table, and of days on which a player finished any daily. */
import { addDays, weekOf } from "../../engine/calendar.ts";
import { nameOf, type ScoreTable } from "../../engine/catalog.ts";
import { FIRST_DAILY } from "../../engine/contest.ts";
import type { Database } from "../kv/database.ts";
import type { Key } from "../records/kind.ts";
import { STREAK, type Streak } from "../records/ranking.ts";
import { PAST, type StreakLink } from "../records/runs.ts";

/** All the dailies share one streak, through every version of the rules. */
export function streakKey(player: string, { id, isDaily }: ScoreTable): Key<Streak> {
  return STREAK.key(player, isDaily ? nameOf(FIRST_DAILY.ruleset) : id);
}

export function withLength(old: Streak | null, length: number): Pick<Streak, "length" | "longest"> {
  return { length, longest: Math.max(length, old?.longest ?? 0) };
}

/** A streak of wins after one more run, which counts on `day`. */
export function winStreakAfter(old: Streak | null, run: string, day: string, won: boolean): Streak {
  if (!won) return { ...withLength(old, 0), inWeek: 0, run, day };
  const earlier = old && weekOf(old.day) === weekOf(day) ? old.inWeek : 0;
  return { ...withLength(old, (old?.length ?? 0) + 1), inWeek: earlier + 1, run, day };
}

/** A streak of days after a daily of `day` is finished. It is `old` itself if that changes nothing. */
export function dayStreakAfter(old: Streak | null, run: string, day: string): Streak {
  const latest = { inWeek: 0, run, day };
  if (old?.day === day) return old;
  if (old?.day === addDays(day, -1)) return { ...withLength(old, old.length + 1), ...latest };
  if (old?.day === addDays(day, -2)) {
    return { ...withLength(old, 1), ...latest, beforeGap: old.length };
  }
  if (old?.day !== addDays(day, 1)) return { ...withLength(old, 1), ...latest };
  // In the hour after midnight, yesterday's daily can be finished after today's, and so fill a gap.
  return old.length > 1 ? old : { ...old, ...withLength(old, (old.beforeGap ?? 0) + 2) };
}

/** A player's stored streak in each table, or null. A streak of days is not reset here when a day is missed. */
export async function getStoredStreaks(
  db: Database,
  player: string,
  tables: readonly ScoreTable[],
): Promise<(Streak | null)[]> {
  return (await db.getMany(tables.map((table) => streakKey(player, table)))).map(({ value }) =>
    value
  );
}

export function streakLinkKey(run: string): Key<StreakLink> {
  return PAST.key(run, "streak", 0) as Key<StreakLink>;
}

export async function getStreakLink(db: Database, run: string): Promise<StreakLink | null> {
  return (await db.get(streakLinkKey(run))).value;
}
