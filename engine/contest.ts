/** A contest: one secret deal and a closing time, with one counted try for each player. */
import { closesAt, DAY } from "./calendar.ts";
import type { Deal } from "./run.ts";

/** What anyone may know of a contest, and what each of its runs remembers. */
export interface ContestTerms {
  readonly id: string;
  /** Until then its deal is secret, and its runs can be finished so as to count. */
  readonly closesAt: number;
  /** For a daily, the day that it counts on. Null for a race. */
  readonly day: string | null;
}

export interface Contest extends ContestTerms {
  /** Fixed when the contest opens, so that a new version of the rules cannot split its players. */
  readonly deal: Deal;
}

export const MAX_RACERS = 200;
export const RACE_DAYS = 7;

/** How many earlier races a rematch's tally of wins goes back over. */
export const TALLIED_RACES = 50;

/** A contest that a player has made. It may close early, at their word. */
export interface Race extends Contest {
  /** The player's id, or null once they have been deleted. */
  readonly maker: string | null;
  readonly madeAt: number;
  readonly allowsBots: boolean;
  /** The id of the first race in its line of rematches, and the ids of the latest before it. */
  readonly line: string;
  readonly earlier: readonly string[];
  /** The id of its rematch, once one has been called. */
  readonly next: string | null;
}

export function raceTerms(id: string, now: number): ContestTerms {
  return { id, closesAt: now + RACE_DAYS * DAY, day: null };
}

/** The id of the race, if these are a race's terms. */
export function raceIdOf(contest: ContestTerms | null): string | undefined {
  return contest?.day === null ? contest.id : undefined;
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
