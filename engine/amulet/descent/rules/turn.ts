/** Simulates one move and the monsters' reply. The rules, the solver and the coach all use this. */
import type { Direction } from "../../../grid.ts";
import { act } from "../../levels/monsters.ts";
import { type Level, type Monster, type Position, WALL } from "../../levels/level.ts";

/** The position after a move, with what happened during the move. */
export interface Turn extends Position {
  /** The monster that the move hit, as it was before the hit. */
  readonly struck?: Monster;
  /** The monsters that bit or shot the player, each for 1 hp. */
  readonly attackers: readonly Monster[];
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
