/** Which numbers can be reasoned from together, worked out once for each grid. */
import type { Grid } from "../../grid.ts";

/** Another cell whose number can share hidden tiles with this one's, and the cells they share. */
type Overlap = readonly [other: number, shared: readonly number[]];
const OVERLAPS = new Map<Grid, readonly (readonly Overlap[])[]>();

/** The overlaps of each cell. */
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
