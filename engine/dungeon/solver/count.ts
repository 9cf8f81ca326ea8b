/**
 * Counts every placing of monsters that fits some clues, without listing them.
 *
 * Groups of cells are filled one after another. Two part-done placings that leave the unfinished
 * clues with the same sums have the same future, so they merge into one node, which keeps how many
 * placings reach it with each total of monsters. A pass forward and a pass back then give, for each
 * group, the weight of the placings that put a monster on one of its cells.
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
  /** Where this node's weights, one for each total from `fewest` to `most`, are kept. */
  offset: number;
}

interface Edge {
  readonly from: Node;
  readonly to: Node;
  readonly monsters: number;
}

/** The hidden cells and monsters of the whole floor, where the count is to be used. */
export interface Totals {
  readonly cells: number;
  readonly monsters: number;
}

export interface Count {
  /** The chance of a monster on each cell under a clue. Exactly 0 or 1 where it is certain. */
  readonly risks: ReadonlyMap<number, number>;
  /** The chance on a cell under no clue. */
  readonly elsewhere: number;
}

const PASCAL: number[][] = [[1]];

function choose(n: number, k: number): number {
  for (let row = PASCAL.length; row <= n; row++) {
    const above = PASCAL[row - 1];
    PASCAL.push([...above.map((value, at) => value + (above[at - 1] ?? 0)), 1]);
  }
  return k < 0 || k > n ? 0 : PASCAL[n][k];
}

/** The nodes after each group and the edges into them, or nothing if the budget runs out. */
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
    // Past its minimum, "3 or more" no longer cares how far past.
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
 * Each cell's chance, with every fitting placing equally likely. Without `totals` only the clues
 * count, which still says truly which cells they make certain. Gives nothing past the budget.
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

  // Monster and safe weights are summed apart, so that a certainty comes out as exactly 0 or 1.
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
