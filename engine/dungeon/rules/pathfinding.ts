/** Finds the way: shortest over number tiles, breadth first in the order w, a, s, d. */
import type { Grid } from "../../grid.ts";
import { type Cells, isNumber } from "./cells.ts";

/** A cell that a player can act on, and the number tile from which they would do it. */
export interface Approach {
  readonly cell: number;
  readonly from: number;
}

/** Every cell that can be walked to or up to from `start`, nearest first, until one that `isLast` picks. */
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

/** The nearest wanted cell that the player can walk to or up to. */
export function nearestApproach(
  grid: Grid,
  { board, at }: { readonly board: Cells; readonly at: number },
  isWanted: (cell: number) => boolean,
): Approach | undefined {
  const last = approaches(grid, at, (cell) => isNumber(board, cell), isWanted).at(-1);
  return last && isWanted(last.cell) ? last : undefined;
}
