/** The part of the player's view that the descent and the delve share. Nothing on a level is hidden. */
import type { Point } from "../../grid.ts";
import type { Glyph } from "./kinds.ts";
import { type Level, type LevelFigures, levelOf, type Position } from "./level.ts";
import {
  type Crossing,
  crossingsOf,
  monstersOf,
  previousCellsOf,
  type Progress,
  scoreOf,
  type StoredLevel,
} from "./stored.ts";

export interface SeenMonster extends Point {
  readonly glyph: Glyph;
  /** Hits left before the monster dies. */
  readonly blows: number;
  readonly awake: boolean;
}

/** How the monsters answered the last move on this level. */
export interface Reply {
  /** Where the monsters that wounded the player stand. */
  readonly attackers: readonly Point[];
  /** Where each of the view's `monsters` stood before the move. */
  readonly from: readonly Point[];
}

export interface LevelView extends Point {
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
  readonly crossed: readonly Crossing[];
  /** The living monsters, in the order that they act. */
  readonly monsters: readonly SeenMonster[];
  /** The moves that would cost hp at once. */
  readonly hurts: readonly string[];
  readonly last: Reply | null;
}

export function viewLevel(
  { grid }: LevelFigures,
  state: StoredLevel & Progress,
): Omit<LevelView, "hurts" | "last"> {
  const { ground, at, hp, moves, par, wounds } = state;
  const monsters = monstersOf(state);
  const glyphs = [...ground].with(at, "@");
  for (const { glyph, cell } of monsters) glyphs[cell] = glyph;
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
    monsters: monsters.map(({ glyph, cell, blows, awake }) => ({
      glyph,
      ...grid.pointOf(cell),
      blows,
      awake,
    })),
  };
}

export function viewReply(
  { grid }: LevelFigures,
  state: StoredLevel,
  attackerCells: readonly number[],
): Reply {
  return {
    attackers: attackerCells.map((cell) => grid.pointOf(cell)),
    from: previousCellsOf(state).map((cell) => grid.pointOf(cell)),
  };
}

/** Rebuilds the level and the position from a view. */
export function readView(
  figures: LevelFigures,
  view: LevelView,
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
