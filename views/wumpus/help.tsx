/** The Wumpus's help. Every figure comes from the rules. */
import type { Child } from "hono/jsx";
import { ROOMS } from "../../engine/wumpus/cave.ts";
import {
  ARROW_RANGE,
  ARROWS,
  BAT_COLONIES,
  PITS,
  STAY_ODDS,
  STENCH_RANGE,
} from "../../engine/wumpus/state.ts";
import { Keys, ModeLines, Terms } from "../parts.tsx";

export const MODE_LINES = {
  classic: "The cave of 1972, with its whole map.",
  shuffled: "New room numbers each time. Map it as you go.",
  lettered: "No room numbers, only passages A, B and C.",
} as const;

export function WumpusHelp({ mode }: { mode?: string }): Child {
  const lettered = mode === "lettered";
  return (
    <>
      <p>
        Somewhere in {ROOMS.length} rooms sleeps the Wumpus. Hit it with one of your {ARROWS}{" "}
        arrows, each of which flies through up to {ARROW_RANGE}{" "}
        rooms. A miss wakes it. Walk in on it, and one time in {STAY_ODDS} it eats you.
      </p>
      <ModeLines lines={MODE_LINES} mode={mode} />
      <Terms
        rows={[
          ["S", `Stench: the Wumpus is within ${STENCH_RANGE} rooms`],
          ["D", `Draft: one of ${PITS} deadly pits is next door`],
          [
            "F",
            `Flapping: one of ${BAT_COLONIES} bat colonies is next door. Bats drop you anywhere`,
          ],
        ]}
      />
      <Keys
        rows={[
          lettered ? ["A B C", "Take a passage"] : ["1 2 3", "Take an exit; or tap a room"],
          ["F", "Aim. Pick the path in the same way, then F again shoots"],
          ...lettered ? [] : [["M", "Mark a room; or right click, or long press"] as const],
        ]}
      />
      {mode !== "classic" && mode !== "shuffled" && (
        <p>
          In the lettered cave: <code>move a</code>,{" "}
          <code>shoot abc</code>. At the end, A is drawn solid, B dashed and C dotted.
        </p>
      )}
      {!lettered && (
        <p>
          Commands: <code>move 5</code>, <code>shoot 2 3 4</code>, <code>mark 5 pit</code>,{" "}
          <code>quit</code>.
        </p>
      )}
    </>
  );
}
