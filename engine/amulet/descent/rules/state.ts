/** The state of a descent. It holds only the level in play: the next is dealt on arrival. */
import type { Direction } from "../../../grid.ts";
import type { Dealt } from "./deal.ts";
import type { DescentFigures, Glyph } from "./figures.ts";
import { type Level, levelOf, type Monster, type Position } from "./level.ts";

/** A monster as it is stored, with no names of fields, so that a move writes little. */
type StoredMonster = readonly [
  glyph: Glyph,
  cell: number,
  blows: number,
  awake: boolean,
  from: number,
];

/** A level that has been crossed. */
export type Crossing = readonly [score: number, wounds: number];

/** The part of the state that a new level replaces. */
export interface LevelState {
  readonly ground: string;
  readonly at: number;
  readonly monsters: readonly StoredMonster[];
  readonly par: number;
  readonly moves: number;
  readonly wounds: number;
  /** The last move's key, whether it struck, and the cells of those who then wounded the player. */
  readonly last: readonly [key: Direction, struck: boolean, attackers: readonly number[]] | null;
  /** What a hint advises. No rule reads it. */
  readonly hint: Direction | null;
  /** Every key of the route that `hint` starts. It is advice too, and is dropped by the next move. */
  readonly route?: string;
}

export interface DescentState extends LevelState {
  readonly depth: number;
  readonly hp: number;
  readonly crossings: readonly Crossing[];
}

/** `from` is the cell that it was on before the last move. */
export function storeMonster({ glyph, cell, blows, awake }: Monster, from = cell): StoredMonster {
  return [glyph, cell, blows, awake, from];
}

export function arriveOn({ level: { ground }, start, par }: Dealt): LevelState {
  const monsters = start.monsters.map((monster) => storeMonster(monster));
  return { ground, at: start.at, monsters, par, moves: 0, wounds: 0, last: null, hint: null };
}

export function unpack(
  figures: DescentFigures,
  { ground, at, monsters }: LevelState,
): { level: Level; position: Position } {
  return {
    level: levelOf(figures, ground),
    position: {
      at,
      monsters: monsters.map(([glyph, cell, blows, awake]) => ({ glyph, cell, blows, awake })),
    },
  };
}

export function scoreOf({ crossings }: DescentState): number {
  return crossings.reduce((sum, [score]) => sum + score, 0);
}
