/** The state of a descent. It holds only the current level, since the next is dealt on arrival. */
import type { Direction } from "../../../grid.ts";
import type { Dealt } from "./deal.ts";
import type { DescentFigures } from "./figures.ts";
import { type Level, levelOf, type Position } from "../../levels/level.ts";
import { monstersOf, type Progress, type StoredLevel, storeMonster } from "../../levels/stored.ts";

/** Released runs hold this tuple, so its order is fixed. */
type StoredMove = readonly [key: Direction, struck: boolean, attackerCells: readonly number[]];

/** What the player's last move did. */
export interface PlayedMove {
  readonly key: Direction;
  /** Whether the move hit a monster. */
  readonly struck: boolean;
  /** The cells of the monsters that wounded the player in reply, in the order that they acted. */
  readonly attackerCells: readonly number[];
}

/** The part of the state that a new level replaces. */
export interface LevelState extends StoredLevel {
  readonly last: StoredMove | null;
  /** The key that a hint advised. It is advice, so no rule reads it. */
  readonly hint: Direction | null;
  /** Every key of the route that `hint` starts. It is advice too, and the next move drops it. */
  readonly route?: string;
}

export type DescentState = LevelState & Progress;

/** Packs a move for the state's `last`. */
export function storeMove({ key, struck, attackerCells }: PlayedMove): StoredMove {
  return [key, struck, attackerCells];
}

/** Returns the last move on this level, or null before the first. */
export function lastMoveOf({ last }: LevelState): PlayedMove | null {
  if (!last) return null;
  const [key, struck, attackerCells] = last;
  return { key, struck, attackerCells };
}

/** Returns the state of a level before its first move. */
export function arriveOn({ level: { ground }, start, par }: Dealt): LevelState {
  const monsters = start.monsters.map((monster) => storeMonster(monster));
  return { ground, at: start.at, monsters, par, moves: 0, wounds: 0, last: null, hint: null };
}

/** Returns the level and the position in the form that `takeTurn` and the solver work on. */
export function unpack(
  figures: DescentFigures,
  state: LevelState,
): { level: Level; position: Position } {
  return {
    level: levelOf(figures, state.ground),
    position: { at: state.at, monsters: monstersOf(state) },
  };
}
