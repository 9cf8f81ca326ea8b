/** The facts that a proof is made of. Each follows from one clue and from earlier facts. */
import type { Clue, Tiles } from "./position.ts";

export const BOUNDS = ["exactly", "at least", "at most"] as const;
export type Bound = typeof BOUNDS[number];

/**
 * `read` follows from its clue alone, and `deduce` from its clue and earlier facts. `suppose` puts a
 * monster on a tile for the sake of argument. `clash` shows that a clue cannot then be met, so that
 * the tile is safe.
 */
export const STEP_KINDS = ["read", "deduce", "suppose", "clash"] as const;
export type StepKind = typeof STEP_KINDS[number];

/** Says that `tiles` hold exactly, at least or at most so many `monsters`. */
export interface Fact {
  readonly kind: StepKind;
  readonly clue: Clue | null;
  readonly uses: readonly Fact[];
  readonly tiles: Tiles;
  readonly bound: Bound;
  readonly monsters: number;
  /** How much work it is to follow this one step. A plain step is 1. */
  readonly effort: number;
}

function depthOf({ uses }: Fact): number {
  return 1 + Math.max(0, ...uses.map(depthOf));
}

/**
 * Returns a fact and all that it rests on, each after the facts that it uses. The longer line of
 * thought comes first, so that a short one need not be remembered all through it.
 */
export function stepsTo(last: Fact): Fact[] {
  const steps = new Set<Fact>();
  function visit(fact: Fact): void {
    if (steps.has(fact)) return;
    fact.uses.toSorted((a, b) => depthOf(b) - depthOf(a)).forEach(visit);
    steps.add(fact);
  }
  visit(last);
  return [...steps];
}

/** Returns how much work it is to follow the whole proof of a fact. */
export function effortOf(last: Fact): number {
  return stepsTo(last).reduce((sum, { effort }) => sum + effort, 0);
}

/** Returns the numbers that the proof of a fact reads. The count is not one of them. */
export function numbersIn(last: Fact): Clue[] {
  const numbers = stepsTo(last).flatMap(({ clue }) => clue && clue.cell !== null ? [clue] : []);
  return [...new Set(numbers)];
}
