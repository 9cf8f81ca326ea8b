/** The four directions of a grid game, as buttons and in words. */
import type { Child } from "hono/jsx";
import { type Direction, DIRECTION_NAMES, DIRECTIONS, type Grid } from "../../engine/grid.ts";
import { capitalised } from "../format.ts";

/** The words for the directions of the moves w, a, s and d. */
export type SideNames = Readonly<Record<Direction, string>>;

/**
 * Draws the four step buttons. `data-keys` lists the moves that the up, left, down and right keys
 * send.
 */
export function Pad({ names = DIRECTION_NAMES }: { names?: SideNames } = {}): Child {
  return (
    <div class="pad" data-keys={DIRECTIONS.join("")}>
      {DIRECTIONS.map((key) => (
        <>
          <button type="submit" name="moves" value={key}>{capitalised(names[key])}</button>
          {" "}
        </>
      ))}
    </div>
  );
}

/** Describes the four cells beside `at`, as in `Up 2. Left wall. Down hidden. Right 0.` */
export function describeSides(
  grid: Grid,
  at: number,
  describe: (cell: number, key: Direction) => string,
  names: SideNames = DIRECTION_NAMES,
): string {
  return DIRECTIONS.map((key) => {
    const cell = grid.beside(at, key);
    return `${capitalised(names[key])} ${cell === undefined ? "wall" : describe(cell, key)}.`;
  }).join(" ");
}

/** Describes where `to` is, seen from `from`, as in `3 left and 1 up`. */
export function describeOffset(
  grid: Grid,
  from: number,
  to: number,
  names: SideNames = DIRECTION_NAMES,
): string {
  const [a, b] = [grid.pointOf(from), grid.pointOf(to)];
  const parts = [
    b.x !== a.x && `${Math.abs(b.x - a.x)} ${b.x < a.x ? names.a : names.d}`,
    b.y !== a.y && `${Math.abs(b.y - a.y)} ${b.y < a.y ? names.w : names.s}`,
  ];
  return parts.filter(Boolean).join(" and ");
}
