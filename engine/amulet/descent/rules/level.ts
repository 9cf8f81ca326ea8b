/** A level's ground, and where everybody stands on it. */
import type { Grid } from "../../../grid.ts";
import type { DescentFigures, Glyph } from "./figures.ts";

export const WALL = "#";
export const FLOOR = ".";
export const STAIRS = ">";
export const AMULET = '"';

export interface Monster {
  readonly glyph: Glyph;
  readonly cell: number;
  /** Those that it still takes. */
  readonly blows: number;
  readonly awake: boolean;
}

/** All that a move changes. */
export interface Position {
  readonly at: number;
  /** The living, in the order in which they act. */
  readonly monsters: readonly Monster[];
}

/** All that no move changes. */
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

export function newMonster({ kinds }: DescentFigures, glyph: Glyph, cell: number): Monster {
  return { glyph, cell, blows: kinds[glyph].blows, awake: kinds[glyph].range !== undefined };
}

/** The steps from each cell to the exit over the floor, with no regard to monsters. A wall has Infinity. */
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

/** How far `to` lies to the right of `from`, and how far below. */
export function across({ width }: Grid, from: number, to: number): number {
  return to % width - from % width;
}

export function down({ width }: Grid, from: number, to: number): number {
  return Math.floor(to / width) - Math.floor(from / width);
}

/** In steps, ignoring walls. */
export function distance(grid: Grid, from: number, to: number): number {
  return Math.abs(across(grid, from, to)) + Math.abs(down(grid, from, to));
}
