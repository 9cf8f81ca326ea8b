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
  /** Set if it has a lobby and a common start. */
  readonly isLive?: boolean;
}

/** What anyone may know about a contest. */
export type ContestTerms = DailyTerms | RaceTerms;

export const MAX_RACERS = 200;
export const RACE_DAYS = 7;

/** The time from a press of Start to the start of a live race. */
export const COUNTDOWN_MS = 3_000;

/** A racer's clock starts this long after a live race does, if they have no board by then. */
export const CLOCK_GRACE_MS = 5_000;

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

export function isLiveRace(contest: ContestTerms | null): boolean {
  return contest?.kind === "race" && contest.isLive === true;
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

/** A race by link is only ever running or closed. */
export type RacePhase = "lobby" | "countdown" | "running" | "closed";

export function phaseOf(
  { closesAt, live }: { closesAt: number; live?: { startsAt: number | null } },
  now: number,
): RacePhase {
  if (now >= closesAt) return "closed";
  if (live?.startsAt === null) return "lobby";
  return live && now < live.startsAt ? "countdown" : "running";
}
