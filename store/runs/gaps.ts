/**
 * The times of a run's moves, as they are stored. Each move has a gap: the tenths of a second since
 * the move before it, or for the first move since the clock started. Gaps are written as text, and
 * one of up to 3.1 seconds takes a single character.
 */
import type { RunRecord } from "../records/runs.ts";

export const TENTH_MS = 100;

/** A gap is written in base 32. Its last digit is from one alphabet, and any others from another. */
const BASE = 32;
const LAST_DIGITS = "0123456789abcdefghijklmnopqrstuv";
const LEADING_DIGITS = "wxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+_";

/** A gap is negative if its move went to an instance whose clock is behind the last one's. */
export function encodeGap(gap: number): string {
  const digits = [...Math.abs(gap).toString(BASE)];
  const last = digits.pop();
  const leading = digits.map((digit) => LEADING_DIGITS[LAST_DIGITS.indexOf(digit)]);
  return `${gap < 0 ? "-" : ""}${leading.join("")}${last}`;
}

/** The gaps in a text, or undefined if it is damaged. */
export function decodeGaps(text: string): number[] | undefined {
  const written = text.match(/-?[w-zA-Z+_]*[0-9a-v]/g) ?? [];
  if (written.join("") !== text) return undefined;
  return written.map((gap) =>
    parseInt(
      gap.replace(/[w-zA-Z+_]/g, (digit) => LAST_DIGITS[LEADING_DIGITS.indexOf(digit)]),
      BASE,
    )
  );
}

/** What a run's clock read at its latest move, in tenths of a second. Its gaps add up to this. */
export function tenthsAtLastMove({ startedAt, activeAt, run }: RunRecord): number {
  if (startedAt === undefined || run.turn === 0) return 0;
  return Math.floor(Math.max(0, activeAt - startedAt) / TENTH_MS);
}

/** The gaps of the batch that led from one record to the next. Its moves share one time. */
export function gapsOfBatch(before: RunRecord, after: RunRecord): string {
  const others = after.run.turn - before.run.turn - 1;
  return encodeGap(tenthsAtLastMove(after) - tenthsAtLastMove(before)) +
    encodeGap(0).repeat(others);
}
