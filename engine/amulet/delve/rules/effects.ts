/** What each of the player's actions does, before the monsters answer. */
import type { Direction } from "../../../grid.ts";
import {
  CHASM,
  FLOOR,
  isWalkable,
  type Level,
  type Monster,
  type Position,
  stepsToExit,
  WALL,
} from "../../levels/level.ts";
import { isTaken } from "../../levels/monsters.ts";
import type { Action, Tool } from "./actions.ts";
import type { DelveFigures } from "./figures.ts";

/** A position of the delve. It includes the level, since `block` changes the ground. */
export interface DelvePosition extends Position {
  readonly level: Level;
  /** The tools that the player holds and has not yet used on this level. */
  readonly tools: readonly Tool[];
}

/** What an action does to one monster. */
export interface Hit {
  /** The monster, as it was before the action. */
  readonly monster: Monster;
  readonly blows: number;
  /** Where the action leaves it. */
  readonly cell: number;
  /** Set if it was shoved into a chasm, which kills it. */
  readonly fell?: boolean;
}

export interface Effect {
  /** Where the action leaves the player. */
  readonly at: number;
  readonly hits: readonly Hit[];
  /** Set if the action changed the ground. */
  readonly level?: Level;
}

/** Why an action cannot be taken. */
export type Obstacle =
  | "wall"
  | "chasm"
  | "no-landing"
  | "nothing-to-shove"
  | "nothing-to-hit"
  | "nothing-to-swap"
  | "no-room"
  | "cuts-floor";

type Result = Effect | Obstacle;

const NO_HITS: readonly Hit[] = [];

export function isKilled({ monster, blows, fell }: Hit): boolean {
  return fell === true || blows >= monster.blows;
}

function monsterOn({ monsters }: Position, cell: number | undefined): Monster | undefined {
  return monsters.find((monster) => monster.cell === cell);
}

/** Returns the cell that is `steps` tiles from the player, or undefined if that is off the grid. */
export function cellTowards(
  { level, at }: DelvePosition,
  key: Direction,
  steps: number,
): number | undefined {
  let cell: number | undefined = at;
  for (let step = 0; step < steps && cell !== undefined; step++) {
    cell = level.figures.grid.beside(cell, key);
  }
  return cell;
}

/** Returns the first monster in a line from the player, unless a wall comes before it. */
function firstInLine(from: DelvePosition, key: Direction, reach: number): Monster | undefined {
  for (let steps = 1; steps <= reach; steps++) {
    const cell = cellTowards(from, key, steps);
    const monster = monsterOn(from, cell);
    if (monster || cell === undefined || from.level.ground[cell] === WALL) return monster;
  }
  return undefined;
}

function stepOrStrike(from: DelvePosition, key: Direction): Result {
  const cell = cellTowards(from, key, 1);
  if (cell === undefined) return "wall";
  const monster = monsterOn(from, cell);
  if (monster) return { at: from.at, hits: [{ monster, blows: 1, cell }] };
  const tile = from.level.ground[cell];
  return tile === WALL ? "wall" : tile === CHASM ? "chasm" : { at: cell, hits: NO_HITS };
}

function leap({ reach }: DelveFigures, from: DelvePosition, key: Direction): Result {
  const cell = cellTowards(from, key, reach.leap);
  const canLand = cell !== undefined && isWalkable(from.level.ground[cell]) &&
    !isTaken(from.monsters, cell);
  return canLand ? { at: cell, hits: NO_HITS } : "no-landing";
}

/** Slides a shoved monster as far as it goes. Returns its hit, and that of any monster that stops it. */
function slide(from: DelvePosition, monster: Monster, key: Direction): Hit[] {
  const { figures: { grid, kinds }, ground, exit } = from.level;
  for (let cell = monster.cell;;) {
    const next = grid.beside(cell, key);
    const stopper = monsterOn(from, next);
    if (stopper) return [{ monster, blows: 1, cell }, { monster: stopper, blows: 1, cell: next! }];
    if (next === undefined || next === exit || ground[next] === WALL) {
      return [{ monster, blows: 1, cell }];
    }
    if (ground[next] === CHASM && !kinds[monster.glyph].passesWalls) {
      return [{ monster, blows: 1, cell: next, fell: true }];
    }
    cell = next;
  }
}

function shove(from: DelvePosition, key: Direction): Result {
  const monster = monsterOn(from, cellTowards(from, key, 1));
  if (!monster) return "nothing-to-shove";
  const hits = slide(from, monster, key);
  const hasLeft = hits[0].cell !== monster.cell || isKilled(hits[0]);
  return {
    at: hasLeft && from.level.ground[monster.cell] === FLOOR ? monster.cell : from.at,
    hits,
  };
}

function throwAt({ reach, throwBlows }: DelveFigures, from: DelvePosition, key: Direction): Result {
  const monster = firstInLine(from, key, reach.throw);
  if (!monster) return "nothing-to-hit";
  return { at: from.at, hits: [{ monster, blows: throwBlows, cell: monster.cell }] };
}

function swap({ reach }: DelveFigures, from: DelvePosition, key: Direction): Result {
  const monster = firstInLine(from, key, reach.swap);
  if (!monster || from.level.ground[monster.cell] !== FLOOR) return "nothing-to-swap";
  return { at: monster.cell, hits: [{ monster, blows: 1, cell: from.at }] };
}

/** Returns whether every tile that the player could stand on is joined to the exit. */
export function isConnected(level: Level): boolean {
  return stepsToExit(level).every((steps, cell) =>
    steps < Infinity || !isWalkable(level.ground[cell])
  );
}

/** A search tries the same walls from many positions, so each level's are worked out only once. */
const WALLED = new WeakMap<Level, (Level | "cuts-floor")[]>();

function withWall(level: Level, cell: number): Level | "cuts-floor" {
  if (!WALLED.has(level)) WALLED.set(level, []);
  const known = WALLED.get(level)!;
  if (!known[cell]) {
    const walled = { ...level, ground: [...level.ground].with(cell, WALL).join("") };
    known[cell] = isConnected(walled) ? walled : "cuts-floor";
  }
  return known[cell];
}

function block(from: DelvePosition, key: Direction): Result {
  const cell = cellTowards(from, key, 1);
  if (cell === undefined || from.level.ground[cell] !== FLOOR || isTaken(from.monsters, cell)) {
    return "no-room";
  }
  const level = withWall(from.level, cell);
  return typeof level === "string" ? level : { at: from.at, hits: NO_HITS, level };
}

/** Returns what an action does, or why it cannot be taken. It assumes that the player has the tool. */
export function effectOf(figures: DelveFigures, from: DelvePosition, action: Action): Result {
  switch (action.tool) {
    case null:
      return stepOrStrike(from, action.key);
    case "guard":
      return { at: from.at, hits: NO_HITS };
    case "leap":
      return leap(figures, from, action.key);
    case "shove":
      return shove(from, action.key);
    case "throw":
      return throwAt(figures, from, action.key);
    case "swap":
      return swap(figures, from, action.key);
    case "block":
      return block(from, action.key);
  }
}
