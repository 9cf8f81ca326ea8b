/** Plays a line of moves from a view, so that each position on the way can be shown. */
import { chanceOf } from "../../rng.ts";
import { ACTIONS } from "./rules/actions.ts";
import type { DelveFigures } from "./rules/figures.ts";
import { beginOn } from "./rules/mod.ts";
import { playAction } from "./rules/play.ts";
import { type DelveState, positionOf } from "./rules/state.ts";
import { takeTurn, type Turn } from "./rules/turn.ts";
import { type DelveView, positionIn, viewDelve } from "./rules/view.ts";

/** The position after one move of a line, and what the move did. */
export interface PlayedStep {
  readonly move: string;
  readonly view: DelveView;
  /** The cell on which each monster that the move hit was left, or died. */
  readonly struck: readonly number[];
  /** What the game says of the move. A move that leaves the level has none. */
  readonly messages: readonly string[];
}

/** A line ends with its level, so the next level is never dealt from this. */
const UNUSED_CHANCE = chanceOf("");

/** Plays steps and uses of tools from `start`. It throws if one of them cannot be played. */
export function playLine(
  figures: DelveFigures,
  start: DelveView,
  moves: readonly string[],
): PlayedStep[] {
  const dealt = { start: positionIn(figures, start), par: start.par };
  let state: DelveState = { ...beginOn(figures, dealt), hp: start.hp, depth: start.level };
  return moves.map((move) => {
    const action = ACTIONS.get(move);
    const step = action && playAction(figures, state, action, UNUSED_CHANCE);
    if (!step || "refusal" in step) throw new Error(`The line's move "${move}" cannot be played.`);
    const { hits, at, level } = takeTurn(figures, positionOf(figures, state), action) as Turn;
    state = step.state;
    return {
      move,
      view: viewDelve(figures, state),
      struck: hits.map(({ cell }) => cell),
      messages: at === level.exit ? [] : step.messages,
    };
  });
}
