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
 * Floods from these revealed numbers, removing any flags in the way. A chest stops the flood until
 * it is taken. Returns the new board, and how many tiles were revealed.
 */
export function flood(
  grid: Grid,
  board: Cells,
  numbers: readonly number[],
): { board: Cells; revealed: number } {
  const queue = [...numbers];
  for (const cell of queue) {
    if (monstersAround(grid, board, cell) > 0) continue;
    for (const near of grid.neighbours[cell]) {
      if (coverAt(board, near) === REVEALED) continue;
      board = withCell(board, near, EMPTY, REVEALED);
      queue.push(near);
    }
  }
  return { board, revealed: queue.length - numbers.length };
}
