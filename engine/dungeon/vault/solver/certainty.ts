/**
 * Decides whether a tile is certainly safe. The answer decides whether a move is penalised as a
 * slip, so it must not change within a version of the rules, and is exact on every position, with
 * no budget and no estimate.
 *
 * The search looks for a placing of monsters that fits every number and the monster count, and has
 * a monster on the tile. Cells are filled in reading order. Partial placings merge if every number
 * still needs the same count of monsters in both.
 *
 * The vault's 9 columns therefore limit the work. Suppose that the row just filled has n numbers.
 * Each can still need from 0 to 3 monsters, and the next row's needs follow from this row's other
 * cells, which allows 4^n x 2^(9 - n) partial placings. All the needs also follow from the cells of
 * this row and the row above, which allows 2^(18 - n). The smaller of the two is never over 8,192.
 */
import { settleObvious } from "../../solver/obvious.ts";
import type { Clue, Position } from "../../solver/position.ts";

/**
 * Merged partial placings. A key has one character for each clue, whose code is the count of
 * monsters that the clue still needs. The value has bit n set if some placing of n monsters leaves
 * those needs.
 */
type Placings = Map<string, bigint>;

/**
 * The index of a clue that covers a cell, and how many of the clue's cells come after that cell.
 */
type Touch = readonly [clue: number, room: number];

/**
 * Returns the needs after a cell gets 0 or 1 monsters, or undefined if a clue becomes impossible.
 */
function needsAfter(
  needs: string,
  touches: readonly Touch[],
  monsters: number,
): string | undefined {
  for (const [clue, room] of touches) {
    const need = needs.charCodeAt(clue) - monsters;
    if (need < 0 || need > room) return undefined;
  }
  if (monsters === 0) return needs;
  for (const [clue] of touches) {
    const need = String.fromCharCode(needs.charCodeAt(clue) - monsters);
    needs = needs.slice(0, clue) + need + needs.slice(clue + 1);
  }
  return needs;
}

/** Extends every partial placing by one cell, trying each count of monsters in `choices`. */
function fill(placings: Placings, touches: readonly Touch[], choices: readonly number[]): Placings {
  const next: Placings = new Map();
  for (const [needs, totals] of placings) {
    for (const monsters of choices) {
      const after = needsAfter(needs, touches, monsters);
      if (after === undefined) continue;
      next.set(after, (next.get(after) ?? 0n) | (monsters === 0 ? totals : totals << 1n));
    }
  }
  return next;
}

/**
 * Returns whether exactly `monsters` monsters can be placed on `cells` to fit the clues, with one
 * on `suspect`.
 */
function canHoldMonster(
  clues: readonly Clue[],
  cells: readonly number[],
  monsters: number,
  suspect: number,
): boolean {
  const touches = new Map(cells.map((cell): [number, Touch[]] => [cell, []]));
  clues.forEach(({ cells }, clue) =>
    cells.forEach((cell, index) => touches.get(cell)!.push([clue, cells.length - 1 - index]))
  );
  let placings: Placings = new Map([[String.fromCharCode(...clues.map(({ min }) => min)), 1n]]);
  // Cells that no clue covers affect only the total, so they are filled last, when all the placings
  // have merged into one.
  const order = cells.toSorted((a, b) =>
    Number(touches.get(a)!.length === 0) - Number(touches.get(b)!.length === 0)
  );
  for (const cell of order) {
    placings = fill(placings, touches.get(cell)!, cell === suspect ? [1] : [0, 1]);
  }
  return [...placings.values()].some((totals) => (totals >> BigInt(monsters) & 1n) === 1n);
}

/** Returns whether this hidden cell is empty in every placing that fits what the player sees. */
export function isCertainlySafe(position: Position, cell: number): boolean {
  const settled = new Map<number, number>();
  const clues = settleObvious(position.clues, settled);
  if (settled.has(cell)) return settled.get(cell) === 0;

  let { monsters } = position;
  for (const found of settled.values()) monsters -= found;
  const undecided = position.hidden.filter((other) => !settled.has(other));
  return !canHoldMonster(clues, undecided, monsters, cell);
}
