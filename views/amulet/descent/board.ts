/** Draws a level of the descent as tiles. */
import type { DescentFigures } from "../../../engine/amulet/descent/rules/figures.ts";
import type { DescentView } from "../../../engine/amulet/descent/rules/view.ts";
import { findUnhurtRoute } from "../../../engine/amulet/descent/solver/unhurt_route.ts";
import { readView } from "../../../engine/amulet/levels/view.ts";
import { htmlOf, type LevelOptions, markedTiles, offerWalk, type Tile } from "../levels/tiles.ts";
import { hintedRoute } from "./hinted_route.ts";

function markHint(figures: DescentFigures, view: DescentView, tiles: readonly Tile[]): void {
  const { grid } = figures;
  for (const cell of new Set(hintedRoute(figures, view).cells)) tiles[cell].classes.push("route");
  if (view.hint) tiles[grid.beside(grid.cellOf(view), view.hint)!].classes.push("advised");
}

/** Returns the HTML of each cell. Once no monster is left, a tap on the exit walks there. */
export function tilesOf(
  figures: DescentFigures,
  view: DescentView,
  options: LevelOptions = {},
): string[] {
  const tiles = markedTiles(figures, view, options);
  markHint(figures, view, tiles);
  if (options.playing && view.monsters.length === 0) {
    const { level, position } = readView(figures, view);
    const walk = findUnhurtRoute(level, position, tiles.length);
    if (typeof walk !== "string") offerWalk(tiles[level.exit], walk);
  }
  return tiles.map(htmlOf);
}
