/**
 * Finds a proof that a tile is safe or holds a monster. A proof is a set of revealed numbers that
 * together leave only one possibility, and the fewer the better. Proofs are only shown to the
 * player as advice: no rule depends on which proof is found.
 */
import { counted, listed } from "../../text.ts";
import { Budget } from "./budget.ts";
import { countPlacings, type Totals } from "./count.ts";
import type { Clue, Position } from "./position.ts";

/**
 * How many steps each phase of `prove` may take. The phases are a search for a proof of up to two
 * numbers, trimming a larger proof, and a search for one that is smaller still.
 */
const PROOF_STEPS = 6_000;

export interface Proof {
  readonly cell: number;
  /** The cells that show the numbers which the proof uses. */
  readonly numbers: readonly number[];
  /** Whether the proof also needs the floor's monster count. */
  readonly usesCount: boolean;
  /** False if the budget ran out. The proof is still valid, but a smaller one may exist. */
  readonly smallest: boolean;
}

interface Found {
  readonly cell: number;
  readonly clues: readonly Clue[];
}

/** Why a search found no proof. */
type NotFound = "none" | "out of steps";

/** Returns the first of `targets` that the clues make certain. */
function firstProved(
  clues: readonly Clue[],
  targets: readonly number[],
  totals: Totals | null,
  budget: Budget,
): number | NotFound {
  const count = countPlacings(clues, totals, budget);
  if (!count) return "out of steps";
  return targets.find((cell) => [0, 1].includes(count.risks.get(cell) ?? count.elsewhere)) ??
    "none";
}

function overlaps(one: Clue, other: Clue): boolean {
  return one.cells.some((cell) => other.cells.includes(cell));
}

/**
 * Tries sets of clues in order of size, up to `largest`. When the monster count is not used
 * (`totals` is null), a smallest proof has a clue that touches the target, and its other clues are
 * linked to that one through shared cells. So only such sets are tried.
 */
function search(
  clues: readonly Clue[],
  targets: readonly number[],
  totals: Totals | null,
  largest: number,
  budget: Budget,
): Found | NotFound {
  const links: number[][] = [];
  const all = clues.map((_, index) => index);
  const linked = (index: number): number[] =>
    links[index] ??= all.filter((other) => overlaps(clues[index], clues[other]));
  const starts = new Set(
    targets.flatMap((cell) => all.filter((index) => clues[index].cells.includes(cell))),
  );

  let sets: number[][] = [[]];
  for (let size = 0; sets.length > 0; size++) {
    const larger = new Map<string, number[]>();
    for (const set of sets) {
      const chosen = set.map((index) => clues[index]);
      const cell = firstProved(chosen, targets, totals, budget);
      if (cell === "out of steps") return cell;
      if (cell !== "none") return { cell, clues: chosen };
    }
    for (const set of size < largest ? sets : []) {
      for (const next of totals ? all : size === 0 ? starts : new Set(set.flatMap(linked))) {
        if (set.includes(next)) continue;
        if (!budget.spend(1)) return "out of steps";
        const grown = [...set, next].sort((a, b) => a - b);
        larger.set(grown.join(), grown);
      }
    }
    sets = [...larger.values()];
  }
  return "none";
}

/**
 * Removes clues that the proof of `cell` does not need, trying large chunks and distant clues
 * first.
 */
function trim(clues: readonly Clue[], cell: number, totals: Totals | null, budget: Budget): Clue[] {
  const nearFirst = new Set(clues.filter((clue) => clue.cells.includes(cell)));
  for (const clue of nearFirst) {
    for (const other of clues) if (overlaps(clue, other)) nearFirst.add(other);
  }
  let kept = [...(totals ? new Set([...nearFirst, ...clues]) : nearFirst)];
  for (let chunk = Math.ceil(kept.length / 2); chunk > 0; chunk = Math.floor(chunk / 2)) {
    for (let end = kept.length; end > 0; end -= chunk) {
      const fewer = [...kept.slice(0, Math.max(0, end - chunk)), ...kept.slice(end)];
      const proved = firstProved(fewer, [cell], totals, budget);
      if (proved === "out of steps") return kept;
      if (proved !== "none") kept = fewer;
    }
  }
  return kept;
}

/**
 * Returns a smallest proof of any one of `targets`, which must all be certain according to `solve`.
 * The monster count is used only if the numbers alone prove no target.
 */
export function prove(
  position: Position,
  targets: readonly number[],
  steps: number = PROOF_STEPS,
): Proof {
  const { clues } = position;
  const proofOf = (found: Found, usesCount: boolean, smallest: boolean): Proof => {
    const numbers = found.clues.map((clue) => clue.source).sort((a, b) => a - b);
    return { cell: found.cell, numbers, usesCount, smallest };
  };
  const fromOneOrTwo = search(clues, targets, null, 2, new Budget(steps));
  if (typeof fromOneOrTwo === "object") return proofOf(fromOneOrTwo, false, true);

  const trimming = new Budget(steps);
  const byNumbersAlone = firstProved(clues, targets, null, trimming);
  const cell = typeof byNumbersAlone === "number" ? byNumbersAlone : targets[0];
  const totals = typeof byNumbersAlone === "number"
    ? null
    : { cells: position.hidden.length, monsters: position.monsters };
  const trimmed = { cell, clues: trim(clues, cell, totals, trimming) };
  const smaller = trimmed.clues.length === 0
    ? "none"
    : search(clues, targets, totals, trimmed.clues.length - 1, new Budget(steps));
  const smallest = byNumbersAlone !== "out of steps" && smaller !== "out of steps";
  return proofOf(typeof smaller === "object" ? smaller : trimmed, totals !== null, smallest);
}

/**
 * Returns a clause such as `the 1 at 2,3 proves it`. If the proof has more than `mostNamed`
 * numbers, the clause says how many there are instead of listing them.
 */
export function describeProof(
  { grid, shown }: Position,
  { numbers, usesCount }: Proof,
  mostNamed: number,
): string {
  const reasons = numbers.length > mostNamed
    ? [`the ${counted(numbers.length, "lit number")}`]
    : numbers.map((source) => `the ${shown[source]} at ${grid.nameOf(source)}`);
  if (usesCount) reasons.push("the count of monsters left");
  const proves = reasons.length > 1 || numbers.length > 1 ? "prove it together" : "proves it";
  return `${listed(reasons)} ${proves}`;
}
