/**
 * Names moves by their direction on the screen. A phone that is held upright draws a level with its
 * rows as columns, which changes the names.
 */
import type { Child } from "hono/jsx";
import { describeKeys } from "../../../engine/amulet/descent/rules/describe_keys.ts";
import { type Direction, DIRECTION_NAMES } from "../../../engine/grid.ts";
import type { SideNames } from "../../components/directions.tsx";

const UPRIGHT: SideNames = { w: "left", a: "up", s: "right", d: "down" };

/**
 * Names a list of moves. Where the level is upright, CSS shows `data-upright` in place of the text.
 */
export function MoveNames({ keys }: { keys: readonly Direction[] }): Child {
  return (
    <span data-upright={describeKeys(keys, UPRIGHT)}>
      <span>{describeKeys(keys, DIRECTION_NAMES)}</span>
    </span>
  );
}
