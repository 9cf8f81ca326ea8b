/** What is stored about a run, and what follows from it at a given time. */
import { closesAt } from "../engine/calendar.ts";
import type { Run } from "../engine/run.ts";

/** Enough of the last accepted batch to answer it again. */
export interface LastBatch {
  /** The turn it was sent for. */
  readonly turn: number;
  readonly digest: string;
  readonly surprise: boolean;
  readonly refusal: string | null;
}

/** The one record that every move rewrites. */
export interface RunRecord {
  readonly id: string;
  readonly owner: string;
  readonly bot: boolean;
  /** Which of its owner's runs this is, from 1. */
  readonly nth: number;
  /** As of the last move. `isRanked` knows the present. */
  readonly ranked: boolean;
  /** The day of a daily. */
  readonly day: string | null;
  /** When it was started or last moved in; once it is over, when it ended. */
  readonly activeAt: number;
  readonly run: Run;
  /** The latest moves, which are not yet in a log chunk. */
  readonly tail: string;
  readonly last: LastBatch | null;
}

/** Whether this is a daily whose day has not closed, so that its secrets are still worth keeping. */
export function isSealed({ day }: Pick<RunRecord, "day">, now: number): boolean {
  return day !== null && now < closesAt(day);
}

export function isRanked(record: RunRecord, now: number): boolean {
  return record.ranked && (record.run.outcome !== null || !record.day || isSealed(record, now));
}

/** Whether anyone may have the seed, the replay and what was hidden. */
export function isDisclosed(record: RunRecord, now: number): boolean {
  return record.run.outcome !== null && !isSealed(record, now);
}

/** The name under which one game and mode is ranked and resumed. */
export function tableOf({ game, mode }: Pick<Run, "game" | "mode">): string {
  return `${game}-${mode}`;
}

/** The game and mode that is dealt once a day, for everyone. */
export const DAILY = { game: "dungeon", mode: "daily" } as const;
export const DAILY_TABLE: string = tableOf(DAILY);
