/** The Wumpus's help. Every figure comes from the rules. */
import type { Child } from "hono/jsx";
import { ROOMS } from "../../engine/wumpus/cave.ts";
import type { WumpusFigures } from "../../engine/wumpus/figures.ts";
import { Keys, ModeLines, Terms } from "../parts.tsx";
import type { ModeLine } from "../screen.ts";

export function WumpusHelp(
  { figures, modes }: { figures: WumpusFigures; modes: readonly ModeLine[] },
): Child {
  const { arrows, arrowRange, stenchRange, stayOdds, pits, batColonies } = figures;
  const lettered = figures.naming === "lettered";
  return (
    <>
      <p>
        Somewhere in {ROOMS.length} rooms sleeps the Wumpus. Hit it with one of your {arrows}{" "}
        arrows, each of which flies through up to {arrowRange}{" "}
        rooms. A miss wakes it. Walk in on it, and one time in {stayOdds} it eats you.
      </p>
      <ModeLines modes={modes} />
      <Terms
        rows={[
          ["S", `Stench: the Wumpus is within ${stenchRange} rooms`],
          ["D", `Draft: one of ${pits} deadly pits is next door`],
          [
            "F",
            `Flapping: one of ${batColonies} bat colonies is next door. Bats drop you anywhere`,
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
      {(lettered || modes.length > 1) && (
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
