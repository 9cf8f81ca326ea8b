/** Every purpose that a run can have, and the questions that other code asks about one. */
import type { Catalog } from "../../engine/catalog.ts";
import { type ContestTerms, isOpen } from "../../engine/contest.ts";
import type { ResultOf } from "../../store/ranking/scores.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { CHOSEN_SET } from "./chosen_set.ts";
import { DAILY } from "./daily.ts";
import { LESSON } from "./lesson.ts";
import { PRACTICE } from "./practice.ts";
import type { PurposeRules, Stakes } from "./purpose.ts";
import { RACE } from "./race.ts";
import { RANKED } from "./ranked.ts";
import { RATED_SET } from "./rated_set.ts";
import { TRY_AGAIN } from "./try_again.ts";

/** A request for a run goes to the first of these whose `isAskedFor` returns true. */
export const PURPOSES: readonly PurposeRules[] = [
  TRY_AGAIN,
  RACE,
  CHOSEN_SET,
  DAILY,
  LESSON,
  PRACTICE,
  RATED_SET,
  RANKED,
];

const BY_KIND = new Map(PURPOSES.map((rules) => [rules.kind, rules]));

/** The rules of a run's purpose. */
export function purposeOf({ purpose: { kind } }: Pick<RunRecord, "purpose">): PurposeRules {
  const rules = BY_KIND.get(kind);
  if (!rules) throw new Error(`This Gloam has no runs of the kind ${kind}.`);
  return rules;
}

export function stakesOf(record: RunRecord, now: number): Stakes {
  return purposeOf(record).stakesOf?.(record, now) ?? "practice";
}

export function contestOf(record: RunRecord): ContestTerms | null {
  return purposeOf(record).contestOf?.(record.purpose) ?? null;
}

/**
 * Whether the run's contest is still open. Until it closes, the deal is secret and hints are
 * refused.
 */
export function isSealed(record: RunRecord, now: number): boolean {
  return isOpen(contestOf(record), now);
}

/** Whether the run belongs on the watch list, as of its last move. */
export function isWatchable(record: RunRecord): boolean {
  const { turn, outcome } = record.run;
  return turn > 0 && !outcome && (purposeOf(record).isWatchable?.(record) ?? false);
}

/**
 * Returns the function that gives a run's result for the leaderboards. A run whose rules this
 * release does not have gets no result.
 */
export function resultsIn(catalog: Catalog): ResultOf {
  return (record) => {
    return catalog.find(record.run) && purposeOf(record).resultOf?.(catalog.of(record.run), record);
  };
}
