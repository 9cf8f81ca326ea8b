/** Flooding: a revealed 0 reveals all its neighbours, and any 0 among them does the same. */
import type { Grid } from "../../../grid.ts";
import {
  type Cells,
  coverAt,
  EMPTY,
  monstersAround,
  REVEALED,
  withCell,
} from "../../rules/cells.ts";

/**
 * Floods from `startCells`, which must be revealed number tiles, and removes any flags in the way. A
 * chest is revealed from the start, so the flood skips it and does not spread from it until it is
 * taken. Returns the new board, and how many tiles were revealed.
 */
export function flood(
  grid: Grid,
  board: Cells,
  startCells: readonly number[],
): { board: Cells; revealed: number } {
  const queue = [...startCells];
  for (const cell of queue) {
    if (monstersAround(grid, board, cell) > 0) continue;
    for (const near of grid.neighbours[cell]) {
      if (coverAt(board, near) === REVEALED) continue;
      board = withCell(board, near, EMPTY, REVEALED);
      queue.push(near);
    }
  }
  return { board, revealed: queue.length - startCells.length };
}
