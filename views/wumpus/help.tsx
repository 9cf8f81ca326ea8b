/** The instructions for Hunt the Wumpus. Their numbers are read from the rules. */
import type { Child } from "hono/jsx";
import { counted } from "../../engine/text.ts";
import { ROOMS } from "../../engine/wumpus/rules/cave.ts";
import { isMapped, type WumpusFigures } from "../../engine/wumpus/rules/figures.ts";
import { Keys, ModeLines } from "../components/instructions.tsx";
import { Terms } from "../components/tables.tsx";
import type { ModeLine } from "../screen.ts";
import { Sign } from "./signs.tsx";

function Dangers({ figures }: { figures: WumpusFigures }): Child {
  const { stenchRange, stayOdds, pits, batColonies } = figures;
  return (
    <Terms
      rows={[
        [<Sign of="stench" />, `Stench: the Wumpus is within ${counted(stenchRange, "room")}.`],
        [<Sign of="draft" />, "Draft: a pit is next door."],
        [<Sign of="flapping" />, "Flapping: bats are next door."],
        [
          <Sign of="wumpus" />,
          `Walk in on the Wumpus, and 1 time in ${stayOdds} it eats you. Otherwise it moves next door.`,
        ],
        [<Sign of="pit" />, `A pit kills you. The cave has ${pits}.`],
        [
          <Sign of="bats" />,
          `Bats live in ${counted(batColonies, "room")}. They drop you in any room at all, ` +
          "even into a pit or onto the Wumpus.",
        ],
      ]}
    />
  );
}

function Arrows({ figures }: { figures: WumpusFigures }): Child {
  const { arrows, arrowRange, stayOdds } = figures;
  return (
    <ul>
      <li>An arrow flies through up to {arrowRange} rooms, and cannot turn straight back.</li>
      <li>Where no passage leads to the next room you named, it strays down a random one.</li>
      <li>Your own arrow kills you if it comes back to your room.</li>
      {arrows > 1 && (
        <li>
          A miss wakes the Wumpus. {stayOdds - 1} times in {stayOdds}{" "}
          it moves next door, and eats you if you are there. Pits and bats do not stop it.
        </li>
      )}
      <li>Miss with your {arrows > 1 ? "last" : "only"} arrow, and you lose.</li>
    </ul>
  );
}

export function WumpusHelp(
  { figures, modes }: { figures: WumpusFigures; modes: readonly ModeLine[] },
): Child {
  const lettered = figures.naming === "lettered";
  const hinting = `Hint${
    modes.length > 1 ? ", where you have the whole map" : ""
  }; it makes the run practice, which Y confirms`;
  const quiver = figures.arrows > 1 ? `one of your ${figures.arrows} arrows` : "your only arrow";
  return (
    <>
      <p>
        Somewhere in {ROOMS.length} rooms, each with three passages, sleeps the Wumpus. Hit it with
        {" "}
        {quiver}: choose Aim, pick where the arrow goes, then Shoot.
      </p>
      <ModeLines modes={modes} />
      {(figures.fair || modes.length > 1) && (
        <p>
          In a fair hunt you start where you sense nothing. By entering only rooms that are
          certainly empty, you can come to a shot whose path covers every room that the Wumpus could
          be in.
        </p>
      )}
      <Dangers figures={figures} />
      <p>
        The map shows what you sensed when you were last in each room. A far room has a double rim
        if you can reach it through rooms that you have been in and that are certainly still empty.
        Pick it to walk back there.
      </p>
      <Arrows figures={figures} />
      {(lettered || modes.length > 1) && (
        <p>
          In the lettered cave a passage has one letter at both ends, so the same letter again takes
          you back. Five passages can make a loop, for you or an arrow, and so two circles on your
          map may be one room. Commands there: <code>move a</code>, <code>shoot abc</code>.
        </p>
      )}

      <Keys
        rows={[
          lettered ? ["A B C", "Take a passage"] : ["1 2 3", "Take an exit; or tap a room"],
          ["Tab", "Choose a far room to walk back to; Enter goes"],
          ["F", "Aim. Pick the path in the same way, then F again shoots"],
          ["U", "Undo the path's last step; Esc cancels it all"],
          ...lettered ? [] : [["M", "Mark a room; or right click, or long press"] as const],
          ...isMapped(figures) ? [["H", hinting] as const] : [],
        ]}
      />
      {!lettered && (
        <p>
          Commands: <code>move 5</code>, <code>shoot 2 3 4</code>, <code>mark 5 pit</code>,{" "}
          {isMapped(figures) && (
            <>
              <code>hint</code>,{" "}
            </>
          )}
          <code>quit</code>.
        </p>
      )}
    </>
  );
}
