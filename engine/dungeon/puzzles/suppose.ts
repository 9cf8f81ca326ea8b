/** Proves a tile safe by supposing that it holds a monster, and following that until a number fails. */
import type { Fact } from "./fact.ts";
import { type Clue, sizeOf, type Tiles, unionOf } from "./position.ts";

/** Holding a supposition in mind is harder than a plain step. */
const EFFORT_TO_SUPPOSE = 1.5;

/** Returns what one number makes of the tiles that are settled so far, if anything. */
function follow(clue: Clue, settled: readonly Fact[], supposed: Tiles): Fact | undefined {
  const near = settled.filter(({ tiles }) => tiles & clue.tiles);
  const withMonsters = near.filter(({ monsters }) => monsters > 0);
  const empty = near.filter(({ monsters }) => monsters === 0);
  const tiles = clue.tiles & ~unionOf(near);
  const [room, missing] = [sizeOf(tiles), clue.needs - sizeOf(unionOf(withMonsters) & clue.tiles)];
  const step = { clue, bound: "exactly", effort: 1 } as const;
  if (missing < 0 || missing > room) {
    const uses = missing < 0 ? withMonsters : empty;
    return { ...step, kind: "clash", uses, tiles: supposed, monsters: 0 };
  }
  if (near.length === 0 || room === 0 || (missing > 0 && missing < room)) return undefined;
  // Each step cites only monsters or only empty tiles, so it may repeat a tile that is settled.
  const uses = missing === 0 ? withMonsters : empty;
  if (uses.length === 0) return undefined;
  const rest = clue.tiles & ~unionOf(uses);
  return { ...step, kind: "deduce", uses, tiles: rest, monsters: missing && sizeOf(rest) };
}

/** Returns the clash that a monster on `tile` leads to, one number at a time, if there is one. */
export function refute(numbers: readonly Clue[], tile: Tiles): Fact | undefined {
  const settled: Fact[] = [{
    kind: "suppose",
    clue: null,
    uses: [],
    tiles: tile,
    bound: "exactly",
    monsters: 1,
    effort: EFFORT_TO_SUPPOSE,
  }];
  for (;;) {
    const found = numbers.flatMap((clue) => follow(clue, settled, tile) ?? []);
    const clash = found.find(({ kind }) => kind === "clash");
    if (clash || found.length === 0) return clash;
    // One at a time, since two of them may disagree, and the next pass will show that as a clash.
    settled.push(found[0]);
  }
}
