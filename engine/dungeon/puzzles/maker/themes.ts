/** Recognises a puzzle's themes. A number counts as what it still needs, after its shown monsters. */
import { type Fact, stepsTo } from "../fact.ts";
import { type Clue, type Position, sizeOf } from "../position.ts";

/** The fewest numbers that prove any tile safe, where 4 stands for four or more; or else the count. */
export type Depth = 1 | 2 | 3 | 4 | "count";

const DEPTH_THEMES: Readonly<Partial<Record<Depth, string>>> = {
  1: "full-number",
  3: "chain-of-three",
  4: "long-chain",
  count: "count",
};

function themeOfPair(pair: readonly Clue[]): string {
  const name = pair.map(({ needs }) => needs).sort().join("-");
  return name === "1-1" || name === "1-2" ? name : "bigger-pair";
}

/** Whether a pair is a 1 beside a 2, with another 1 in line beyond the 2. */
function isInOneTwoOne({ grid, numbers }: Position, pair: readonly Clue[]): boolean {
  if (themeOfPair(pair) !== "1-2") return false;
  const [one, two] = pair.toSorted((a, b) => a.needs - b.needs);
  const [from, to] = [grid.pointOf(one.cell!), grid.pointOf(two.cell!)];
  const beyond = grid.cellAt(2 * to.x - from.x, 2 * to.y - from.y);
  return grid.sides[two.cell!].includes(one.cell!) && sizeOf(two.tiles) === 3 &&
    numbers.some(({ cell, needs }) => cell === beyond && needs === 1);
}

/** Whether a step takes two groups from a number, with the monsters' places known in neither. */
function addsTwoGroups({ clue, uses }: Fact): boolean {
  const groups = uses.filter(({ tiles, monsters }) => monsters > 0 && monsters < sizeOf(tiles));
  return clue?.cell !== null && groups.length === 2;
}

/** `pairs` are the pairs of numbers that prove a tile, and `proof` is that of the easiest tile. */
export function themesOf(
  position: Position,
  depth: Depth,
  pairs: readonly (readonly Clue[])[],
  proof: Fact,
): string[] {
  const isDisguised = pairs.length > 0 &&
    pairs.every((pair) => pair.some(({ shown }) => shown > 0));
  const themes = [
    DEPTH_THEMES[depth],
    ...pairs.map(themeOfPair).sort(),
    pairs.some((pair) => isInOneTwoOne(position, pair)) && "1-2-1",
    isDisguised && "in-disguise",
    stepsTo(proof).some(addsTwoGroups) && "two-groups",
    proof.kind === "clash" && "suppose",
  ];
  return [...new Set(themes.filter((theme) => typeof theme === "string"))];
}
