/** Decides whether a position makes a puzzle, and if so in which band and how well it hides its proof. */
import type { Entry } from "../entry.ts";
import { effortOf, type Fact, numbersIn } from "../fact.ts";
import { safeTilesOf } from "../placing.ts";
import { type Clue, type Position, sizeOf, unionOf } from "../position.ts";
import { proverOf } from "../proof.ts";
import { type Depth, themesOf } from "./themes.ts";

export interface Candidate {
  readonly entry: Entry;
  readonly depth: Depth;
  readonly themes: readonly string[];
  /** How hard the proof is to find. It is only compared within a band. */
  readonly concealment: number;
}

/** At most this share of the hidden tiles beside a number may be right, so that guessing fails. */
const MAX_SHARE_RIGHT = 1 / 4;

/**
 * What each thing adds to a puzzle's concealment: the effort of following the proof; each shown
 * monster to take from its numbers; each hidden monster and tile that they speak of; each number that
 * could be looked at instead; and each other safe tile that is as easy, which makes one easier to find.
 */
const WEIGHTS = { effort: 2, shown: 0.8, needs: 0.7, tiles: 0.25, decoy: 0.45, otherAnswer: -0.8 };

function choicesOf(clues: readonly Clue[], size: number): Clue[][] {
  if (size === 0) return [[]];
  return clues.flatMap((clue, at) =>
    choicesOf(clues.slice(at + 1), size - 1).map((rest) => [clue, ...rest])
  );
}

/** Returns every set of `size` numbers that proves a tile safe, if no smaller set does. */
function provingSets({ numbers }: Position, size: number): Clue[][] {
  const isJoined = (set: readonly Clue[]): boolean =>
    size === 1 || set.every((a) => set.some((b) => a !== b && a.tiles & b.tiles));
  return choicesOf(numbers, size).filter((set) => isJoined(set) && safeTilesOf(set) !== 0);
}

function concealmentOf({ numbers }: Position, proofs: readonly Fact[]): number {
  const [used, effort] = [numbersIn(proofs[0]), effortOf(proofs[0])];
  const sum = (part: "shown" | "needs"): number => used.reduce((all, clue) => all + clue[part], 0);
  const otherAnswers = proofs.filter((proof) => effortOf(proof) <= effort).length - 1;
  return WEIGHTS.effort * effort + WEIGHTS.shown * sum("shown") + WEIGHTS.needs * sum("needs") +
    WEIGHTS.tiles * sizeOf(unionOf(used)) + WEIGHTS.decoy * (numbers.length - used.length) +
    WEIGHTS.otherAnswer * otherAnswers;
}

/** Returns each safe tile with its proof, easiest first, unless one of them cannot be explained. */
function proveAll(
  position: Position,
  cells: readonly number[],
): { cell: number; numbers: number[]; proof: Fact }[] | undefined {
  const prove = proverOf(position.numbers, position.count);
  const proved = [];
  for (const cell of cells) {
    const tile = position.tilesOf([cell]);
    const draft = prove(tile);
    if (!draft) return undefined;
    // A player is shown the proof that is found from the numbers in the bank, so that one is judged.
    const needed = position.numbers.filter((clue) => numbersIn(draft).includes(clue));
    const proof = proverOf(needed, position.count)(tile);
    if (!proof) return undefined;
    proved.push({ cell, numbers: needed.map((clue) => clue.cell!), proof });
  }
  return proved.sort((a, b) => effortOf(a.proof) - effortOf(b.proof));
}

/** Returns the puzzle that a position makes, if it makes one of a depth that is wanted. */
export function appraise(
  position: Position,
  isWanted: (depth: Depth) => boolean,
): Candidate | undefined {
  const { numbers, count, view } = position;
  if (count.needs === 0 || (!isWanted(1) && numbers.some(({ needs }) => needs === 0))) return;
  const safe = safeTilesOf([...numbers, count]);
  if (safe === 0 || sizeOf(safe) > MAX_SHARE_RIGHT * sizeOf(unionOf(numbers))) return;

  // If the count proved some tiles and numbers alone proved others, the band would be in doubt.
  const byNumbers = safeTilesOf(numbers);
  if (byNumbers !== 0 && byNumbers !== safe) return;
  const depth: Depth = byNumbers === 0
    ? "count"
    : ([1, 2, 3] as const).find((size) => provingSets(position, size).length > 0) ?? 4;
  if (!isWanted(depth)) return;
  const hasShortCut = depth !== "count" &&
    choicesOf(numbers, depth - 1).some((set) => safeTilesOf([...set, count]) !== 0);
  const proved = hasShortCut ? undefined : proveAll(position, position.cellsOf(safe));
  if (!proved) return;

  const proofs = proved.map(({ proof }) => proof);
  if (depth !== "count" && Math.min(4, numbersIn(proofs[0]).length) !== depth) return;
  return {
    entry: { ...view, safe: proved },
    depth,
    themes: themesOf(position, depth, depth === 2 ? provingSets(position, 2) : [], proofs[0]),
    concealment: concealmentOf(position, proofs),
  };
}
