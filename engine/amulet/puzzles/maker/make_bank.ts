/** Fills every grade of the delve's bank with a varied choice of puzzles. */
import { EVERY_GRADE } from "../../../puzzles/figures.ts";
import type { Rng } from "../../../rng.ts";
import type { DelveFigures } from "../../delve/rules/figures.ts";
import { drawPosition, mirrored, type Tactic, writeTactic } from "../tactic.ts";
import { findCandidate, randomTerrain } from "./candidates.ts";
import { openingOf, themesOf } from "./themes.ts";

/** How many positions are tried on one terrain. It yields one puzzle at most, so no two look alike. */
const TRIES_PER_TERRAIN = 40;

/**
 * The largest share of a grade that may have each trait. Without these, the tools that carry the
 * player would crowd out the rest, and a step towards the stairs would too often be right.
 */
const MOST_OF_A_GRADE: Readonly<Record<string, number>> = {
  "opens: advance": 0.2,
  "opens: tool": 0.6,
  "footwork": 0.12,
  "leap": 0.7,
  "swap": 0.7,
  "shove": 0.7,
};

interface Entry {
  readonly line: string;
  readonly traits: readonly string[];
}

function lookOf(tactic: Tactic): string {
  return [tactic, mirrored(tactic)].map(({ start }) => drawPosition(start)).sort()[0];
}

/** Returns the lines of a bank with `size` puzzles in each grade. `onFilled` is told of progress. */
export function makeBank(
  figures: DelveFigures,
  size: number,
  rng: Rng,
  onFilled: (grade: number) => void,
): string[] {
  const grades = EVERY_GRADE.map((): Entry[] => []);
  const looks = new Set<string>();

  function hasRoom(entries: readonly Entry[], traits: readonly string[]): boolean {
    return entries.length < size &&
      traits.every((trait) =>
        entries.filter((entry) => entry.traits.includes(trait)).length <
          size * (MOST_OF_A_GRADE[trait] ?? 1)
      );
  }

  function addOne(aim: number): void {
    const terrain = randomTerrain(figures, aim, rng);
    for (let tries = 0; tries < TRIES_PER_TERRAIN; tries++) {
      const found = findCandidate(figures, terrain, aim, rng);
      if (!found || looks.has(lookOf(found))) continue;
      const [themes, entries] = [themesOf(figures, found), grades[found.grade - 1]];
      const traits = [...themes, `opens: ${openingOf(figures, found)}`];
      if (themes.length === 0 || !hasRoom(entries, traits)) continue;
      entries.push({ line: `${found.grade} ${themes} ${writeTactic(found)}`, traits });
      looks.add(lookOf(found));
      return;
    }
  }

  // Aiming at a high grade often yields a lower one, so the highest are filled first.
  for (const grade of EVERY_GRADE.toReversed()) {
    while (grades[grade - 1].length < size) addOne(grade);
    onFilled(grade);
  }
  return grades.flat().map(({ line }) => line);
}
