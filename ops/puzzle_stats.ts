/** Counts how often each grade of puzzle is solved in rated sets, beside what the ratings expected. */
import { isRatedSet } from "../app/purposes/rated_set.ts";
import { chanceOfSolving } from "../app/puzzles/rating.ts";
import { resultsOf, type SetState } from "../engine/puzzles/set.ts";
import type { RunRecord } from "../store/records/runs.ts";

export interface GradeStats {
  readonly game: string;
  readonly grade: number;
  /** How many puzzles of this grade were put to players. */
  readonly puzzles: number;
  /** The share that was solved, and the share that the players' ratings expected, from 0 to 1. */
  readonly solved: number;
  readonly expected: number;
}

export class GradeCounter {
  /** By game and grade. `solved` and `expected` are still sums here. */
  readonly #sums = new Map<string, GradeStats>();

  /** Counts a finished run, if it is a rated set. */
  add(record: RunRecord): void {
    if (!isRatedSet(record)) return;
    const { game, state } = record.run;
    for (const { grade, right } of resultsOf(state as SetState)) {
      const key = `${game} ${grade}`;
      const { puzzles = 0, solved = 0, expected = 0 } = this.#sums.get(key) ?? {};
      this.#sums.set(key, {
        game,
        grade,
        puzzles: puzzles + 1,
        solved: solved + (right ? 1 : 0),
        expected: expected + chanceOfSolving(record.purpose.rating, grade),
      });
    }
  }

  get grades(): GradeStats[] {
    return [...this.#sums.values()].map((sums) => {
      const shareOf = (sum: number): number => Number((sum / sums.puzzles).toFixed(3));
      return { ...sums, solved: shareOf(sums.solved), expected: shareOf(sums.expected) };
    }).sort((a, b) => a.game.localeCompare(b.game) || a.grade - b.grade);
  }
}

/** Formats the counts as a table for a terminal, with a line for each grade that was played. */
export function gradesTable(grades: readonly GradeStats[]): string {
  const line = (game: string, ...cells: (string | number)[]): string =>
    game.padEnd(10) + cells.map((cell) => String(cell).padStart(10)).join("");
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  return [
    line("Game", "Grade", "Puzzles", "Solved", "Expected"),
    ...grades.map(({ game, grade, puzzles, solved, expected }) =>
      line(game, grade, puzzles, percent(solved), percent(expected))
    ),
  ].join("\n");
}
