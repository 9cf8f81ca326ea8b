/** The rules of the delve's puzzles. The bank lists every winning line, so judging needs no search. */
import type { Refused } from "../../game.ts";
import { splitKeys } from "../../grid.ts";
import type { Bank } from "../../puzzles/bank.ts";
import type { Attempt, Judgement, PuzzleKind } from "../../puzzles/kind.ts";
import { playLine } from "../delve/line.ts";
import type { DelveFigures } from "../delve/rules/figures.ts";
import { beginOn, parseDelveMove } from "../delve/rules/mod.ts";
import { DELVE_REFUSALS } from "../delve/rules/play.ts";
import { ACTIONS } from "../delve/rules/actions.ts";
import { takeTurn } from "../delve/rules/turn.ts";
import { type DelveView, viewDelve } from "../delve/rules/view.ts";
import { explain, type Explanation, turnsOf } from "./explain.ts";
import { movesAllowed, type Tactic, tacticIn, wayThrough } from "./tactic.ts";

export interface TacticView extends DelveView {
  readonly movesLeft: number;
}

export interface TacticReason extends Explanation {
  /** The position before the first move, from which the lines are played. */
  readonly start: DelveView;
}

/** Returns the view before a tactic's first move. Its par is the number of moves allowed. */
export function openingView(figures: DelveFigures, tactic: Tactic): DelveView {
  return viewDelve(figures, beginOn(figures, { start: tactic.start, par: movesAllowed(tactic) }));
}

function judge(figures: DelveFigures, attempt: Attempt, move: string): Judgement | Refused {
  const [tactic, action] = [tacticIn(figures, attempt), ACTIONS.get(move)!];
  const position = turnsOf(figures, tactic.start, attempt.moves).at(-1) ?? tactic.start;
  if (action.tool && !position.tools.includes(action.tool)) {
    return { refusal: tactic.start.tools.includes(action.tool) ? "used" : "not-held" };
  }
  const turn = takeTurn(figures, position, action);
  if (typeof turn === "string") return { refusal: turn };

  const moves = [...attempt.moves, move];
  const { messages } = playLine(figures, openingView(figures, tactic), moves).at(-1)!;
  if (!wayThrough(tactic, moves)) return { right: false, messages };
  return { right: moves.length === movesAllowed(tactic) ? true : null, messages };
}

export function delvePuzzles(
  figures: DelveFigures,
  bank: Bank,
): PuzzleKind<TacticView, TacticReason> {
  return {
    bank,
    orientations: 2,
    refusals: { ...DELVE_REFUSALS, "used": "You have already used that tool in this puzzle." },
    splitMoves: splitKeys,
    readMove: (text) => parseDelveMove(text)?.action?.text,
    judge: (attempt, move) => judge(figures, attempt, move),
    view(attempt, isAnswered) {
      const opening = openingView(figures, tacticIn(figures, attempt));
      const view = playLine(figures, opening, attempt.moves).at(-1)?.view ?? opening;
      return {
        ...view,
        ...isAnswered && { legal: [], hurts: [] },
        movesLeft: view.par - view.moves,
      };
    },
    explain(attempt) {
      const tactic = tacticIn(figures, attempt);
      return { ...explain(figures, tactic, attempt.moves), start: openingView(figures, tactic) };
    },
  };
}
