/** The chance of a monster on every hidden tile. */
import { Budget } from "./budget.ts";
import { type Count, countPlacings, type Totals } from "./count.ts";
import type { Clue, Position } from "./position.ts";

/** The steps that one position may take before its figures are estimated. */
const SOLVE_STEPS = 60_000;

const ESTIMATE_ROUNDS = 20;
/** An estimate never claims to be certain. */
const ESTIMATE_MARGIN = 0.01;

export interface Solution {
  /** The chance of a monster on each hidden cell. 0 and 1 are always proved. */
  readonly risks: ReadonlyMap<number, number>;
  /** False where the other chances are estimates. */
  readonly exact: boolean;
}

/** Settles into `risks` what one clue at a time decides, and gives what is left of the clues. */
function settleObvious(clues: readonly Clue[], risks: Map<number, number>): readonly Clue[] {
  for (let settled = -1; settled !== risks.size;) {
    settled = risks.size;
    const open: Clue[] = [];
    for (const clue of clues) {
      const cells: number[] = [];
      let found = 0;
      for (const cell of clue.cells) {
        const risk = risks.get(cell);
        if (risk === undefined) cells.push(cell);
        else found += risk;
      }
      const [min, max] = [clue.min - found, Math.min(cells.length, clue.max - found)];
      if (max === 0 || min === cells.length) {
        for (const cell of cells) risks.set(cell, max ? 1 : 0);
      } else if (min > 0 || max < cells.length) open.push({ source: clue.source, cells, min, max });
    }
    clues = open;
  }
  return clues;
}

/** Starts every cell at the average, and scales the cells of each clue in turn until they fit it. */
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
