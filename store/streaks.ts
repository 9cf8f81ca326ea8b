/** Streaks: of wins in one table, and of days on which a player finished any daily. */
import { addDays, closesAt, dayOf, weekOf } from "../engine/calendar.ts";
import { type Catalog, nameOf, type Table } from "../engine/catalog.ts";
import { dailyTerms, FIRST_DAILY } from "../engine/contest.ts";
import type { Database } from "./database.ts";
import { keys } from "./keys.ts";
import type { RunRecord } from "./records.ts";
import { getAttempt } from "./runs.ts";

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
export function streakKey(player: string, { id, isDaily }: Table): Deno.KvKey {
  return keys.streak(player, isDaily ? nameOf(FIRST_DAILY.ruleset) : id);
}

function withLength(old: Streak | null, length: number): Pick<Streak, "length" | "longest"> {
  return { length, longest: Math.max(length, old?.longest ?? 0) };
}

function afterRun(old: Streak | null, { id, ranked, run }: RunRecord, day: string): Streak {
  if (!ranked || !run.outcome?.won) return { ...withLength(old, 0), inWeek: 0, run: id, day };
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

/** The streak once a run has counted, on `day`. It is `old` itself if the run changes nothing. */
export function streakAfter(
  old: Streak | null,
  table: Table,
  record: RunRecord,
  day: string,
): Streak {
  // A rebuild may have counted this run already.
  if (old?.run === record.id) return old;
  return (table.isDaily ? afterDay : afterRun)(old, record, day);
}

/** Whether it is the hour after midnight, and the player has a daily of yesterday's still to finish. */
async function canFinishYesterday(
  { db, catalog }: { db: Database; catalog: Catalog },
  player: string,
  now: number,
): Promise<boolean> {
  const yesterday = addDays(dayOf(now), -1);
  if (now >= closesAt(yesterday)) return false;
  const tries = await Promise.all(
    catalog.dailies.map(({ daily }) =>
      getAttempt(db, player, dailyTerms(daily!.series, yesterday).id)
    ),
  );
  return tries.some((tried) => tried?.value?.ranked && !tried.value.run.outcome);
}

/** A streak of days as it stands now. It is lost only once a missed day can no longer be made up. */
async function standingOfDays(
  streak: Streak,
  now: number,
  canMakeUp: () => Promise<boolean>,
): Promise<Streak> {
  const today = dayOf(now);
  if (streak.day === today && streak.beforeGap && streak.length === 1 && await canMakeUp()) {
    return { ...streak, ...withLength(streak, streak.beforeGap + 1) };
  }
  const isKept = streak.day >= addDays(today, -1) ||
    streak.day === addDays(today, -2) && await canMakeUp();
  return isKept ? streak : { ...streak, length: 0 };
}

/** A player's streak in each table, or null. */
export async function getStreaks(
  services: { db: Database; catalog: Catalog },
  player: string,
  tables: readonly Table[],
  now: number,
): Promise<(Streak | null)[]> {
  const entries = await services.db.getMany<Streak>(
    tables.map((table) => streakKey(player, table)),
  );
  let answer: Promise<boolean> | undefined;
  const canMakeUp = (): Promise<boolean> => answer ??= canFinishYesterday(services, player, now);
  return Promise.all(
    entries.map(({ value }, at) =>
      value && tables[at].isDaily ? standingOfDays(value, now, canMakeUp) : value
    ),
  );
}

export async function getStreakLink(db: Database, run: string): Promise<StreakLink | null> {
  return (await db.get<StreakLink>(keys.past(run, "streak", 0))).value;
}
