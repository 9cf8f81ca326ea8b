/**
 * Computes the probability of a monster on every hidden tile. No rule depends on the result. Bots
 * outside this repository import this path, so the path and its names must keep working.
 */
import { Budget } from "./budget.ts";
import { type Count, countPlacings, type Totals } from "./count.ts";
import { settleObvious } from "./obvious.ts";
import type { Clue, Position } from "./position.ts";

/** The budget for an exact count. A position that needs more steps is estimated instead. */
const SOLVE_STEPS = 60_000;

const ESTIMATE_ROUNDS = 20;
/** Estimates stay this far from 0 and 1, so that an estimate never claims certainty. */
const ESTIMATE_MARGIN = 0.01;

export interface Solution {
  /** The chance of a monster on each hidden cell. 0 and 1 are always proved. */
  readonly risks: ReadonlyMap<number, number>;
  /** False if the probabilities between 0 and 1 are estimates. */
  readonly exact: boolean;
}

/**
 * Estimates by iterative scaling: starts each cell at the average, then repeatedly rescales each
 * clue's cells to fit the clue.
 */
function estimate(clues: readonly Clue[], totals: Totals): Count {
  const clamp = (risk: number): number =>
    Math.min(1 - ESTIMATE_MARGIN, Math.max(ESTIMATE_MARGIN, risk));
  const average = clamp(totals.monsters / totals.cells);
  const risks = new Map(clues.flatMap(({ cells }) => cells.map((cell) => [cell, average])));
  const sum = (cells: Iterable<number>): number =>
    [...cells].reduce((total, cell) => total + risks.get(cell)!, 0);
  for (let round = 0; round < ESTIMATE_ROUNDS; round++) {
    for (const { cells, min, max } of clues) {
      const scale = Math.min(max, Math.max(min, sum(cells))) / sum(cells);
      for (const cell of cells) risks.set(cell, clamp(risks.get(cell)! * scale));
    }
  }
  const elsewhere = (totals.monsters - sum(risks.keys())) / (totals.cells - risks.size);
  return { risks, elsewhere: clamp(elsewhere) };
}

/**
 * Returns each hidden cell's probability of a monster: exact within the budget, and otherwise
 * estimated.
 */
export function solve(position: Position, steps: number = SOLVE_STEPS): Solution {
  const risks = new Map<number, number>();
  const clues = settleObvious(position.clues, risks);
  let { monsters } = position;
  for (const risk of risks.values()) monsters -= risk;
  const totals = { cells: position.hidden.length - risks.size, monsters };

  const counted = countPlacings(clues, totals, new Budget(steps));
  const count = counted ?? estimate(clues, totals);
  for (const cell of position.hidden) {
    if (!risks.has(cell)) risks.set(cell, count.risks.get(cell) ?? count.elsewhere);
  }
  return { risks, exact: counted !== undefined };
}
