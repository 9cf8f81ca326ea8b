/** Searches for placings of the monsters that fit some clues. */
import { type Clue, firstOf, sizeOf, type Tiles, unionOf } from "./position.ts";

/** Returns a placing that fits every clue, includes `monsters` and avoids `empty`, if there is one. */
export function findPlacing(
  clues: readonly Clue[],
  monsters: Tiles,
  empty: Tiles = 0,
): Tiles | undefined {
  let [tightest, fewest] = [0, Infinity];
  for (const { tiles, needs } of clues) {
    const open = tiles & ~monsters & ~empty;
    const [room, missing] = [sizeOf(open), needs - sizeOf(tiles & monsters)];
    if (missing < 0 || missing > room) return undefined;
    if (room === 0) continue;
    if (missing === 0) return findPlacing(clues, monsters, empty | open);
    if (missing === room) return findPlacing(clues, monsters | open, empty);
    if (room < fewest) [tightest, fewest] = [open, room];
  }
  if (tightest === 0) return monsters;
  const tile = firstOf(tightest);
  return findPlacing(clues, monsters | tile, empty) ?? findPlacing(clues, monsters, empty | tile);
}

/** Returns the tiles that these clues prove safe. */
export function safeTilesOf(clues: readonly Clue[]): Tiles {
  let [untried, safe] = [unionOf(clues), 0];
  while (untried !== 0) {
    const tile = firstOf(untried);
    const placing = findPlacing(clues, tile, safe);
    if (placing === undefined) safe |= tile;
    untried &= ~(placing ?? tile);
  }
  return safe;
}
