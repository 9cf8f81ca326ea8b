/** The picture and the classes with which each glyph of a dungeon or a vault is drawn. */
import type { TileKind } from "../../engine/dungeon/rules/state.ts";

export const NUMBERS = "012345678";

/**
 * Returns the name of the picture for a kind of tile. A tile with no such picture shows its letter.
 */
export function pictureOf({ name }: TileKind): string {
  return name.replaceAll(" ", "-");
}

/** Returns the classes of each glyph's tile, on a floor that holds the given kinds of tile. */
export function classesOf(tiles: readonly TileKind[]): Record<string, string> {
  // All hidden tiles have the same HTML, with no class, so the markup cannot reveal what they hold.
  return Object.fromEntries([
    ["?", ""],
    ["F", "flag p-flag"],
    ["@", "me p-hero"],
    ...[...NUMBERS].map((digit) => [digit, `n${digit}`]),
    ...tiles.map((tile) => [tile.glyph, `tile p-${pictureOf(tile)}`]),
  ]);
}
