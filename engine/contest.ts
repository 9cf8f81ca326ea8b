/**
 * A contest is one secret deal with a closing time, at which each player has one try that counts.
 * It is either one day of a daily, or a race that a player has made.
 */
import { closesAt } from "./calendar.ts";

export interface DailyTerms {
  readonly kind: "daily";
  readonly id: string;
  /** Until this time its deal is secret, and a run that is finished counts. */
  readonly closesAt: number;
  readonly day: string;
}

export interface RaceTerms {
  readonly kind: "race";
  readonly id: string;
  readonly closesAt: number;
}

/** What anyone may know about a contest. */
export type ContestTerms = DailyTerms | RaceTerms;

export const MAX_RACERS = 200;
export const RACE_DAYS = 7;

/** How many earlier races a rematch's tally of wins goes back over. */
export const TALLIED_RACES = 50;

/** The terms of one day of a daily, such as `daily-vault`. */
export function dailyTerms(series: string, day: string): DailyTerms {
  return { kind: "daily", id: `${series} ${day}`, closesAt: closesAt(day), day };
}

/** The contest's id if it is a race, and otherwise undefined. */
export function raceIdOf(contest: ContestTerms | null): string | undefined {
  return contest?.kind === "race" ? contest.id : undefined;
}

/** The contest's day if it is a daily, and otherwise undefined. */
export function dailyDayOf(contest: ContestTerms | null): string | undefined {
  return contest?.kind === "daily" ? contest.day : undefined;
}

export function isOpen(contest: ContestTerms | null, now: number): boolean {
  return contest !== null && now < contest.closesAt;
}

/** The oldest daily. Every daily's streak of days is stored under its name. */
export const FIRST_DAILY = {
  series: "daily",
  ruleset: { game: "dungeon", mode: "daily", version: 1 },
} as const;

/** Whether the leader of a race has done enough to be called its winner, and so to be tallied. */
export function earnsWin(end: { won: boolean; score: number; gaveUp: boolean }): boolean {
  return end.won || (end.score > 0 && !end.gaveUp);
}
