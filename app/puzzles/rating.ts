/** Glicko-2 ratings, in which a set is one rating period and each of its puzzles is an opponent. */
import glicko2 from "glicko2-lite";
import { EVERY_GRADE } from "../../engine/puzzles/figures.ts";
import type { Rating } from "../../store/records/puzzles.ts";

export const NEWCOMER: Rating = { rating: 1000, deviation: 350, volatility: 0.06 };

const TAU = 0.5;
const PUZZLE_DEVIATION = 100;

/** Without a floor, a rating would in time stop following a player who improves. */
const LEAST_DEVIATION = 50;

/** A rating is provisional while its deviation is over this. */
const SETTLED_DEVIATION = 110;

/** A player solves three in four of the puzzles that are rated this far below them. */
const STARTING_GAP = 200;

/** One game of a rating period. The score is 1 for a win and 0 for a loss. */
type Opponent = [rating: number, deviation: number, score: number];

function ratingOfGrade(grade: number): number {
  return 400 + 200 * grade;
}

function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

/**
 * Returns a rating after one period. It is rounded, so that `verify` gets the same figures on a
 * runtime whose logarithms differ in the last bit.
 */
export function ratePeriod(before: Rating, opponents: readonly Opponent[]): Rating {
  const { rating, deviation, volatility } = before;
  const after = glicko2(rating, deviation, volatility, opponents, { tau: TAU });
  return {
    rating: rounded(after.rating, 2),
    deviation: Math.max(LEAST_DEVIATION, rounded(after.rd, 2)),
    volatility: rounded(after.vol, 6),
  };
}

/** Returns a rating after a finished set. A puzzle that was left unanswered counts as a miss. */
export function rateSet(
  before: Rating,
  results: readonly { readonly grade: number; readonly right: boolean | null }[],
): Rating {
  return ratePeriod(
    before,
    results.map(({ grade, right }) => [ratingOfGrade(grade), PUZZLE_DEVIATION, right ? 1 : 0]),
  );
}

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > SETTLED_DEVIATION;
}

/** Returns Glicko's expected score against a puzzle of this grade. The library does not export it. */
export function chanceOfSolving(rating: number, grade: number): number {
  const scale = Math.LN10 / 400;
  const damping = 1 / Math.sqrt(1 + 3 * (scale * PUZZLE_DEVIATION / Math.PI) ** 2);
  return 1 / (1 + Math.exp(-damping * scale * (rating - ratingOfGrade(grade))));
}

export function startingGrade(rating: number): number {
  const gaps = EVERY_GRADE.map((grade) => Math.abs(rating - STARTING_GAP - ratingOfGrade(grade)));
  return EVERY_GRADE[gaps.lastIndexOf(Math.min(...gaps))];
}
