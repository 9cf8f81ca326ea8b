/** The player's view of a set of puzzles. It names no puzzle before that puzzle is answered. */
import type { Attempt, PuzzleKind } from "./kind.ts";
import { resultsOf, type SetState, solvedIn } from "./set.ts";

export interface Answer {
  readonly right: boolean;
  /** The puzzle's id. It is null in a contest that is still open. */
  readonly id: string | null;
  readonly themes: readonly string[];
}

export interface SetView<Reason = object> {
  /** Which puzzle is on screen, counted from 1, and how many there are. */
  readonly number: number;
  readonly of: number;
  readonly grade: number;
  readonly solved: number;
  readonly misses: number;
  /** Whether each answer so far was right. */
  readonly verdicts: readonly boolean[];
  readonly answer: (Answer & Reason) | null;
  /** The id of every puzzle that was shown, once the run has ended and any contest has closed. */
  readonly ids: readonly string[] | null;
}

/** Returns the attempt at the puzzle on screen. */
export function attemptIn<View extends object, Reason extends object>(
  { bank }: PuzzleKind<View, Reason>,
  state: SetState,
): Attempt {
  const { orientation, moves } = state;
  return { puzzle: bank.at(resultsOf(state).at(-1)!)!, orientation, moves };
}

export function viewSet<View extends object, Reason extends object>(
  kind: PuzzleKind<View, Reason>,
  state: SetState,
  reveal: boolean,
): View & SetView<Reason> {
  const [results, attempt, solved] = [resultsOf(state), attemptIn(kind, state), solvedIn(state)];
  const { right } = results.at(-1)!;
  const { id, grade, themes } = attempt.puzzle;
  return {
    ...kind.view(attempt, right !== null),
    number: results.length,
    of: state.of,
    grade,
    solved,
    misses: state.verdicts.length - solved,
    verdicts: state.verdicts,
    answer: right === null ? null : { right, id, themes, ...kind.explain(attempt) },
    ids: reveal ? results.map((ref) => kind.bank.at(ref)!.id) : null,
  };
}
