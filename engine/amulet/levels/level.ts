/** A level of the descent or the delve, a position on it, and distances across it. */
import type { Grid } from "../../grid.ts";
import { type Glyph, GLYPHS, type Kind } from "./kinds.ts";

/** The constants that both modes have. */
export interface LevelFigures {
  readonly grid: Grid;
  readonly kinds: Readonly<Record<Glyph, Kind>>;
  /** The glyphs of each level's monsters, in the order that they act. */
  readonly levels: readonly string[];
  /** A sleeping monster wakes when the player is within this many steps, ignoring walls. */
  readonly wakingDistance: number;
  /** Which way a monster steps first when the player is as many rows away as columns. */
  readonly tieAxis: "row" | "column";
}

export const WALL = "#";
export const CHASM = "~";
export const FLOOR = ".";
export const STAIRS = ">";
export const AMULET = '"';

export interface Monster {
  readonly glyph: Glyph;
  readonly cell: number;
  /** Hits left before the monster dies. */
  readonly blows: number;
  readonly awake: boolean;
}

/** The part of a level that moves change: the player's cell and the monsters. */
export interface Position {
  readonly at: number;
  /** The living monsters, in the order that they act. */
  readonly monsters: readonly Monster[];
}

/** The ground of a level, without the player and the monsters. */
export interface Level {
  readonly figures: LevelFigures;
  /** A character for each cell. */
  readonly ground: string;
  /** The cell of the stairs or the amulet. */
  readonly exit: number;
}

/** Returns whether the player can stand on this ground: floor, the stairs or the amulet. */
export function isWalkable(tile: string): boolean {
  return tile !== WALL && tile !== CHASM;
}

export function levelOf(figures: LevelFigures, ground: string): Level {
  return { figures, ground, exit: Math.max(ground.indexOf(STAIRS), ground.indexOf(AMULET)) };
}

/** Returns an unhurt monster. It starts asleep, unless its kind shoots. */
export function newMonster({ kinds }: LevelFigures, glyph: Glyph, cell: number): Monster {
  return { glyph, cell, blows: kinds[glyph].blows, awake: kinds[glyph].range !== undefined };
}

/**
 * Returns a string that identifies a position: one character for the player and one for each
 * monster.
 */
export function encodePosition({ at, monsters }: Position): string {
  const codes = [at];
  for (const { glyph, cell, blows, awake } of monsters) {
    codes.push(cell + 256 * (Number(awake) + 2 * (GLYPHS.indexOf(glyph) + GLYPHS.length * blows)));
  }
  return String.fromCharCode(...codes);
}

/**
 * Returns each cell's walking distance to the exit, ignoring monsters. Cells from which it cannot
 * be reached get Infinity.
 */
export function stepsToExit({ figures: { grid }, ground, exit }: Level): number[] {
  const steps = grid.cells.map(() => Infinity);
  steps[exit] = 0;
  const queue = [exit];
  for (const cell of queue) {
    for (const side of grid.sides[cell]) {
      if (!isWalkable(ground[side]) || steps[side] < Infinity) continue;
      steps[side] = steps[cell] + 1;
      queue.push(side);
    }
  }
  return steps;
}

/** Returns how many columns `to` is to the right of `from`. */
export function across({ width }: Grid, from: number, to: number): number {
  return to % width - from % width;
}

/** Returns how many rows `to` is below `from`. */
export function down({ width }: Grid, from: number, to: number): number {
  return Math.floor(to / width) - Math.floor(from / width);
}

/** Returns the Manhattan distance between two cells, ignoring walls. */
export function distance(grid: Grid, from: number, to: number): number {
  return Math.abs(across(grid, from, to)) + Math.abs(down(grid, from, to));
}
