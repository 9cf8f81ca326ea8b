/**
 * Prepares clues for counting: groups the cells that the same clues cover, and orders the groups.
 */
import type { Clue } from "./position.ts";

/** Cells that are covered by exactly the same clues. `clues` has the indexes of those clues. */
export interface Group {
  readonly cells: number[];
  readonly clues: readonly number[];
}

function mergeCells(clues: readonly Clue[]): Group[] {
  const cluesOfCell = new Map<number, number[]>();
  clues.forEach((clue, index) => {
    for (const cell of clue.cells) {
      const known = cluesOfCell.get(cell);
      if (known) known.push(index);
      else cluesOfCell.set(cell, [index]);
    }
  });
  const groups = new Map<string, Group>();
  for (const [cell, indexes] of cluesOfCell) {
    const key = String.fromCharCode(...indexes);
    const group = groups.get(key);
    if (group) group.cells.push(cell);
    else groups.set(key, { cells: [cell], clues: indexes });
  }
  return [...groups.values()];
}

/**
 * Returns the groups in an order that keeps few clues partly filled at a time, because the cost of
 * counting grows exponentially with that number. The order is greedy: it always finishes the clue
 * that starts the fewest other clues.
 */
export function groupCells(clues: readonly Clue[]): Group[] {
  const waiting: Group[][] = clues.map(() => []);
  for (const group of mergeCells(clues)) for (const clue of group.clues) waiting[clue].push(group);

  const begun = new Uint8Array(clues.length);
  const counted = new Int32Array(clues.length);
  let visit = 0;
  function costOf(clue: number): number {
    let cost = waiting[clue].length / 16;
    visit++;
    for (const group of waiting[clue]) {
      for (const other of group.clues) {
        if (!begun[other] && counted[other] !== visit) cost++;
        counted[other] = visit;
      }
    }
    return cost;
  }

  const ordered: Group[] = [];
  let unfinished = clues.map((_, clue) => clue);
  while (unfinished.length > 0) {
    const open = unfinished.filter((clue) => begun[clue]);
    let [best, lowest] = [0, Infinity];
    for (const clue of open.length > 0 ? open : unfinished) {
      const cost = costOf(clue);
      if (cost < lowest) [best, lowest] = [clue, cost];
    }
    for (const group of waiting[best]) {
      ordered.push(group);
      for (const clue of group.clues) {
        begun[clue] = 1;
        waiting[clue] = waiting[clue].filter((other) => other !== group);
      }
    }
    unfinished = unfinished.filter((clue) => waiting[clue].length > 0);
  }
  return ordered;
}
