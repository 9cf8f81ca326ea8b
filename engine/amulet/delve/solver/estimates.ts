/** Lower bounds on the moves to a level's exit, which guide the search for a route. */
import { type Direction, DIRECTIONS } from "../../../grid.ts";
import { isWalkable, type Level, stepsToExit, WALL } from "../../levels/level.ts";
import type { Tool } from "../rules/actions.ts";
import type { DelveFigures } from "../rules/figures.ts";

/** Returns the fewest moves from a cell to the exit with these tools, if no monster were in the way. */
export type Estimate = (cell: number, tools: readonly Tool[]) => number;

/** The tools that can carry the player more than one tile in a move. */
type Jump = "leap" | "swap";

/** Returns the cells that one use of a tool could carry the player to in one direction. */
function landingsOf(
  { grid, reach }: DelveFigures,
  { ground }: Level,
  jump: Jump,
  from: number,
  key: Direction,
): number[] {
  const cells: number[] = [];
  let cell = grid.beside(from, key);
  for (let steps = 1; cell !== undefined && steps <= reach[jump]; steps++) {
    if (jump === "swap" && ground[cell] === WALL) break;
    if (isWalkable(ground[cell])) cells.push(cell);
    cell = grid.beside(cell, key);
  }
  return cells;
}

/** Lowers each cell's count until none is more than one step above a neighbour's. */
function spread({ figures: { grid }, ground }: Level, counts: number[]): number[] {
  const queue = [...grid.cells];
  for (const cell of queue) {
    for (const side of grid.sides[cell]) {
      if (!isWalkable(ground[side]) || counts[side] <= counts[cell] + 1) continue;
      counts[side] = counts[cell] + 1;
      queue.push(side);
    }
  }
  return counts;
}

/**
 * Returns the estimate for a level. It never overestimates, even after a `block`, since a new wall
 * cannot shorten a route.
 */
export function estimateFor(figures: DelveFigures, level: Level): Estimate {
  const tables = new Map<string, readonly number[]>();

  function tableWith(jumps: readonly Jump[]): readonly number[] {
    const known = tables.get(jumps.join());
    if (known) return known;
    const counts = stepsToExit(level);
    for (const jump of jumps) {
      const afterwards = tableWith(jumps.filter((other) => other !== jump));
      for (const cell of figures.grid.cells.filter((cell) => isWalkable(level.ground[cell]))) {
        for (const key of DIRECTIONS) {
          for (const landing of landingsOf(figures, level, jump, cell, key)) {
            counts[cell] = Math.min(counts[cell], 1 + afterwards[landing]);
          }
        }
      }
    }
    tables.set(jumps.join(), jumps.length > 0 ? spread(level, counts) : counts);
    return counts;
  }

  // A search asks at every step, so the table is found by a number, with no list to build.
  const byJumps: (readonly number[])[] = [];
  return (cell, tools) => {
    const index = Number(tools.includes("leap")) + 2 * Number(tools.includes("swap"));
    byJumps[index] ??= tableWith(tools.filter((tool) => tool === "leap" || tool === "swap"));
    return byJumps[index][cell];
  };
}
