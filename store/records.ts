/** What is stored about a run, and what follows from it at a given time. */
import { type ContestTerms, isOpen } from "../engine/contest.ts";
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
  readonly contest: ContestTerms | null;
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
