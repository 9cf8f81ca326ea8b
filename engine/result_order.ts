/**
 * The order of timed results: wins first, by score and then by time; then losses, by score. A
 * result that is `scoreFirst` is ordered as a win is, whether it won or lost.
 *
 * A result's rank value is that order as one whole number, higher first, so that it can be part of
 * a key. From the left it has one digit that is 1 for a win, five digits for the score, and nine
 * for 999,999,999 minus a win's time in milliseconds, so that a quicker win has a higher value.
 */

/** How a run ended. `ms` is its time with any penalties, or null if no time was recorded. */
export interface Finish {
  readonly won: boolean;
  readonly score: number;
  readonly ms: number | null;
  /** Set in a mode that ranks every result by score and then by time, such as the climb. */
  readonly scoreFirst?: true;
}

/**
 * A rank value has room for times below this many milliseconds (eleven days), and scores below
 * `SCORE_LIMIT`.
 */
const TIME_LIMIT = 1e9;
const SCORE_LIMIT = 1e5;

/** Returns a result's time if that counts towards its rank, and otherwise null. */
export function rankedTimeOf({ won, ms, scoreFirst }: Finish): number | null {
  return won || scoreFirst ? ms : null;
}

export function rankValueOf(finish: Finish): number {
  const [{ won, score, scoreFirst }, ms] = [finish, rankedTimeOf(finish)];
  const spare = ms === null ? 0 : Math.max(0, TIME_LIMIT - 1 - ms);
  return ((won || scoreFirst ? SCORE_LIMIT : 0) + Math.min(score, SCORE_LIMIT - 1)) * TIME_LIMIT +
    spare;
}

/** A result's rank value without its time. Results with the same score and outcome share it. */
export function untimedRankOf(finish: Finish): number {
  return Math.floor(rankValueOf(finish) / TIME_LIMIT);
}

/**
 * Returns the result that a rank value stands for. A loss has no time, since its rank value holds
 * none. A result that was `scoreFirst` comes back as a win.
 */
export function finishOf(rankValue: number): Finish {
  const points = Math.floor(rankValue / TIME_LIMIT);
  const won = points >= SCORE_LIMIT;
  return {
    won,
    score: points % SCORE_LIMIT,
    ms: won ? TIME_LIMIT - 1 - rankValue % TIME_LIMIT : null,
  };
}

/** The width of a histogram's bands of time. All times from `SLOWEST_BAND_MS` up share one band. */
const TIME_BAND_MS = 15_000;
export const SLOWEST_BAND_MS = 15 * 60_000;

/**
 * Scores are put in bands by their first two digits, which makes 90 bands for each power of ten.
 */
const BAND_DIGITS = 2;

/** Returns the lowest time in the band that holds `ms`. */
export function timeBandOf(ms: number): number {
  return Math.min(SLOWEST_BAND_MS, ms - ms % TIME_BAND_MS);
}

/** Returns the lowest score in the band that holds `score`. */
export function scoreBandOf(score: number): number {
  return score - score % 10 ** Math.max(0, String(score).length - BAND_DIGITS);
}
