/**
 * A floor drawn as text. A diagram is its top left corner, with spaces between the cells, and every
 * cell outside it is a number.
 *
 *     @   the player        .   a number            p   a revealed tile, by its glyph
 *     ?   a hidden number   ?E  a hidden tile       E7  a revealed monster of strength 7
 *     F   a flagged number  FE  a flagged tile
 */
import { linesOf } from "../../diagram.ts";
import type { Setup } from "../../game.ts";
import { type Cover, EMPTY, FLAGGED, HIDDEN, makeCells, MONSTER, REVEALED } from "./cells.ts";
import type { FloorPlan, FloorState } from "./state.ts";
import { tileOf } from "./tiles.ts";

interface DrawnCell {
  readonly glyph: string;
  readonly cover: Cover;
  readonly strength?: number;
}

function readCell(plan: FloorPlan, token: string): DrawnCell | undefined {
  if (token === "." || token === "@") return { glyph: EMPTY, cover: REVEALED };
  if (/^E\d{0,6}$/.test(token)) {
    return { glyph: MONSTER, cover: REVEALED, strength: Number(token.slice(1)) || 1 };
  }
  const cover = token[0] === "?" ? HIDDEN : token[0] === "F" ? FLAGGED : REVEALED;
  const glyph = cover === REVEALED ? token : token.slice(1);
  if (glyph === "") return { glyph: EMPTY, cover };
  return tileOf(plan, glyph) && { glyph, cover };
}

/** Splits a diagram into rows of tokens, with one token for each cell. */
export function tokensOf(diagram: string): string[][] {
  return linesOf(diagram).map((line) => line.split(/\s+/));
}

/** Returns the floor that a diagram shows, or the problem with the diagram. */
export function readDiagram(plan: FloorPlan, diagram: string): Setup<FloorState> {
  const { grid } = plan;
  const rows = tokensOf(diagram);
  if (rows.length > grid.height || rows.some((row) => row.length > grid.width)) {
    return { problem: `The floor is ${grid.width} wide and ${grid.height} high.` };
  }
  const tokens = grid.cells.map((cell) => grid.pointOf(cell)).map(({ x, y }) =>
    rows[y]?.[x] ?? "."
  );
  const at = tokens.indexOf("@");
  if (at < 0 || at !== tokens.lastIndexOf("@")) return { problem: "A floor has one @." };

  const drawn: DrawnCell[] = [];
  const foes: Record<number, number> = {};
  for (const [cell, token] of tokens.entries()) {
    const read = readCell(plan, token);
    if (!read) return { problem: `The cell at ${grid.nameOf(cell)} is no kind of tile.` };
    drawn.push(read);
    if (read.strength) foes[cell] = read.strength;
  }
  const board = makeCells(drawn.map(({ glyph }) => glyph), (cell) => drawn[cell].cover);
  return { state: { board, at, floor: 1, dealt: 1, foes, last: null } };
}
