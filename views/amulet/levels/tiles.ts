/** Draws a level as tiles, with the marks that the descent and the delve share. */
import { CHASM, FLOOR, type LevelFigures, WALL } from "../../../engine/amulet/levels/level.ts";
import { isInLineOfFire } from "../../../engine/amulet/levels/monsters.ts";
import { type LevelView, readView } from "../../../engine/amulet/levels/view.ts";
import { isDirection } from "../../../engine/grid.ts";
import { slideClasses, tileHtml } from "../../components/tile_board.tsx";
import { classOf, HURTS, IN_FIRE } from "./glyphs.ts";

/** A tile while its marks are being added. */
export interface Tile {
  glyph: string;
  readonly classes: string[];
  attributes: string;
}

/** Adds classes for each monster's state, and for the offset from which it slides into place. */
function markMonsters(figures: LevelFigures, view: LevelView, tiles: readonly Tile[]): void {
  for (const [index, { glyph, x, y, blows, awake }] of view.monsters.entries()) {
    const { classes } = tiles[figures.grid.cellOf({ x, y })];
    const from = view.last?.from[index] ?? { x, y };
    if (!awake) classes.push("asleep");
    if (figures.kinds[glyph].blows > 1) classes.push(`blows${blows}`);
    if (view.ground[y][x] === WALL) classes.push("walled");
    if (view.ground[y][x] === CHASM) classes.push("chasm");
    classes.push(...slideClasses(from.x - x, from.y - y));
  }
  for (const attacker of view.last?.attackers ?? []) {
    tiles[figures.grid.cellOf(attacker)].classes.push("bit");
  }
}

/** Marks each tile of a chasm that has another above it, since a selector cannot look up a row. */
function markChasms({ grid }: LevelFigures, { ground }: LevelView, tiles: readonly Tile[]): void {
  for (const [cell, { glyph, classes }] of tiles.entries()) {
    const { x, y } = grid.pointOf(cell);
    if (glyph === CHASM && ground[y - 1]?.[x] === CHASM) classes.push("deep");
  }
}

function markDangers(figures: LevelFigures, view: LevelView, tiles: readonly Tile[]): void {
  const { level, position: { at, monsters } } = readView(figures, view);
  const shooters = monsters.filter(({ glyph }) => figures.kinds[glyph].range);
  for (const [cell, tile] of tiles.entries()) {
    if (tile.glyph !== FLOOR) continue;
    if (!shooters.some((shooter) => isInLineOfFire(level, monsters, shooter, cell))) continue;
    tile.glyph = IN_FIRE;
    tile.classes[0] = classOf(figures, IN_FIRE);
  }
  for (const key of view.hurts.filter(isDirection)) {
    const tile = tiles[figures.grid.beside(at, key)!];
    if (tile.glyph === FLOOR) tile.classes.shift();
    if ([FLOOR, IN_FIRE].includes(tile.glyph)) tile.glyph = HURTS;
    tile.classes.push(classOf(figures, HURTS));
  }
}

/** Makes a tap on a distant monster describe how it behaves. */
function explainMonsters(figures: LevelFigures, view: LevelView, tiles: readonly Tile[]): void {
  const { at, monsters } = readView(figures, view).position;
  for (const [index, { cell }] of monsters.entries()) {
    const isBeside = figures.grid.sides[at].includes(cell);
    if (!isBeside) tiles[cell].attributes = ` data-do="?about=${index}" data-relative=""`;
  }
}

/** Makes a tap on the exit's tile play these keys. */
export function offerWalk(exit: Tile, keys: readonly string[]): void {
  exit.attributes = ` data-do="${keys.join("")}" data-relative=""`;
  exit.classes.push("advised");
}

export interface LevelOptions {
  /** Whether the viewer can make a move. */
  readonly playing?: boolean;
  /** The index of the monster that the player has asked about. */
  readonly about?: number;
}

/** Returns each cell's tile, marked with the monsters' states and the dangers. */
export function markedTiles(
  figures: LevelFigures,
  view: LevelView,
  { playing, about }: LevelOptions,
): Tile[] {
  const tiles = [...view.rows.join("")].map((glyph): Tile => (
    { glyph, classes: [classOf(figures, glyph)], attributes: "" }
  ));
  markMonsters(figures, view, tiles);
  markChasms(figures, view, tiles);
  markDangers(figures, view, tiles);
  if (playing) explainMonsters(figures, view, tiles);
  if (about !== undefined) tiles[figures.grid.cellOf(view.monsters[about])].classes.push("asked");
  return tiles;
}

export function htmlOf({ glyph, classes, attributes }: Tile): string {
  return tileHtml(glyph, classes.join(" "), attributes);
}
