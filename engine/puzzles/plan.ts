/**
 * A plan lists the puzzles that one set may show. It is drawn up when the set starts and stored as
 * the run's `setup`, so a set replays without its player's history.
 *
 * As text, a plan is `from GRADE` or `in order`, and then its puzzles as `GRADE:NUMBERS`, with two
 * digits in base 36 for each number. For example: `from 2 1:0c1j 2:0301 3:5l`. Every move stores
 * this text, which is why it is terse.
 */
import type { Rng } from "../rng.ts";
import type { Bank, Puzzle, PuzzleRef } from "./bank.ts";
import { EVERY_GRADE, SET_SIZE, SOLVES_TO_RISE } from "./figures.ts";

export interface Plan {
  /** The grade to start at, in a set that adapts. If null, the puzzles are shown in order. */
  readonly from: number | null;
  readonly puzzles: readonly PuzzleRef[];
}

export function writePuzzles(puzzles: readonly PuzzleRef[]): string {
  return puzzles.map(({ grade, number }, at) => {
    const label = grade === puzzles[at - 1]?.grade ? "" : ` ${grade}:`;
    return label + number.toString(36).padStart(2, "0");
  }).join("").trim();
}

export function readPuzzles(text: string): PuzzleRef[] {
  return [...text.matchAll(/(\d+):(\w+)/g)].flatMap(([, grade, numbers]) =>
    numbers.match(/../g)!.map((digits) => ({ grade: Number(grade), number: parseInt(digits, 36) }))
  );
}

export function writePlan({ from, puzzles }: Plan): string {
  return `${from === null ? "in order" : `from ${from}`} ${writePuzzles(puzzles)}`;
}

/** Returns the plan in a text, or undefined if it is not a plan of this bank's puzzles. */
export function readPlan(bank: Bank, text: string): Plan | undefined {
  const parts = /^(?:in order|from (\d\d?))((?: \d\d?:(?:[\da-z]{2})+)+)$/.exec(text);
  const puzzles = readPuzzles(parts?.[2] ?? "");
  if (!parts || !puzzles.every((ref) => bank.at(ref))) return undefined;
  const from = parts[1] ? Number(parts[1]) : null;
  return from === null || EVERY_GRADE.includes(from) ? { from, puzzles } : undefined;
}

/** Returns the most puzzles of one grade that a set can need, if every grade has puzzles. */
function mostNeeded(grade: number, from: number): number {
  const onTheWay = grade > from ? SOLVES_TO_RISE * (grade - from) : from - grade;
  const left = Math.max(0, SET_SIZE - onTheWay);
  // A set can stay at the lowest or highest grade. From any other it must step away and come back.
  const canStay = grade === EVERY_GRADE[0] || grade === EVERY_GRADE.at(-1);
  return canStay ? left : left - Math.floor(left / (SOLVES_TO_RISE + 1));
}

/**
 * Plans a set that starts at a grade and adapts. In each grade, puzzles that the player has not had
 * come first. They are drawn at random, so one plan says nothing of the next.
 */
export function planAdaptiveSet(
  bank: Bank,
  from: number,
  rng: Rng,
  hasHad: (puzzle: Puzzle) => boolean = () => false,
): Plan {
  const puzzles = EVERY_GRADE.flatMap((grade) =>
    rng.shuffle(bank.ofGrade(grade))
      .sort((a, b) => Number(hasHad(a)) - Number(hasHad(b)))
      .slice(0, mostNeeded(grade, from))
  );
  return { from, puzzles };
}

/** Plans a set of these puzzles, or of a random choice if there are too many, easiest first. */
export function planChosenSet(choices: readonly Puzzle[], rng: Rng): Plan {
  const puzzles = rng.shuffle(choices).slice(0, SET_SIZE).sort((a, b) => a.grade - b.grade);
  return { from: null, puzzles };
}

export function planClimb(bank: Bank, rng: Rng): Plan {
  return { from: null, puzzles: EVERY_GRADE.map((grade) => rng.pick(bank.ofGrade(grade))) };
}
