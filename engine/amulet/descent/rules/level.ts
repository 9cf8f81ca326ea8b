/** The types of a descent's level and of a position on it, and distances on a level. */
import type { Grid } from "../../../grid.ts";
import type { DescentFigures, Glyph } from "./figures.ts";

export const WALL = "#";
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

/** The part of a level that no move changes. */
export interface Level {
  readonly figures: DescentFigures;
  /** A character for each cell. */
  readonly ground: string;
  /** The cell of the stairs or the amulet. */
  readonly exit: number;
}

export function levelOf(figures: DescentFigures, ground: string): Level {
  return { figures, ground, exit: Math.max(ground.indexOf(STAIRS), ground.indexOf(AMULET)) };
}

/** Returns an unhurt monster. It starts asleep, unless its kind shoots. */
export function newMonster({ kinds }: DescentFigures, glyph: Glyph, cell: number): Monster {
  return { glyph, cell, blows: kinds[glyph].blows, awake: kinds[glyph].range !== undefined };
}

/**
 * Returns each cell's walking distance to the exit, ignoring monsters. Walls and unreachable cells
 * get Infinity.
 */
export function stepsToExit({ figures: { grid }, ground, exit }: Level): number[] {
  const steps = grid.cells.map(() => Infinity);
  steps[exit] = 0;
  const queue = [exit];
  for (const cell of queue) {
    for (const side of grid.sides[cell]) {
      if (ground[side] === WALL || steps[side] < Infinity) continue;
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
