/** Directions as they lie on the screen. An upright phone draws a level with its rows as columns. */
import type { Child } from "hono/jsx";
import { describeKeys } from "../../../engine/amulet/descent/rules/describe_keys.ts";
import { type Direction, DIRECTION_NAMES } from "../../../engine/grid.ts";
import type { SideNames } from "../../components/directions.tsx";

const UPRIGHT: SideNames = { w: "left", a: "up", s: "right", d: "down" };

/** Names these moves. Where the level is upright, the styles show `data-upright` in place of the text. */
export function Moves({ keys }: { keys: readonly Direction[] }): Child {
  return (
    <span data-upright={describeKeys(keys, UPRIGHT)}>
      <span>{describeKeys(keys, DIRECTION_NAMES)}</span>
    </span>
  );
}
