/** The player's view of a descent. */
import { type Direction, DIRECTIONS, isDirection } from "../../../grid.ts";
import { type LevelView, type Reply, viewLevel, viewReply } from "../../levels/view.ts";
import type { DescentFigures } from "./figures.ts";
import { type DescentState, lastMoveOf, unpack } from "./state.ts";
import { takeTurn } from "./turn.ts";

/** What the last move on this level did. */
export interface LastMove extends Reply {
  readonly key: Direction;
  readonly struck: boolean;
}

export interface DescentView extends LevelView {
  /** The keys that would cost hp at once. */
  readonly hurts: readonly Direction[];
  readonly last: LastMove | null;
  readonly hint: Direction | null;
  /** Every key of the route that `hint` starts. */
  readonly route?: readonly Direction[];
}

export function viewDescent(figures: DescentFigures, state: DescentState): DescentView {
  const { at, hp, hint, route } = state;
  const last = lastMoveOf(state);
  const { level, position } = unpack(figures, state);
  const isOver = hp === 0 || at === level.exit;
  return {
    ...viewLevel(figures, state),
    hurts: isOver
      ? []
      : DIRECTIONS.filter((key) => takeTurn(level, position, key)?.attackers.length),
    last: last &&
      { key: last.key, struck: last.struck, ...viewReply(figures, state, last.attackerCells) },
    hint,
    ...route && { route: [...route].filter(isDirection) },
  };
}
