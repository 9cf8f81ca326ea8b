/** The player's view of a descent. Nothing on the current level is hidden. */
import { type Direction, DIRECTIONS, isDirection, type Point } from "../../../grid.ts";
import type { DescentFigures, Glyph } from "./figures.ts";
import { type Level, levelOf, type Position } from "./level.ts";
import {
  crossingsOf,
  type DescentState,
  lastMoveOf,
  previousCellsOf,
  scoreOf,
  unpack,
} from "./state.ts";
import { takeTurn } from "./turn.ts";

export interface SeenMonster extends Point {
  readonly glyph: Glyph;
  /** Hits left before the monster dies. */
  readonly blows: number;
  readonly awake: boolean;
}

/** What the last move on this level did. */
export interface LastMove {
  readonly key: Direction;
  readonly struck: boolean;
  /** Where the monsters that wounded the player stand. */
  readonly attackers: readonly Point[];
  /** Where each of the view's `monsters` stood before the move. */
  readonly from: readonly Point[];
}

export interface DescentView extends Point {
  readonly rows: readonly string[];
  /**
   * The rows without the player and the monsters. A ghost can stand on a wall and hide it in
   * `rows`.
   */
  readonly ground: readonly string[];
  readonly hp: number;
  readonly level: number;
  /** The moves made on this level. `par` and `wounds` are also for this level alone. */
  readonly moves: number;
  readonly par: number;
  readonly wounds: number;
  /** The total score of the finished levels. */
  readonly score: number;
  readonly crossed: readonly { readonly score: number; readonly wounds: number }[];
  /** The living monsters, in the order that they act. */
  readonly monsters: readonly SeenMonster[];
  /** The keys that would cost hp at once. */
  readonly hurts: readonly Direction[];
  readonly last: LastMove | null;
  readonly hint: Direction | null;
  /** Every key of the route that `hint` starts. */
  readonly route?: readonly Direction[];
}

export function viewDescent(figures: DescentFigures, state: DescentState): DescentView {
  const { grid } = figures;
  const { ground, at, hp, moves, par, wounds, hint, route } = state;
  const last = lastMoveOf(state);
  const { level, position } = unpack(figures, state);
  const glyphs = [...ground].with(at, "@");
  for (const { glyph, cell } of position.monsters) glyphs[cell] = glyph;
  const isOver = hp === 0 || at === level.exit;
  return {
    rows: grid.rowsOf(glyphs.join("")),
    ground: grid.rowsOf(ground),
    ...grid.pointOf(at),
    hp,
    level: state.depth,
    moves,
    par,
    wounds,
    score: scoreOf(state),
    crossed: crossingsOf(state),
    monsters: position.monsters.map(({ glyph, cell, blows, awake }) => ({
      glyph,
      ...grid.pointOf(cell),
      blows,
      awake,
    })),
    hurts: isOver
      ? []
      : DIRECTIONS.filter((key) => takeTurn(level, position, key)?.attackers.length),
    last: last && {
      key: last.key,
      struck: last.struck,
      attackers: last.attackerCells.map((cell) => grid.pointOf(cell)),
      from: previousCellsOf(state).map((cell) => grid.pointOf(cell)),
    },
    hint,
    ...route && { route: [...route].filter(isDirection) },
  };
}

/** Rebuilds the level and the position from a view. */
export function readView(
  figures: DescentFigures,
  view: DescentView,
): { level: Level; position: Position } {
  const { grid } = figures;
  const monsters = view.monsters.map(({ glyph, x, y, blows, awake }) => ({
    glyph,
    cell: grid.cellOf({ x, y }),
    blows,
    awake,
  }));
  return {
    level: levelOf(figures, view.ground.join("")),
    position: { at: grid.cellOf(view), monsters },
  };
}
