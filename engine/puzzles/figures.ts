/** The constants of puzzles in every game. Version 1's never change. */

/** Puzzles are graded from 1, the easiest, up to this. */
export const GRADES = 12;

/** Every grade, in order. */
export const EVERY_GRADE: readonly number[] = Array.from({ length: GRADES }, (_, at) => at + 1);

/** How many puzzles a set has, unless there are fewer to choose from. */
export const SET_SIZE = 10;

/** A set goes up one grade after this many solves in a row. It goes down one after any miss. */
export const SOLVES_TO_RISE = 2;

/** The grade at which a set starts when nothing is known of its player. */
export const FIRST_GRADE = 2;

/** A climb is lost at this many misses. */
export const CLIMB_MISSES = 3;

/** `puzzles` is a set that adapts to its player. `climb` is one puzzle of each grade. */
export type PuzzleMode = "puzzles" | "climb";

/** The name of a climb's mode, in any game that has one. */
export const CLIMB: PuzzleMode = "climb";
