/**
 * The state of a descent. It holds only the current level, since the next is dealt on arrival.
 *
 * Every move writes the state to the database, so monsters, the last move and finished levels are
 * stored as tuples, without field names. Released runs hold these tuples, so their order is fixed.
 * Only this file knows that order: other files use the functions below.
 */
import type { Direction } from "../../../grid.ts";
import type { Dealt } from "./deal.ts";
import type { DescentFigures, Glyph } from "./figures.ts";
import { type Level, levelOf, type Monster, type Position } from "./level.ts";

type StoredMonster = readonly [
  glyph: Glyph,
  cell: number,
  blows: number,
  awake: boolean,
  previousCell: number,
];
type StoredMove = readonly [key: Direction, struck: boolean, attackerCells: readonly number[]];
type StoredCrossing = readonly [score: number, wounds: number];

/** What the player's last move did. */
export interface PlayedMove {
  readonly key: Direction;
  /** Whether the move hit a monster. */
  readonly struck: boolean;
  /** The cells of the monsters that wounded the player in reply, in the order that they acted. */
  readonly attackerCells: readonly number[];
}

/** The result of a level that the player has finished. */
export interface Crossing {
  readonly score: number;
  readonly wounds: number;
}

/** The part of the state that a new level replaces. */
export interface LevelState {
  /** One character for each cell: floor, a wall or the exit. */
  readonly ground: string;
  /** The player's cell. */
  readonly at: number;
  readonly monsters: readonly StoredMonster[];
  readonly par: number;
  readonly moves: number;
  readonly wounds: number;
  readonly last: StoredMove | null;
  /** The key that a hint advised. It is advice, so no rule reads it. */
  readonly hint: Direction | null;
  /** Every key of the route that `hint` starts. It is advice too, and the next move drops it. */
  readonly route?: string;
}

export interface DescentState extends LevelState {
  /** The current level, counted from 1. */
  readonly depth: number;
  readonly hp: number;
  readonly crossings: readonly StoredCrossing[];
}

/** Packs a monster for the state. `previousCell` is where it stood before the last move. */
export function storeMonster(
  { glyph, cell, blows, awake }: Monster,
  previousCell = cell,
): StoredMonster {
  return [glyph, cell, blows, awake, previousCell];
}

/** Returns the living monsters, in the order that they act. */
export function monstersOf({ monsters }: LevelState): Monster[] {
  return monsters.map(([glyph, cell, blows, awake]) => ({ glyph, cell, blows, awake }));
}

/** Returns where each living monster stood before the last move. */
export function previousCellsOf({ monsters }: LevelState): number[] {
  return monsters.map(([, , , , previousCell]) => previousCell);
}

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

/** Returns the state with one more finished level. */
export function withCrossing(state: DescentState, { score, wounds }: Crossing): DescentState {
  return { ...state, crossings: [...state.crossings, [score, wounds]] };
}

/** Returns the results of the finished levels, from the first. */
export function crossingsOf({ crossings }: DescentState): Crossing[] {
  return crossings.map(([score, wounds]) => ({ score, wounds }));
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

/** Returns the total score of the finished levels. */
export function scoreOf({ crossings }: DescentState): number {
  return crossings.reduce((sum, [score]) => sum + score, 0);
}
