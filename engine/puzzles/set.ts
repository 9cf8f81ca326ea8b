/** The state of a set of puzzles or a climb, and how it goes from one puzzle to the next. */
import type { Chance } from "../rng.ts";
import type { PuzzleRef } from "./bank.ts";
import { GRADES, SOLVES_TO_RISE } from "./figures.ts";
import { type Plan, readPuzzles, writePuzzles } from "./plan.ts";

/** It names puzzles and lists moves. Every position is worked out from those and the bank. */
export interface SetState {
  /** How many puzzles it has. */
  readonly of: number;
  /** Whether the next puzzle is chosen by grade, or is simply the next that is waiting. */
  readonly adapts: boolean;
  /** The puzzles that have been shown, and those of the plan that have not, as a plan lists them. */
  readonly shown: string;
  readonly waiting: string;
  /** Whether each answer so far was right. */
  readonly verdicts: readonly boolean[];
  /** How the puzzle on screen is turned and mirrored, and the moves that have been made in it. */
  readonly orientation: number;
  readonly moves: readonly string[];
}

/** A puzzle that has been shown. `right` is null if it has not been answered. */
export interface PuzzleResult extends PuzzleRef {
  readonly right: boolean | null;
}

/** Returns every puzzle that has been shown. The last is the one on screen. */
export function resultsOf({ shown, verdicts }: SetState): PuzzleResult[] {
  return readPuzzles(shown).map((ref, at) => ({ ...ref, right: verdicts[at] ?? null }));
}

export function solvedIn({ verdicts }: SetState): number {
  return verdicts.filter(Boolean).length;
}

/** Returns the grade that an adapting set wants after its latest answer. */
function nextGrade(state: SetState): number {
  const { grade, right } = resultsOf(state).at(-1)!;
  const solvesInARow = state.verdicts.length - 1 - state.verdicts.lastIndexOf(false);
  const change = !right ? -1 : solvesInARow % SOLVES_TO_RISE === 0 ? 1 : 0;
  return Math.max(1, Math.min(GRADES, grade + change));
}

/** Shows the first waiting puzzle of the grade nearest to `grade`, or with no grade the first of all. */
function show(
  state: SetState,
  grade: number | null,
  orientations: number,
  chance: Chance,
): SetState {
  const waiting = readPuzzles(state.waiting);
  const gaps = waiting.map((ref) => grade === null ? 0 : Math.abs(ref.grade - grade));
  const chosen = waiting.splice(gaps.indexOf(Math.min(...gaps)), 1);
  const shown = [...readPuzzles(state.shown), ...chosen];
  return {
    ...state,
    shown: writePuzzles(shown),
    waiting: writePuzzles(waiting),
    orientation: chance(`puzzle ${shown.length}`).int(0, orientations - 1),
    moves: [],
  };
}

/** Starts a set of at most `size` puzzles from a plan. */
export function startSet(
  { from, puzzles }: Plan,
  size: number,
  orientations: number,
  chance: Chance,
): SetState {
  const empty: SetState = {
    of: Math.min(size, puzzles.length),
    adapts: from !== null,
    shown: "",
    waiting: writePuzzles(puzzles),
    verdicts: [],
    orientation: 0,
    moves: [],
  };
  return show(empty, from, orientations, chance);
}

export function showNext(state: SetState, orientations: number, chance: Chance): SetState {
  return show(state, state.adapts ? nextGrade(state) : null, orientations, chance);
}
