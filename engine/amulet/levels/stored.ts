/**
 * The parts of a run's state that the descent and the delve share.
 *
 * Every move writes the state to the database, so monsters and finished levels are stored as
 * tuples, without field names. Released runs hold these tuples, so their order is fixed. Only this
 * file knows that order: other files use the functions below.
 */
import type { Glyph } from "./kinds.ts";
import type { Monster } from "./level.ts";

export type StoredMonster = readonly [
  glyph: Glyph,
  cell: number,
  blows: number,
  awake: boolean,
  previousCell: number,
];
type StoredCrossing = readonly [score: number, wounds: number];

/** The result of a level that the player has finished. */
export interface Crossing {
  readonly score: number;
  readonly wounds: number;
}

/** The level that the player is on. A new level replaces all of this. */
export interface StoredLevel {
  /** One character for each cell. */
  readonly ground: string;
  /** The player's cell. */
  readonly at: number;
  readonly monsters: readonly StoredMonster[];
  readonly par: number;
  readonly moves: number;
  readonly wounds: number;
}

/** What the player carries from one level to the next. */
export interface Progress {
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
export function monstersOf({ monsters }: StoredLevel): Monster[] {
  return monsters.map(([glyph, cell, blows, awake]) => ({ glyph, cell, blows, awake }));
}

/** Returns where each living monster stood before the last move. */
export function previousCellsOf({ monsters }: StoredLevel): number[] {
  return monsters.map(([, , , , previousCell]) => previousCell);
}

/** Returns the finished levels, with one more. */
export function withCrossing(
  { crossings }: Progress,
  { score, wounds }: Crossing,
): Progress["crossings"] {
  return [...crossings, [score, wounds]];
}

/** Returns the results of the finished levels, from the first. */
export function crossingsOf({ crossings }: Progress): Crossing[] {
  return crossings.map(([score, wounds]) => ({ score, wounds }));
}

/** Returns the total score of the finished levels. */
export function scoreOf({ crossings }: Progress): number {
  return crossings.reduce((sum, [score]) => sum + score, 0);
}

/** Returns the wounds taken on each level, from the first to the one that the player is on. */
export function woundsByLevel(state: StoredLevel & Progress): number[] {
  // After a win the last level is both finished and the current one.
  return [...crossingsOf(state).slice(0, state.depth - 1), state].map(({ wounds }) => wounds);
}

export function totalWoundsOf(state: StoredLevel & Progress): number {
  return woundsByLevel(state).reduce((sum, wounds) => sum + wounds, 0);
}
