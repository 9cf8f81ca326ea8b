/** A way across a level, in words. */
import type { Direction } from "../../../grid.ts";

/** `left, up, right 7 times, down`, where `names` says what each key is called. */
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
