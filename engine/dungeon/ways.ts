/** Finds the way: shortest over number tiles, breadth first in the order w, a, s, d. */
import type { Grid } from "../grid.ts";
import { type Cells, isNumber } from "./cells.ts";

/** A cell that a player can act on, and the number tile from which they would do it. */
export interface Approach {
  readonly cell: number;
  readonly from: number;
}

/** Every cell that can be walked to or up to from `start`, nearest first. */
export function* approaches(
  { sides }: Grid,
  start: number,
  isWalkable: (cell: number) => boolean,
): Generator<Approach> {
  const met = new Uint8Array(sides.length);
  met[start] = 1;
  const queue = [start];
  for (const from of queue) {
    for (const cell of sides[from]) {
      if (met[cell]) continue;
      met[cell] = 1;
      yield { cell, from };
      if (isWalkable(cell)) queue.push(cell);
    }
  }
}

/** The nearest wanted cell that the player can walk to or up to. */
export function nearestApproach(
  grid: Grid,
  { board, at }: { readonly board: Cells; readonly at: number },
  isWanted: (cell: number) => boolean,
): Approach | undefined {
  for (const approach of approaches(grid, at, (cell) => isNumber(board, cell))) {
    if (isWanted(approach.cell)) return approach;
  }
  return undefined;
}
