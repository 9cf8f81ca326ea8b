/**
 * A floor's cells as one string, a character each, so that a move writes little.
 *
 * A glyph is one of the 64 characters from `@` on, which include the letters. A revealed cell is
 * stored as its glyph, a hidden one as the character 64 further on, and a flagged one 64 further
 * still. All of them fit in a byte.
 */
import type { Grid } from "../../grid.ts";

export type Cells = string;

/** The glyph of a cell with nothing on it. Revealed, it is drawn as its number. */
export const EMPTY = "_";
export const MONSTER = "E";
export const STAIRS = "U";

/** In doom, every larger number shows as this one. */
export const DOOM_CAP = 3;

const FIRST_GLYPH = "@".charCodeAt(0);
const GLYPHS = 64;

/** Each cover is how far its characters lie from the glyphs. */
export const REVEALED = 0;
export const HIDDEN = 64;
export const FLAGGED = 128;
export type Cover = typeof REVEALED | typeof HIDDEN | typeof FLAGGED;

function encode(glyph: string, cover: Cover): string {
  if (!/^[A-Za-z_]$/.test(glyph)) throw new RangeError(`A cell cannot hold the glyph "${glyph}".`);
  return String.fromCharCode(glyph.charCodeAt(0) + cover);
}

export function coverAt(cells: Cells, cell: number): Cover {
  const offset = cells.charCodeAt(cell) - FIRST_GLYPH;
  if (offset < GLYPHS) return REVEALED;
  return offset < HIDDEN + GLYPHS ? HIDDEN : FLAGGED;
}

/** What is on a cell, seen or not. */
export function glyphAt(cells: Cells, cell: number): string {
  return String.fromCharCode(cells.charCodeAt(cell) - coverAt(cells, cell));
}

/** Whether a cell is a revealed empty one, the only kind a player stands on. */
export function isNumber(cells: Cells, cell: number): boolean {
  return cells[cell] === EMPTY;
}

export function makeCells(glyphs: readonly string[], coverOf: (cell: number) => Cover): Cells {
  return glyphs.map((glyph, cell) => encode(glyph, coverOf(cell))).join("");
}

export function withCell(cells: Cells, cell: number, glyph: string, cover: Cover): Cells {
  return cells.slice(0, cell) + encode(glyph, cover) + cells.slice(cell + 1);
}

/** The cells with a flag put on a hidden one, or taken off it. */
export function withFlagToggled(cells: Cells, cell: number): Cells {
  const cover = coverAt(cells, cell) === HIDDEN ? FLAGGED : HIDDEN;
  return withCell(cells, cell, glyphAt(cells, cell), cover);
}

/** How many living monsters, seen or not, are next to a cell. */
export function monstersAround(grid: Grid, cells: Cells, cell: number): number {
  let count = 0;
  for (const other of grid.neighbours[cell]) if (glyphAt(cells, other) === MONSTER) count++;
  return count;
}
