/** What is stored about a run, and what follows from it at a given time. */
import { type ContestTerms, isOpen } from "../engine/contest.ts";
import type { Rules } from "../engine/game.ts";
import type { Finish } from "../engine/merit.ts";
import type { Run } from "../engine/run.ts";

/** A timed run that averages less than this for each of its efforts was not played by hand. */
export const LEAST_EFFORT_MS = 100;

/** A run's place in a race's standings. */
export interface Seat {
  readonly number: number;
  /** The race's `line`. */
  readonly line: string;
  /** Set if the race closed on the run: how far it had got. What it does next is practice. */
  readonly stageAtClose?: number;
}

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
  readonly contest: ContestTerms | null;
  /** Set on a run that is no longer ranked, but which ended a streak of wins while it was. */
  readonly endedStreak?: true;
  /** Set in a race, unless its entry has been removed. */
  readonly seat?: Seat;
  /** When its first move was accepted. A run whose first was under format 1 has no time. */
  readonly startedAt?: number;
  /** When it was started or last moved in; once it is over, when it ended. */
  readonly activeAt: number;
  readonly run: Run;
  /** The latest moves, which are not yet in a log chunk. */
  readonly tail: string;
  readonly last: LastBatch | null;
}

/** Whether its contest is still open, so that its secrets are still worth keeping. */
export function isSealed({ contest }: RunRecord, now: number): boolean {
  return isOpen(contest, now);
}

export function isRanked(record: RunRecord, now: number): boolean {
  return record.ranked && (record.run.outcome !== null || !record.contest || isSealed(record, now));
}

/** Whether anyone may have the seed, the replay and what was hidden. */
export function isDisclosed(record: RunRecord, now: number): boolean {
  return record.run.outcome !== null && !isSealed(record, now);
}

/** Whether it counts in a race: it ended before the close, or still can. */
export function isRacing(record: RunRecord, now: number): boolean {
  if (!record.seat || record.seat.stageAtClose !== undefined) return false;
  return record.run.outcome !== null || isSealed(record, now);
}

/** From its first move to its last, before any penalty. */
function elapsedOf({ startedAt, activeAt }: RunRecord): number | null {
  // Two instances' clocks may differ a little.
  return startedAt === undefined ? null : Math.max(0, activeAt - startedAt);
}

/** How a run ended, if it has. */
export function finishOfRun(rules: Rules, record: RunRecord): Finish | null {
  const { outcome, state } = record.run;
  if (!outcome) return null;
  const elapsed = elapsedOf(record);
  const ms = elapsed === null ? null : elapsed + (rules.timing?.penaltyMs(state) ?? 0);
  return { won: outcome.won, score: outcome.score, ms };
}

/** Whether a person's finished run is ranked with the bots. It follows from what is stored, for good. */
export function isTooFast({ timing }: Rules, record: RunRecord): boolean {
  const elapsed = elapsedOf(record);
  if (!timing || elapsed === null || record.bot || !record.run.outcome) return false;
  return elapsed < LEAST_EFFORT_MS * timing.deliberateMoves(record.run.state);
}
