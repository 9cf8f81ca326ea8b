/** Makes the rules of a set of puzzles or of a climb, for any game that has a `PuzzleKind`. */
import type { Move, Outcome, Rules, Step } from "../game.ts";
import { HINTS } from "../moves.ts";
import type { Chance } from "../rng.ts";
import { fold } from "../text.ts";
import { CLIMB_MISSES, FIRST_GRADE, GRADES, type PuzzleMode, SET_SIZE } from "./figures.ts";
import type { PuzzleKind } from "./kind.ts";
import { type Plan, planAdaptiveSet, planClimb, readPlan } from "./plan.ts";
import { resultsOf, type SetState, showNext, solvedIn, startSet } from "./set.ts";
import { attemptIn, type SetView, viewSet } from "./view.ts";

/** The move that goes on after an answer. */
export const NEXT = "next";

/** The move that gives up one puzzle. It shows the answer, but unlike other hints it is no help. */
const GIVE_UP = "hint";

const REFUSALS = {
  "unanswered": "Answer this puzzle first, or give it up with a hint.",
  "answered": "This puzzle is over. Go on with next.",
  "no-tests": "Puzzles take no test commands.",
} as const;

function outcomeOf(mode: PuzzleMode, state: SetState): Outcome | undefined {
  const [score, answered] = [solvedIn(state), state.verdicts.length];
  if (mode === "climb" && answered - score >= CLIMB_MISSES) {
    return { won: false, score, cause: `Fell at puzzle ${answered}, with ${score} solved.` };
  }
  if (answered < state.of) return undefined;
  return { won: true, score, cause: `Solved ${score} of ${state.of}.` };
}

export function puzzleRules<View extends object, Reason extends object>(
  kind: PuzzleKind<View, Reason>,
  mode: PuzzleMode,
  version: number,
): Rules<SetState, Move, View & SetView<Reason>> {
  const { bank, orientations } = kind;
  const size = mode === "climb" ? GRADES : SET_SIZE;
  const begin = (plan: Plan, chance: Chance): SetState =>
    startSet(plan, size, orientations, chance);

  function play(state: SetState, { text, assist }: Move, chance: Chance): Step<SetState> {
    if (assist) return { refusal: "no-tests" };
    const isAnswered = resultsOf(state).at(-1)!.right !== null;
    if (isAnswered !== (text === NEXT)) return { refusal: isAnswered ? "answered" : "unanswered" };
    if (text === NEXT) {
      return { state: showNext(state, orientations, chance), messages: [], surprise: true };
    }
    if (text === GIVE_UP) {
      return {
        state: { ...state, verdicts: [...state.verdicts, false] },
        messages: [],
        surprise: true,
      };
    }
    const judged = kind.judge(attemptIn(kind, state), text);
    if ("refusal" in judged) return judged;
    const { right, messages } = judged;
    const verdicts = right === null ? state.verdicts : [...state.verdicts, right];
    return {
      state: { ...state, moves: [...state.moves, text], verdicts },
      messages,
      surprise: right !== null,
    };
  }

  return {
    game: bank.game,
    mode,
    version,
    hasSecrets: true,
    refusals: { ...kind.refusals, ...REFUSALS },
    start(chance) {
      const rng = chance(mode);
      return begin(
        mode === "climb" ? planClimb(bank, rng) : planAdaptiveSet(bank, FIRST_GRADE, rng),
        chance,
      );
    },
    setUp(text, chance) {
      const plan = readPlan(bank, fold(text));
      return plan
        ? { state: begin(plan, chance) }
        : { problem: "Puzzles take only the setup of an earlier set. To choose one, use puzzle." };
    },
    splitMoves: kind.splitMoves,
    parseMove(text) {
      if (text === NEXT || HINTS.has(text)) return { text: text === NEXT ? NEXT : GIVE_UP };
      if (text.startsWith("@")) return { text, assist: "test" };
      const move = kind.readMove(text);
      return move === undefined ? undefined : { text: move };
    },
    play,
    view: (state, reveal) => viewSet(kind, state, reveal !== undefined),
    // With an id, a player could look the puzzle up and pass its answer on.
    whileSealed: (view) => ({ ...view, answer: view.answer && { ...view.answer, id: null } }),
    outcome: (state) => outcomeOf(mode, state),
    score: solvedIn,
    progress: ({ verdicts }) => verdicts.length,
    goal: size,
    ...mode === "climb" &&
      { timing: { penaltyMs: () => 0, deliberateMoves: solvedIn, scoreFirst: true } },
  };
}
