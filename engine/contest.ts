/** A contest: one secret deal and a closing time, with one counted try for each player. */
import { closesAt } from "./calendar.ts";
import type { Deal } from "./run.ts";

/** What anyone may know of a contest, and what each of its runs remembers. */
export interface ContestTerms {
  readonly id: string;
  /** Until then its deal is secret, and its runs can be finished ranked. */
  readonly closesAt: number;
  /** For a daily, the day that it counts on. */
  readonly day: string | null;
}

export interface Contest extends ContestTerms {
  /** Fixed when the contest opens, so that a new version of the rules cannot split its players. */
  readonly deal: Deal;
}

/** The terms of one day's contest in a series of dailies. */
export function dailyTerms(series: string, day: string): ContestTerms {
  return { id: `${series} ${day}`, closesAt: closesAt(day), day };
}

export function isOpen(contest: ContestTerms | null, now: number): boolean {
  return contest !== null && now < contest.closesAt;
}

/** The one daily that there was when the first release stored days with no name for their series. */
export const FIRST_DAILY = {
  series: "daily",
  ruleset: { game: "dungeon", mode: "daily", version: 1 },
} as const;
