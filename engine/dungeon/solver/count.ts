/**
 * Counts the placings of monsters that fit a set of clues, by dynamic programming. A placing says
 * which hidden cells hold a monster.
 *
 * Groups of cells are filled one at a time. Partial placings that give the unfinished clues the
 * same sums can be completed in the same ways, so they merge into one node. A node records how many
 * partial placings reach it with each total of monsters. A forward pass and a backward pass then
 * give, for each group, the weight of the placings that put a monster on one of its cells.
 */
import type { Budget } from "./budget.ts";
import { type Group, groupCells } from "./groups.ts";
import type { Clue } from "./position.ts";

interface Node {
  /** The monsters placed so far under each unfinished clue. */
  readonly sums: readonly number[];
  /** The fewest and the most monsters with which any placing reaches this node. */
  fewest: number;
  most: number;
  /**
   * The weight for a total of monsters is at this offset plus the total, in the arrays of weights.
   */
  offset: number;
}

interface Edge {
  readonly from: Node;
  readonly to: Node;
  readonly monsters: number;
}

/** The number of hidden cells and hidden monsters on the whole floor. */
export interface Totals {
  readonly cells: number;
  readonly monsters: number;
}

export interface Count {
  /**
   * The probability of a monster on each cell that a clue covers. A certainty is exactly 0 or 1.
   */
  readonly risks: ReadonlyMap<number, number>;
  /** The probability of a monster on a cell that no clue covers. */
  readonly elsewhere: number;
}

const PASCAL: number[][] = [[1]];

/** Returns the binomial coefficient, extending the cached Pascal's triangle as needed. */
function choose(n: number, k: number): number {
  for (let row = PASCAL.length; row <= n; row++) {
    const above = PASCAL[row - 1];
    PASCAL.push([...above.map((value, at) => value + (above[at - 1] ?? 0)), 1]);
  }
  return k < 0 || k > n ? 0 : PASCAL[n][k];
}

/**
 * Returns the nodes after each group and the edges into them, or undefined if the budget runs out.
 */
function buildLayers(
  clues: readonly Clue[],
  groups: readonly Group[],
  budget: Budget,
): { nodes: Node[][]; edges: Edge[][] } | undefined {
  const nodes: Node[][] = [[{ sums: [], fewest: 0, most: 0, offset: 0 }]];
  const edges: Edge[][] = [];
  const room = clues.map((clue) => clue.cells.length);
  let open: number[] = [];

  for (const group of groups) {
    for (const clue of group.clues) room[clue] -= group.cells.length;
    const before = open;
    open = [...new Set([...before, ...group.clues])].filter((clue) => room[clue] > 0);
    const touched = group.clues.map((clue) => before.indexOf(clue));
    const carried = open.map((clue) => before.indexOf(clue));
    const grows = open.map((clue) => group.clues.includes(clue));
    // Once a clue of "3 or more" has its minimum, all larger sums are equivalent.
    const caps = open.map((clue) => clues[clue].min < clues[clue].max ? clues[clue].min : Infinity);

    const layer = new Map<string, Node>();
    const into: Edge[] = [];
    for (const from of nodes[nodes.length - 1]) {
      let [least, greatest] = [0, group.cells.length];
      for (let index = 0; index < touched.length; index++) {
        const clue = group.clues[index];
        const sum = touched[index] < 0 ? 0 : from.sums[touched[index]];
        least = Math.max(least, clues[clue].min - sum - room[clue]);
        greatest = Math.min(greatest, clues[clue].max - sum);
      }
      for (let monsters = least; monsters <= greatest; monsters++) {
        if (!budget.spend(1)) return undefined;
        const sums = carried.map((slot, index) =>
          Math.min(caps[index], (slot < 0 ? 0 : from.sums[slot]) + (grows[index] ? monsters : 0))
        );
        const key = String.fromCharCode.apply(null, sums);
        let to = layer.get(key);
        if (!to) layer.set(key, to = { sums, fewest: Infinity, most: 0, offset: 0 });
        to.fewest = Math.min(to.fewest, from.fewest + monsters);
        to.most = Math.max(to.most, from.most + monsters);
        into.push({ from, to, monsters });
      }
    }
    nodes.push([...layer.values()]);
    edges.push(into);
  }
  return { nodes, edges };
}

/**
 * Returns each cell's probability of a monster, treating every placing that fits as equally likely.
 * Without `totals` the floor's monster count is ignored, so only the results of 0 and 1 are
 * reliable. Returns undefined if the budget runs out.
 */
export function countPlacings(
  clues: readonly Clue[],
  totals: Totals | null,
  budget: Budget,
): Count | undefined {
  const groups = groupCells(clues);
  const layers = budget.spend(groups.length) && buildLayers(clues, groups, budget);
  if (!layers) return undefined;

  let size = 0;
  for (const layer of layers.nodes) {
    for (const node of layer) {
      node.offset = size - node.fewest;
      size += node.most - node.fewest + 1;
    }
  }
  const reaching = new Float64Array(size);
  const finishing = new Float64Array(size);

  reaching[0] = 1;
  layers.edges.forEach((edges, index) => {
    for (const { from, to, monsters } of edges) {
      const ways = choose(groups[index].cells.length, monsters);
      for (let total = from.fewest; total <= from.most; total++) {
        reaching[to.offset + total + monsters] += reaching[from.offset + total] * ways;
      }
    }
  });

  // Whatever monsters the clues leave over are spread among the cells that no clue touches.
  const loose = totals ? groups.reduce((rest, { cells }) => rest - cells.length, totals.cells) : 0;
  let [looseMonster, looseSafe] = [0, 0];
  for (const end of layers.nodes[groups.length]) {
    for (let total = end.fewest; total <= end.most; total++) {
      const over = totals ? totals.monsters - total : 0;
      finishing[end.offset + total] = choose(loose, over);
      const weight = reaching[end.offset + total] * finishing[end.offset + total];
      looseMonster += weight * over;
      looseSafe += weight * (loose - over);
    }
  }

  // The weights for a monster and for no monster are summed separately, so that a certainty is
  // exactly 0 or 1.
  const risks = new Map<number, number>();
  for (let index = groups.length - 1; index >= 0; index--) {
    const { cells } = groups[index];
    let [monster, safe] = [0, 0];
    for (const { from, to, monsters } of layers.edges[index]) {
      const ways = choose(cells.length, monsters);
      let weight = 0;
      for (let total = from.fewest; total <= from.most; total++) {
        const onward = finishing[to.offset + total + monsters] * ways;
        finishing[from.offset + total] += onward;
        weight += reaching[from.offset + total] * onward;
      }
      monster += weight * monsters;
      safe += weight * (cells.length - monsters);
    }
    for (const cell of cells) risks.set(cell, monster / (monster + safe));
  }
  return { risks, elsewhere: looseMonster / (looseMonster + looseSafe) };
}
