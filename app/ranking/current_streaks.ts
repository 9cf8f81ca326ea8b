/**
 * Reads a player's streaks as they stand today. A stored streak of days is not updated when a day
 * is missed, so that is checked here.
 */
import { addDays, closesAt, dayOf } from "../../engine/calendar.ts";
import type { ScoreTable } from "../../engine/catalog.ts";
import { dailyTerms } from "../../engine/contest.ts";
import { getAttempt } from "../../store/contests/attempts.ts";
import { getStoredStreaks, withLength } from "../../store/ranking/streaks.ts";
import type { Streak } from "../../store/records/ranking.ts";
import { stakesOf } from "../purposes/mod.ts";
import type { Services } from "../services.ts";

/**
 * Whether it is the hour after midnight, and the player has a ranked daily of yesterday's still to
 * finish.
 */
async function canFinishYesterday(
  { db, catalog, now }: Services,
  player: string,
): Promise<boolean> {
  const yesterday = addDays(dayOf(now()), -1);
  if (now() >= closesAt(yesterday)) return false;
  const tries = await Promise.all(
    catalog.dailies.map(({ daily }) =>
      getAttempt(db, player, dailyTerms(daily!.series, yesterday).id)
    ),
  );
  return tries.some((tried) =>
    tried?.value && !tried.value.run.outcome && stakesOf(tried.value, now()) === "ranked"
  );
}

/**
 * Returns a streak of days, with length 0 if a day was missed. While yesterday's daily can still be
 * finished (`canMakeUp`), yesterday does not count as missed, and a streak that seems to restart
 * today continues the one before it.
 */
async function asOfToday(
  streak: Streak,
  today: string,
  canMakeUp: () => Promise<boolean>,
): Promise<Streak> {
  if (streak.day === today && streak.beforeGap && streak.length === 1 && await canMakeUp()) {
    return { ...streak, ...withLength(streak, streak.beforeGap + 1) };
  }
  const isKept = streak.day >= addDays(today, -1) ||
    streak.day === addDays(today, -2) && await canMakeUp();
  return isKept ? streak : { ...streak, length: 0 };
}

/** A player's streak in each of these tables, or null where they have none. */
export async function readStreaks(
  services: Services,
  player: string,
  tables: readonly ScoreTable[],
): Promise<(Streak | null)[]> {
  const stored = await getStoredStreaks(services.db, player, tables);
  let answer: Promise<boolean> | undefined;
  const canMakeUp = (): Promise<boolean> => answer ??= canFinishYesterday(services, player);
  const today = dayOf(services.now());
  return Promise.all(
    stored.map((streak, at) =>
      streak && tables[at].isDaily ? asOfToday(streak, today, canMakeUp) : streak
    ),
  );
}
