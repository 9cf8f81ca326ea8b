/** A cached table of which cells share neighbours, for reasoning from two numbers together. */
import type { Grid } from "../../grid.ts";

/** A nearby cell, and the neighbours that it has in common with the cell being looked up. */
type Overlap = readonly [other: number, shared: readonly number[]];
const OVERLAPS = new Map<Grid, readonly (readonly Overlap[])[]>();

/** Returns the overlaps of each cell of a grid. */
export function overlapsOn(grid: Grid): readonly (readonly Overlap[])[] {
  const { cells, neighbours } = grid;
  if (!OVERLAPS.has(grid)) {
    OVERLAPS.set(
      grid,
      cells.map((cell) =>
        grid.around(cell, 2).map((other) => [
          other,
          neighbours[cell].filter((near) => neighbours[other].includes(near)),
        ])
      ),
    );
  }
  return OVERLAPS.get(grid)!;
}
