/** Draws a level of the descent as tiles, with marks for monsters' states, dangers and hints. */
import type { DescentFigures } from "../../../engine/amulet/descent/rules/figures.ts";
import { FLOOR, WALL } from "../../../engine/amulet/levels/level.ts";
import { findUnhurtRoute } from "../../../engine/amulet/descent/solver/unhurt_route.ts";
import { isInLineOfFire } from "../../../engine/amulet/levels/monsters.ts";
import { readView } from "../../../engine/amulet/levels/view.ts";
import type { DescentView } from "../../../engine/amulet/descent/rules/view.ts";
import { tileHtml } from "../../components/tile_board.tsx";
import { classOf, HURTS, IN_FIRE } from "./glyphs.ts";
import { hintedRoute } from "./hinted_route.ts";
import { describeBehaviour } from "./words.ts";

interface Tile {
  glyph: string;
  readonly classes: string[];
  attributes: string;
}

/** Adds classes for each monster's state, and for the offset from which it slides into place. */
function markMonsters(figures: DescentFigures, view: DescentView, tiles: readonly Tile[]): void {
  for (const [index, { glyph, x, y, blows, awake }] of view.monsters.entries()) {
    const { classes } = tiles[figures.grid.cellOf({ x, y })];
    const from = view.last?.from[index] ?? { x, y };
    if (!awake) classes.push("asleep");
    if (figures.kinds[glyph].blows > 1) classes.push(`blows${blows}`);
    if (view.ground[y][x] === WALL) classes.push("walled");
    if (from.x !== x) classes.push(`x${from.x - x}`);
    if (from.y !== y) classes.push(`y${from.y - y}`);
  }
  for (const attacker of view.last?.attackers ?? []) {
    tiles[figures.grid.cellOf(attacker)].classes.push("bit");
  }
}

function markDangers(figures: DescentFigures, view: DescentView, tiles: readonly Tile[]): void {
  const { level, position: { at, monsters } } = readView(figures, view);
  const shooters = monsters.filter(({ glyph }) => figures.kinds[glyph].range);
  for (const [cell, tile] of tiles.entries()) {
    if (tile.glyph !== FLOOR) continue;
    if (!shooters.some((shooter) => isInLineOfFire(level, monsters, shooter, cell))) continue;
    tile.glyph = IN_FIRE;
    tile.classes.push(classOf(figures, IN_FIRE));
  }
  for (const key of view.hurts) {
    const tile = tiles[figures.grid.beside(at, key)!];
    if ([FLOOR, IN_FIRE].includes(tile.glyph)) tile.glyph = HURTS;
    tile.classes.push(classOf(figures, HURTS));
  }
}

function markHint(figures: DescentFigures, view: DescentView, tiles: readonly Tile[]): void {
  const { grid } = figures;
  for (const cell of new Set(hintedRoute(figures, view).cells)) tiles[cell].classes.push("route");
  if (view.hint) tiles[grid.beside(grid.cellOf(view), view.hint)!].classes.push("advised");
}

/**
 * Makes tiles tappable. A tap on a distant monster describes how it behaves. Once no monster is
 * left, a tap on the exit walks there.
 */
function addActions(figures: DescentFigures, view: DescentView, tiles: readonly Tile[]): void {
  const { level, position } = readView(figures, view);
  for (const [index, { glyph, cell }] of position.monsters.entries()) {
    const isBeside = figures.grid.sides[position.at].includes(cell);
    tiles[cell].attributes = ` title="${describeBehaviour(figures, glyph)}"` +
      (isBeside ? "" : ` data-do="?about=${index}" data-relative=""`);
  }
  if (position.monsters.length > 0) return;
  const walk = findUnhurtRoute(level, position, tiles.length);
  if (typeof walk === "string") return;
  tiles[level.exit].attributes = ` data-do="${walk.join("")}" data-relative=""`;
  tiles[level.exit].classes.push("advised");
}

export interface LevelOptions {
  /** Whether the viewer can make a move. */
  readonly playing?: boolean;
  /** The index of the monster that the player has asked about. */
  readonly about?: number;
}

/** Returns the HTML of each cell of the level. */
export function tilesOf(
  figures: DescentFigures,
  view: DescentView,
  { playing, about }: LevelOptions = {},
): string[] {
  const tiles = [...view.rows.join("")].map((glyph): Tile => (
    { glyph, classes: [classOf(figures, glyph)], attributes: "" }
  ));
  markMonsters(figures, view, tiles);
  markDangers(figures, view, tiles);
  markHint(figures, view, tiles);
  if (playing) addActions(figures, view, tiles);
  if (about !== undefined) tiles[figures.grid.cellOf(view.monsters[about])].classes.push("asked");
  return tiles.map(({ glyph, classes, attributes }) =>
    tileHtml(glyph, classes.join(" "), attributes)
  );
}
