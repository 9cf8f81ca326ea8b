/** What a monster does in its turn, in the descent and the delve. */
import { across, distance, down, isWalkable, type Level, type Monster, WALL } from "./level.ts";

/** Returns whether a monster stands on a cell. */
export function isTaken(monsters: readonly Monster[], cell: number): boolean {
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
  if (!isWalkable(level.ground[cell]) && !level.figures.kinds[glyph].passesWalls) return false;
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
  const { grid, tieAxis } = level.figures;
  const right = across(grid, monster.cell, at);
  const below = down(grid, monster.cell, at);
  const along = Math.sign(right);
  const over = Math.sign(below) * grid.width;
  const lead = Math.abs(right) - Math.abs(below);
  const triesRowFirst = lead > 0 || (lead === 0 && tieAxis === "row");
  for (const stride of triesRowFirst ? [along, over] : [over, along]) {
    const cell = monster.cell + stride;
    if (stride !== 0 && isOpenTo(level, monsters, monster, cell)) return { ...monster, cell };
  }
  return monster;
}

/**
 * Plays one monster's turn, updating `monsters` in place. Returns whether it wounded the player.
 */
export function act(level: Level, monsters: Monster[], index: number, at: number): boolean {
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
