/**
 * Turns a player's view into constraints for the solver, which sees nothing else. Bots outside this
 * repository import this path, so the path and its names must keep working.
 */
import { Grid } from "../../grid.ts";
import { DOOM_CAP, MONSTER } from "../rules/cells.ts";
import type { DungeonView } from "../rules/view.ts";
import { approaches } from "../rules/pathfinding.ts";

/** The fields of a view that the solver reads. A run from the JSON API has them all. */
export type Sight = Pick<DungeonView, "rows" | "x" | "y" | "here" | "monsters" | "doom">;

/** The number at `source` says that from `min` to `max` of these hidden cells hold a monster. */
export interface Clue {
  readonly source: number;
  readonly cells: readonly number[];
  readonly min: number;
  readonly max: number;
}

export interface Position {
  readonly grid: Grid;
  /** The character shown on each cell, with the player's own number in place of `@`. */
  readonly shown: string;
  /** Every hidden cell. A flag is the player's opinion, so flagged cells are among them. */
  readonly hidden: readonly number[];
  /** How many monsters are on the hidden cells. */
  readonly monsters: number;
  readonly clues: readonly Clue[];
}

export function isHiddenGlyph(glyph: string): boolean {
  return glyph === "?" || glyph === "F";
}

function isDigit(glyph: string): boolean {
  return glyph >= "0" && glyph <= "8";
}

/** Returns the constraints that a view's numbers and monster count put on its hidden cells. */
export function positionOf(sight: Sight): Position {
  const grid = Grid.under(sight);
  const shown = sight.rows.join("").replace("@", String(sight.here));
  const hidden: number[] = [];
  const clues: Clue[] = [];
  let { monsters } = sight;
  for (let source = 0; source < shown.length; source++) {
    const glyph = shown[source];
    if (isHiddenGlyph(glyph)) hidden.push(source);
    if (glyph === MONSTER) monsters--;
    if (!isDigit(glyph)) continue;

    const cells: number[] = [];
    let missing = Number(glyph);
    for (const near of grid.neighbours[source]) {
      if (isHiddenGlyph(shown[near])) cells.push(near);
      else if (shown[near] === MONSTER) missing--;
    }
    const atLeast = sight.doom && Number(glyph) === DOOM_CAP;
    if (cells.length === 0 || (atLeast && missing <= 0)) continue;
    clues.push({ source, cells, min: missing, max: atLeast ? cells.length : missing });
  }
  return { grid, shown, hidden, monsters, clues };
}

/** Returns whether any number has more flags around it than hidden monsters. */
export function isOverflagged({ shown, clues }: Position): boolean {
  return clues.some(({ cells, max }) => cells.filter((cell) => shown[cell] === "F").length > max);
}

/**
 * Returns the cells, other than numbers, that the player can walk up to, nearest first. Cells in
 * `cleared` are treated as numbers.
 */
export function withinReach(sight: Sight, cleared: readonly number[] = []): number[] {
  const grid = Grid.under(sight);
  const shown = sight.rows.join("");
  const isWalkable = (cell: number): boolean => isDigit(shown[cell]) || cleared.includes(cell);
  const cells: number[] = [];
  for (const { cell } of approaches(grid, grid.cellOf(sight), isWalkable)) {
    if (!isWalkable(cell)) cells.push(cell);
  }
  return cells;
}
