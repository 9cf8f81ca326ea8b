/** Finds the fewest numbers that make a tile certain. */
import { counted, listed } from "../../text.ts";
import { Budget } from "./budget.ts";
import { countPlacings, type Totals } from "./count.ts";
import type { Clue, Position } from "./position.ts";

/** The steps allowed for the search for a smallest proof, and again for the trimming before it. */
const PROOF_STEPS = 6_000;

export interface Proof {
  readonly cell: number;
  /** The cells of the numbers. */
  readonly numbers: readonly number[];
  /** The numbers do not suffice without the floor's monster count. */
  readonly usesCount: boolean;
  /** False where the steps ran out: the numbers prove the tile, but fewer might. */
  readonly smallest: boolean;
}

interface Found {
  readonly cell: number;
  readonly clues: readonly Clue[];
}

/** The two ways in which a search can come back empty. */
type NotFound = "none" | "out of steps";

/** The first of `targets` that the clues make certain. */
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
 * Tries every set of clues, by size, up to `largest`. Without the count, a smallest proof touches
 * its tile and hangs together, so no other sets are tried.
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

/** Drops the clues that a proof of `cell` can do without: in large bites first, far ones first. */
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
 * A smallest proof of any one of `targets`, all of which `solve` found certain. The monster count
 * is called on only when the numbers alone prove none of them.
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
  const easy = search(clues, targets, null, 2, new Budget(steps));
  if (typeof easy === "object") return proofOf(easy, false, true);

  const trimming = new Budget(steps);
  const plain = firstProved(clues, targets, null, trimming);
  const cell = typeof plain === "number" ? plain : targets[0];
  const totals = typeof plain === "number"
    ? null
    : { cells: position.hidden.length, monsters: position.monsters };
  const trimmed = { cell, clues: trim(clues, cell, totals, trimming) };
  const smaller = trimmed.clues.length === 0
    ? "none"
    : search(clues, targets, totals, trimmed.clues.length - 1, new Budget(steps));
  const smallest = plain !== "out of steps" && smaller !== "out of steps";
  return proofOf(typeof smaller === "object" ? smaller : trimmed, totals !== null, smallest);
}

/** `the 1 at 2,3 proves it`. Past `mostNamed`, the numbers are only counted. */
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
