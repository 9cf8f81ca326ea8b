/**
 * The order of timed results: wins first, by score and then by time; then losses, by score.
 *
 * A result's rank value is that order as one whole number, higher first, so that it can be part of a key.
 * Its digits are, from the left: one for a win, five for the score, and nine for the time to spare.
 */

/** How a run ended. `ms` is its time with any penalties, and null if none was kept. */
export interface Finish {
  readonly won: boolean;
  readonly score: number;
  readonly ms: number | null;
}

/** Times of this many milliseconds (eleven days) and scores of this many points tie with any higher. */
const TIMES = 1e9;
const SCORES = 1e5;

export function rankValueOf({ won, score, ms }: Finish): number {
  const spare = won && ms !== null ? Math.max(0, TIMES - 1 - ms) : 0;
  return ((won ? SCORES : 0) + Math.min(score, SCORES - 1)) * TIMES + spare;
}

/** The result that has this rank value. A loss's time is no part of it. */
export function finishOf(rankValue: number): Finish {
  const points = Math.floor(rankValue / TIMES);
  const won = points >= SCORES;
  return { won, score: points % SCORES, ms: won ? TIMES - 1 - rankValue % TIMES : null };
}

/** Times are counted in bands of this width, and all from `SLOWEST_BAND_MS` up in one. */
const TIME_BAND_MS = 15_000;
export const SLOWEST_BAND_MS = 15 * 60_000;

/** Scores are counted by their first two digits, which makes 90 bands for each power of ten. */
const BAND_DIGITS = 2;

/** The least time that is counted together with this one. */
export function timeBandOf(ms: number): number {
  return Math.min(SLOWEST_BAND_MS, ms - ms % TIME_BAND_MS);
}

/** The least score that is counted together with this one. */
export function scoreBandOf(score: number): number {
  return score - score % 10 ** Math.max(0, String(score).length - BAND_DIGITS);
}
