/**
 * Sorts the numbers on a floor by how they are drawn. The board and the tip under it both use this.
 */
import { sweepPlannerOf } from "../../engine/dungeon/rules/sweep.ts";
import type { DungeonView } from "../../engine/dungeon/rules/view.ts";
import { Grid } from "../../engine/grid.ts";

/** Both lists are of cells, in reading order. */
export interface NumberCells {
  /** The numbers on which `sweep` would do something. The player's own cell may be among them. */
  readonly ringed: readonly number[];
  /** The numbers that touch no unflagged hidden tile. They are dimmed. */
  readonly done: readonly number[];
}

const ZERO = "0".charCodeAt(0);
const EIGHT = "8".charCodeAt(0);

/** Whether this character code, from a view's rows, is a number's. */
export function isNumberCode(code: number): boolean {
  return code >= ZERO && code <= EIGHT;
}

/**
 * Returns a bit mask in which bit x is set if column x of `row` is a `?` or is beside a `?`. No board
 * is over 32 columns wide.
 */
function columnsNearHidden(row: string): number {
  let hidden = 0;
  for (let x = 0; x < row.length; x++) if (row[x] === "?") hidden |= 1 << x;
  return hidden | hidden << 1 | hidden >>> 1;
}

function sortNumbers(view: DungeonView<string>): NumberCells {
  const grid = Grid.under(view);
  const planAt = sweepPlannerOf(view, grid);
  const player = grid.cellOf(view);
  const masks = view.rows.map(columnsNearHidden);
  const ringed: number[] = [];
  const done: number[] = [];
  view.rows.forEach((row, y) => {
    const touchesHidden = masks[Math.max(0, y - 1)] | masks[y] | (masks.at(y + 1) ?? 0);
    for (let x = 0; x < row.length; x++) {
      const cell = y * row.length + x;
      const isNumber = isNumberCode(row.charCodeAt(x));
      if (!(touchesHidden & 1 << x)) {
        if (isNumber) done.push(cell);
      } else if (isNumber || cell === player) {
        const plan = planAt(cell);
        if (plan === "reveal" || plan === "flag") ringed.push(cell);
      }
    }
  });
  return { ringed, done };
}

let latest: { view: DungeonView<string>; cells: NumberCells } | undefined;

/** Returns a view's ringed and done numbers. The result for the latest view is cached. */
export function numberCellsOf(view: DungeonView<string>): NumberCells {
  if (latest?.view !== view) latest = { view, cells: sortNumbers(view) };
  return latest.cells;
}
