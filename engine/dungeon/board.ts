/**
 * A floor as one string, a character a cell, so that a move writes little. A revealed tile is its
 * glyph, which is a letter; a hidden or flagged one is that character plus a fixed offset.
 */
import { DIRECTIONS } from "../grid.ts";
import { FLOOR } from "./rules.ts";

export type Board = string;

/** The glyph of a tile with nothing on it. Revealed, it is drawn as its number. */
export const EMPTY = "_";
export const MONSTER = "E";
export const STAIRS = "U";

export const REVEALED = 0;
export const HIDDEN = 64;
export const FLAGGED = 128;
export type Cover = typeof REVEALED | typeof HIDDEN | typeof FLAGGED;

/** The eight neighbours of each cell. */
export const NEIGHBOURS: readonly (readonly number[])[] = FLOOR.cells.map((cell) =>
  FLOOR.around(cell, 1)
);

/** The cells on the four sides of each cell, in the order w, a, s, d. */
export const SIDES: readonly (readonly number[])[] = FLOOR.cells.map((cell) =>
  DIRECTIONS.flatMap((direction) => FLOOR.beside(cell, direction) ?? [])
);

export function coverAt(board: Board, cell: number): Cover {
  return (board.charCodeAt(cell) - 64 & 192) as Cover;
}

/** What is on a cell, seen or not. */
export function glyphAt(board: Board, cell: number): string {
  return String.fromCharCode(board.charCodeAt(cell) & 63 | 64);
}

/** Whether a cell is a revealed empty tile, the only kind a player stands on. */
export function isNumber(board: Board, cell: number): boolean {
  return board[cell] === EMPTY;
}

function encode(glyph: string, cover: Cover): string {
  return String.fromCharCode(glyph.charCodeAt(0) + cover);
}

export function makeBoard(glyphs: readonly string[], coverOf: (cell: number) => Cover): Board {
  return glyphs.map((glyph, cell) => encode(glyph, coverOf(cell))).join("");
}

export function withCell(board: Board, cell: number, glyph: string, cover: Cover): Board {
  return board.slice(0, cell) + encode(glyph, cover) + board.slice(cell + 1);
}

/** How many living monsters, seen or not, are next to a cell. */
export function monstersAround(board: Board, cell: number): number {
  let count = 0;
  for (const other of NEIGHBOURS[cell]) if (glyphAt(board, other) === MONSTER) count++;
  return count;
}

/** A cell as a sentence names it, and as `go` takes it. */
export function nameCell(cell: number): string {
  const { x, y } = FLOOR.pointOf(cell);
  return `${x},${y}`;
}
