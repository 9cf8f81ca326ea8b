/**
 * Whether a tile is certainly safe. Slips are rules, so this is exact on every position: it has no
 * budget and makes no estimate.
 *
 * It looks for a placing of monsters that fits every number and the count, and has one on the tile.
 * Cells are filled in reading order, and two part-done placings that leave the numbers needing the
 * same are merged.
 *
 * So the vault's 9 columns bound the work, however tangled the position. Say that the row just filled
 * has n numbers. Each can still need from 0 to 3, and the next row's needs follow from this row's other
 * cells, which allows 4^n x 2^(9 - n) placings. But all the needs follow from the cells of this row and
 * the one above, which allows 2^(18 - n). The lesser of the two is never over 8,192.
 */
import { settleObvious } from "../../solver/obvious.ts";
import type { Clue, Position } from "../../solver/position.ts";

/**
 * Part-done placings. A key has a character for each clue, whose code is the monsters that it still
 * needs. Its value has bit n set if some placing of n monsters leaves those needs.
 */
type Placings = Map<string, bigint>;

/** A clue over a cell, by its index, and how many of its cells come after that one. */
type Touch = readonly [clue: number, room: number];

/** The needs once a cell has 0 or 1 monsters, unless that leaves a clue impossible. */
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

/** Every placing that follows from giving one more cell each of these numbers of monsters. */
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

/** Whether exactly `monsters` can lie on `cells` so as to fit the clues, with one on `suspect`. */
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
  // A cell that no clue touches only adds to the count, so those wait until one placing is left.
  const order = cells.toSorted((a, b) =>
    Number(touches.get(a)!.length === 0) - Number(touches.get(b)!.length === 0)
  );
  for (const cell of order) {
    placings = fill(placings, touches.get(cell)!, cell === suspect ? [1] : [0, 1]);
  }
  return [...placings.values()].some((totals) => (totals >> BigInt(monsters) & 1n) === 1n);
}

/** Whether no placing of monsters that fits all that the player sees has one on this hidden cell. */
export function isCertainlySafe(position: Position, cell: number): boolean {
  const settled = new Map<number, number>();
  const clues = settleObvious(position.clues, settled);
  if (settled.has(cell)) return settled.get(cell) === 0;

  let { monsters } = position;
  for (const found of settled.values()) monsters -= found;
  const undecided = position.hidden.filter((other) => !settled.has(other));
  return !canHoldMonster(clues, undecided, monsters, cell);
}
