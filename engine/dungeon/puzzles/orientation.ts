/** The eight ways to turn and mirror a board. */
import { Grid, type Point } from "../../grid.ts";

export const ORIENTATIONS = 8;

/** An orientation's three bits mirror left to right, mirror top to bottom, and then swap x and y. */
const [MIRROR_X, MIRROR_Y, SWAP] = [1, 2, 4];

/** Returns where a cell of `grid` is shown. */
export function turnCell(grid: Grid, orientation: number, cell: number): Point {
  const point = grid.pointOf(cell);
  const x = orientation & MIRROR_X ? grid.width - 1 - point.x : point.x;
  const y = orientation & MIRROR_Y ? grid.height - 1 - point.y : point.y;
  return orientation & SWAP ? { x: y, y: x } : { x, y };
}

export function turnRows(rows: readonly string[], orientation: number): string[] {
  const grid = Grid.under({ rows });
  const turned = orientation & SWAP ? Grid.of(grid.height, grid.width) : grid;
  const glyphs: string[] = [];
  for (const [cell, glyph] of [...rows.join("")].entries()) {
    glyphs[turned.cellOf(turnCell(grid, orientation, cell))] = glyph;
  }
  return turned.rowsOf(glyphs.join(""));
}
