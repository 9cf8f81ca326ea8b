/** Simulates one move and the monsters' reply. The rules, the solver and the coach all use this. */
import type { Direction } from "../../../grid.ts";
import { across, distance, down, type Level, type Monster, type Position, WALL } from "./level.ts";

/** The position after a move, with what happened during the move. */
export interface Turn extends Position {
  /** The monster that the move hit, as it was before the hit. */
  readonly struck?: Monster;
  /** The monsters that bit or shot the player, each for 1 hp. */
  readonly attackers: readonly Monster[];
}

function isTaken(monsters: readonly Monster[], cell: number): boolean {
  for (const monster of monsters) if (monster.cell === cell) return true;
  return false;
}

/** Returns whether a monster could shoot a player who stood on `target`. */
export function isInLineOfFire(
  { figures: { grid, kinds }, ground }: Level,
  monsters: readonly Monster[],
  { glyph, cell: from }: Monster,
  target: number,
): boolean {
  const { range } = kinds[glyph];
  const steps = distance(grid, from, target);
  if (!range || steps < range[0] || steps > range[1]) return false;
  if (across(grid, from, target) !== 0 && down(grid, from, target) !== 0) return false;
  const stride = (target - from) / steps;
  for (let cell = from + stride; cell !== target; cell += stride) {
    if (ground[cell] === WALL || isTaken(monsters, cell)) return false;
  }
  return true;
}

function isOpenTo(
  level: Level,
  monsters: readonly Monster[],
  { glyph }: Monster,
  cell: number,
): boolean {
  if (level.ground[cell] === WALL && !level.figures.kinds[glyph].passesWalls) return false;
  return cell !== level.exit && !isTaken(monsters, cell);
}

/**
 * Returns the monster after one step towards the player. It tries the axis with the larger gap
 * first, then the other axis, and stays put if both are blocked.
 */
function approach(
  level: Level,
  monsters: readonly Monster[],
  monster: Monster,
  at: number,
): Monster {
  const { grid } = level.figures;
  const right = across(grid, monster.cell, at);
  const below = down(grid, monster.cell, at);
  const along = Math.sign(right);
  const over = Math.sign(below) * grid.width;
  for (const stride of Math.abs(right) >= Math.abs(below) ? [along, over] : [over, along]) {
    const cell = monster.cell + stride;
    if (stride !== 0 && isOpenTo(level, monsters, monster, cell)) return { ...monster, cell };
  }
  return monster;
}

/**
 * Plays one monster's turn, updating `monsters` in place. Returns whether it wounded the player.
 */
function act(level: Level, monsters: Monster[], index: number, at: number): boolean {
  const { grid, kinds, wakingDistance } = level.figures;
  const monster = monsters[index];
  const { actions, range } = kinds[monster.glyph];
  if (range) return isInLineOfFire(level, monsters, monster, at);
  if (!monster.awake) {
    const wakes = distance(grid, monster.cell, at) <= wakingDistance;
    if (wakes) monsters[index] = { ...monster, awake: true };
    return false;
  }
  for (let action = 0; action < actions; action++) {
    if (distance(grid, monsters[index].cell, at) === 1) return true;
    monsters[index] = approach(level, monsters, monsters[index], at);
  }
  return false;
}

/**
 * Plays a key. Returns undefined if the key points off the grid, or at a wall with no monster in
 * it.
 */
export function takeTurn(level: Level, before: Position, key: Direction): Turn | undefined {
  const target = level.figures.grid.beside(before.at, key);
  if (target === undefined) return undefined;
  const struck = before.monsters.find(({ cell }) => cell === target);
  if (!struck && level.ground[target] === WALL) return undefined;

  const at = struck ? before.at : target;
  const monsters = [...before.monsters];
  const attackers: Monster[] = [];
  if (struck) {
    const index = monsters.indexOf(struck);
    if (struck.blows > 1) monsters[index] = { ...struck, blows: struck.blows - 1 };
    else monsters.splice(index, 1);
  }
  for (let index = 0; at !== level.exit && index < monsters.length; index++) {
    const isStruck = struck !== undefined && monsters[index].cell === target && struck.blows > 1;
    if (!isStruck && act(level, monsters, index, at)) attackers.push(monsters[index]);
  }
  return { at, monsters, struck, attackers };
}
