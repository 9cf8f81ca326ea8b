/**
 * A bank: all of one game's puzzles under one version of its rules. A bank is frozen once released,
 * since stored runs name their puzzles by grade and number.
 */
import { fold } from "../text.ts";
import { EVERY_GRADE } from "./figures.ts";

/** Identifies a puzzle within its bank. `number` counts from 1 in each grade. */
export interface PuzzleRef {
  readonly grade: number;
  readonly number: number;
}

export interface Puzzle extends PuzzleRef {
  /** Its public name, such as `dungeon-4-120`. */
  readonly id: string;
  readonly themes: readonly string[];
  /** The position, and anything else that its game keeps with it. Only that game reads this. */
  readonly text: string;
}

/** Splits a puzzle's id, as a person might type it, into its parts. */
export function parsePuzzleId(id: string): (PuzzleRef & { readonly game: string }) | undefined {
  const [, game, grade, number] =
    /^([a-z]+)[\p{Pd} ](\d{1,2})[\p{Pd} ](\d{1,4})$/u.exec(fold(id)) ?? [];
  return game ? { game, grade: Number(grade), number: Number(number) } : undefined;
}

export function puzzleIdOf(game: string, { grade, number }: PuzzleRef): string {
  return `${game}-${grade}-${number}`;
}

export class Bank {
  /** Every puzzle, by grade and then by number. */
  readonly all: readonly Puzzle[];
  /** The name of every theme that a puzzle here has. */
  readonly themes: ReadonlySet<string>;
  readonly #byGrade: readonly Puzzle[][] = EVERY_GRADE.map(() => []);

  /** `lines` has a line for each puzzle: its grade, its themes joined by commas, and its text. */
  constructor(readonly game: string, lines: string) {
    for (const line of lines.trim().split("\n")) {
      const [digits, themes, ...words] = line.split(" ");
      const puzzles = this.#byGrade[Number(digits) - 1];
      const ref = { grade: Number(digits), number: puzzles.length + 1 };
      puzzles.push({
        ...ref,
        id: puzzleIdOf(game, ref),
        themes: themes.split(","),
        text: words.join(" "),
      });
    }
    this.all = this.#byGrade.flat();
    this.themes = new Set(this.all.flatMap(({ themes }) => themes));
  }

  ofGrade(grade: number): readonly Puzzle[] {
    return this.#byGrade[grade - 1] ?? [];
  }

  at({ grade, number }: PuzzleRef): Puzzle | undefined {
    return this.ofGrade(grade)[number - 1];
  }

  /** Returns the puzzle with this id, if it is in this bank. */
  find(id: string): Puzzle | undefined {
    const ref = parsePuzzleId(id);
    return ref?.game === this.game ? this.at(ref) : undefined;
  }
}
