/** Describes a level in words, for screen readers, plain text and the help. */
import type { Glyph } from "../../../engine/amulet/levels/kinds.ts";
import {
  AMULET,
  CHASM,
  type LevelFigures,
  levelOf,
  STAIRS,
  WALL,
} from "../../../engine/amulet/levels/level.ts";
import type { LevelView, SeenMonster } from "../../../engine/amulet/levels/view.ts";
import { DIRECTION_NAMES } from "../../../engine/grid.ts";
import { counted, listed } from "../../../engine/text.ts";
import { describeOffset, describeSides, type SideNames } from "../../components/directions.tsx";
import { capitalised } from "../../format.ts";

const COMPASS: SideNames = { w: "north", a: "west", s: "south", d: "east" };

/** Only a level of this width is drawn upright on a phone that is held upright. */
const UPRIGHT_WIDTH = 16;

/**
 * Returns the names of the four directions. The server cannot tell whether a level is drawn
 * upright, so a level that might be uses compass points, which `scripts/boards/compass.js` rewords
 * if it is. A lesson's level is never upright.
 */
export function sideNamesOf({ grid }: LevelFigures): SideNames {
  return grid.width === UPRIGHT_WIDTH ? COMPASS : DIRECTION_NAMES;
}

const GROUND: Readonly<Record<string, string>> = {
  [WALL]: "wall",
  [CHASM]: "chasm",
  [STAIRS]: "stairs",
  [AMULET]: "amulet",
};

/** Says in one sentence how a kind of monster behaves. */
export function describeBehaviour({ kinds }: LevelFigures, glyph: Glyph): string {
  const { name, blows, actions, passesWalls, range } = kinds[glyph];
  const behaviour = range
    ? `shoots ${range.join(" to ")} tiles in a line, but never beside it`
    : passesWalls
    ? "walks through walls, and can be struck in one"
    : actions > 1
    ? `acts ${actions === 2 ? "twice" : `${actions} times`}, so it can step and bite`
    : blows > 1
    ? `takes ${blows} blows, and loses its turn when struck`
    : "steps towards you, or bites if beside you";
  return `The ${name} ${behaviour}.`;
}

/** Describes the behaviour of each living kind of monster that no earlier level has. */
export function describeNewKinds(
  figures: LevelFigures,
  { level, monsters }: LevelView,
): string {
  const met = figures.levels.slice(0, level - 1).join("");
  const kinds = new Set(monsters.map(({ glyph }) => glyph).filter((glyph) => !met.includes(glyph)));
  return [...kinds].map((glyph) => describeBehaviour(figures, glyph)).join(" ");
}

function offsetOf(figures: LevelFigures, view: LevelView, cell: number): string {
  const { grid } = figures;
  return describeOffset(grid, grid.cellOf(view), cell, sideNamesOf(figures));
}

function nameOf({ kinds }: LevelFigures, { glyph, blows }: SeenMonster): string {
  return `${blows < kinds[glyph].blows ? "hurt " : ""}${kinds[glyph].name}`;
}

/** Says where a monster is from the player, as in `hurt orc 2 east`. */
export function describePosition(
  figures: LevelFigures,
  view: LevelView,
  monster: SeenMonster,
): string {
  return `${nameOf(figures, monster)} ${offsetOf(figures, view, figures.grid.cellOf(monster))}`;
}

function describePositions(figures: LevelFigures, view: LevelView, awake: boolean): string {
  const places = view.monsters.filter((monster) => monster.awake === awake)
    .map((monster) => describePosition(figures, view, monster));
  return places.length === 0 ? "" : `${awake ? "Awake" : "Asleep"}: ${places.join("; ")}.`;
}

export function describeStatus({ levels }: LevelFigures, view: LevelView): string {
  const { level, hp, moves, par, score } = view;
  return `Level ${level} of ${levels.length}, ${hp} hp, ${counted(moves, "move")}, par ${par}, ` +
    `score ${score}.`;
}

/**
 * Describes what the next move depends on: the four sides, the monsters that are awake, and the
 * exit.
 */
export function describeNearby(figures: LevelFigures, view: LevelView): string {
  const { grid } = figures;
  const names = sideNamesOf(figures);
  const { ground, exit } = levelOf(figures, view.ground.join(""));
  const sides = describeSides(grid, grid.cellOf(view), (cell, key) => {
    const monster = view.monsters.find((monster) => grid.cellOf(monster) === cell);
    const thing = monster ? nameOf(figures, monster) : GROUND[ground[cell]] ?? "floor";
    return `${thing}${view.hurts.includes(key) ? ", hurts" : ""}`;
  }, names);
  const offset = offsetOf(figures, view, exit);
  return [
    sides,
    describePositions(figures, view, true),
    offset && `${capitalised(GROUND[ground[exit]])} ${offset}.`,
  ].filter(Boolean).join(" ");
}

/** Says how far to either side of column `from` a row has this tile. It is empty if the row has none. */
function describePlaces(row: string, tile: string, from: number, names: SideNames): string {
  const offsets = [...row].flatMap((glyph, x) => glyph === tile ? [x - from] : []);
  const ahead = offsets.filter((offset) => offset > 0);
  const behind = offsets.filter((offset) => offset < 0).map(Math.abs).reverse();
  return [
    offsets.includes(0) && "level with you",
    ahead.length > 0 && `${listed(ahead.map(String))} ${names.d}`,
    behind.length > 0 && `${listed(behind.map(String))} ${names.a}`,
  ].filter(Boolean).join("; ");
}

/**
 * Describes the sleeping monsters, and then each row's walls and chasms by their distance from the player's
 * column.
 */
export function describeSurroundings(figures: LevelFigures, view: LevelView): string {
  const names = sideNamesOf(figures);
  const rows = view.ground.map((row, y) => {
    const obstacles = [WALL, CHASM].flatMap((tile) => {
      const places = describePlaces(row, tile, view.x, names);
      return places ? `${GROUND[tile]}s ${places}` : [];
    });
    const name = y === view.y
      ? "Your row"
      : `${counted(Math.abs(y - view.y), "row")} ${y < view.y ? names.w : names.s}`;
    return `${name}: ${obstacles.join("; ") || "clear"}.`;
  });
  return [describePositions(figures, view, false), ...rows].filter(Boolean).join(" ");
}
