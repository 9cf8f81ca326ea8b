/** Puts a sequence of keys into words, for the lessons' clues and the screen. */
import type { Direction } from "../../../grid.ts";

/** Returns text such as `left, up, right 7 times, down`. `names` has the word for each key. */
export function describeKeys(
  keys: readonly Direction[],
  names: Readonly<Record<Direction, string>>,
): string {
  const stretches = keys.join("").match(/(.)\1*/g) ?? [];
  return stretches.map((stretch) => {
    const name = names[stretch[0] as Direction];
    const { length } = stretch;
    return length === 1 ? name : `${name} ${length === 2 ? "twice" : `${length} times`}`;
  }).join(", ");
}
