/** Finds shortest walks over number tiles, by breadth-first search in the order w, a, s, d. */
import type { Grid } from "../../grid.ts";
import { type Cells, isNumber } from "./cells.ts";

/**
 * A cell that the player can act on, and the adjacent number tile that they would stand on to do
 * so.
 */
export interface Approach {
  readonly cell: number;
  readonly from: number;
}

/**
 * Returns every cell that can be walked onto or up to from `start`, nearest first. The search stops
 * early at the first cell for which `isLast` is true.
 */
export function approaches(
  { sides }: Grid,
  start: number,
  isWalkable: (cell: number) => boolean,
  isLast?: (cell: number) => boolean,
): Approach[] {
  const met = new Array<boolean>(sides.length).fill(false);
  met[start] = true;
  const queue = [start];
  const found: Approach[] = [];
  for (const from of queue) {
    for (const cell of sides[from]) {
      if (met[cell]) continue;
      met[cell] = true;
      found.push({ cell, from });
      if (isLast?.(cell)) return found;
      if (isWalkable(cell)) queue.push(cell);
    }
  }
  return found;
}

/** Returns the nearest wanted cell that the player can walk onto or up to, if there is one. */
export function nearestApproach(
  grid: Grid,
  { board, at }: { readonly board: Cells; readonly at: number },
  isWanted: (cell: number) => boolean,
): Approach | undefined {
  const last = approaches(grid, at, (cell) => isNumber(board, cell), isWanted).at(-1);
  return last && isWanted(last.cell) ? last : undefined;
}
