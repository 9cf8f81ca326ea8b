/** Finds the proof of a safe tile that is easiest to follow. */
import { effortOf, type Fact } from "./fact.ts";
import { factsFrom, factsFromCount, MAX_EFFORT } from "./groups.ts";
import type { Clue, Tiles } from "./position.ts";
import { refute } from "./suppose.ts";

function easiest(proofs: readonly Fact[], tile: Tiles): Fact | undefined {
  return proofs.filter(({ tiles, monsters }) => monsters === 0 && tiles & tile)
    .map((proof) => ({ proof, effort: effortOf(proof) }))
    .filter(({ effort }) => effort <= MAX_EFFORT)
    .sort((a, b) => a.effort - b.effort)[0]?.proof;
}

/**
 * Returns a function that gives the last fact of a tile's proof, or undefined if it finds none that
 * a person would follow. It turns to the count only if the numbers are not enough.
 */
export function proverOf(numbers: readonly Clue[], count: Clue): (tile: Tiles) => Fact | undefined {
  const known = factsFrom(numbers);
  let byCount: Fact[] | undefined;
  return (tile) => {
    const clash = refute(numbers, tile);
    return easiest(clash ? [...known, clash] : known, tile) ??
      easiest(byCount ??= factsFromCount(count, known), tile);
  };
}
