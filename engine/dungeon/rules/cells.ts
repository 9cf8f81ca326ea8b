/**
 * The stored form of a floor: one string with one character for each cell, so that a move writes
 * few bytes. A cell has a glyph (what is on it) and a cover (revealed, hidden or flagged).
 *
 * A glyph is one of the 64 characters starting at `@`, which include the letters. A revealed cell
 * is stored as its glyph, so comparing a character with a glyph tests for a revealed tile of that
 * kind. A hidden cell adds 64 to the character code, and a flagged cell adds 128. Every code fits
 * in a byte.
 */
import type { Grid } from "../../grid.ts";

export type Cells = string;

/** The glyph of an empty cell. Once revealed, the cell is drawn as its number. */
export const EMPTY = "_";
export const MONSTER = "E";
export const STAIRS = "U";

/** In the mode `doom`, every larger number is shown as this number. */
export const DOOM_CAP = 3;

const FIRST_GLYPH = "@".charCodeAt(0);
const GLYPHS = 64;

/** The value of each cover is what it adds to the glyph's character code. */
export const REVEALED = 0;
export const HIDDEN = 64;
export const FLAGGED = 128;
export type Cover = typeof REVEALED | typeof HIDDEN | typeof FLAGGED;

function encode(glyph: string, cover: Cover): string {
  if (!/^[A-Za-z_]$/.test(glyph)) throw new RangeError(`A cell cannot hold the glyph "${glyph}".`);
  return String.fromCharCode(glyph.charCodeAt(0) + cover);
}

/** Returns whether a cell is revealed, hidden or flagged. */
export function coverAt(cells: Cells, cell: number): Cover {
  const offset = cells.charCodeAt(cell) - FIRST_GLYPH;
  if (offset < GLYPHS) return REVEALED;
  return offset < HIDDEN + GLYPHS ? HIDDEN : FLAGGED;
}

/** Returns the glyph of a cell, even if the cell is hidden. */
export function glyphAt(cells: Cells, cell: number): string {
  return String.fromCharCode(cells.charCodeAt(cell) - coverAt(cells, cell));
}

/**
 * Returns whether a cell is revealed and empty, which is the only kind that the player can stand
 * on.
 */
export function isNumber(cells: Cells, cell: number): boolean {
  return cells[cell] === EMPTY;
}

export function makeCells(glyphs: readonly string[], coverOf: (cell: number) => Cover): Cells {
  return glyphs.map((glyph, cell) => encode(glyph, coverOf(cell))).join("");
}

/** Returns the cells with one cell replaced. */
export function withCell(cells: Cells, cell: number, glyph: string, cover: Cover): Cells {
  return cells.slice(0, cell) + encode(glyph, cover) + cells.slice(cell + 1);
}

/** Returns the cells with the flag on an unrevealed cell added or removed. */
export function withFlagToggled(cells: Cells, cell: number): Cells {
  const cover = coverAt(cells, cell) === HIDDEN ? FLAGGED : HIDDEN;
  return withCell(cells, cell, glyphAt(cells, cell), cover);
}

/** Counts the living monsters next to a cell, including hidden monsters. */
export function monstersAround(grid: Grid, cells: Cells, cell: number): number {
  let count = 0;
  for (const other of grid.neighbours[cell]) if (glyphAt(cells, other) === MONSTER) count++;
  return count;
}
