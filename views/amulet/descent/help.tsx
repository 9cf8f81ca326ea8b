/** The descent's instructions. Their numbers are read from the rules. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { GLYPHS } from "../../../engine/amulet/levels/kinds.ts";
import type { DescentFigures } from "../../../engine/amulet/descent/rules/figures.ts";
import { DIRECTIONS } from "../../../engine/grid.ts";
import { Keys } from "../../components/instructions.tsx";
import { Terms } from "../../components/tables.tsx";
import { HURTS, IN_FIRE, plainTile } from "../levels/glyphs.ts";
import { MoveNames } from "./move_names.tsx";
import { describeBehaviour } from "../levels/words.ts";

const PREVIEW_KEY: [string, string] = [
  "Shift",
  "With a direction, preview the monsters' answer and play nothing; or point there, or hold a finger there",
];

export function DescentHelp(
  { figures, hasPreviews }: { figures: DescentFigures; hasPreviews: boolean },
): Child {
  const { levels, hp, wakingDistance, levelScore, woundCost } = figures;
  const legend = [
    ...GLYPHS.map((glyph) => [glyph, describeBehaviour(figures, glyph)]),
    [IN_FIRE, "A line of fire"],
    [HURTS, "That key would cost hp"],
  ];
  return (
    <>
      <p>
        Cross {levels.length} levels to the amulet, on {hp}{" "}
        hp. A key steps or strikes, and then each monster acts. You cannot wait, and nothing is left
        to luck: every level can be crossed unhurt.
      </p>
      <p>
        A monster wakes when you come within {wakingDistance}{" "}
        steps. It closes the longer gap first, and on a tie goes along the room. From an odd number
        of steps away you strike first, and from an even number it bites first. A wall that holds it
        up for a turn, or a blow at another, changes which.
      </p>
      <Terms
        rows={legend.map(([glyph, text]) => [
          <span class="sample">{raw(plainTile(figures, glyph))}</span>,
          text,
        ])}
      />
      <p>
        Par is the fewest moves that cross a level unhurt. It scores {levelScore}{" "}
        times par, divided by your moves, less {woundCost} a wound.
      </p>
      <Keys
        rows={[
          ["WASD", "Step or strike; or the arrow keys, a swipe, or a tap to one side of you"],
          ...hasPreviews ? [PREVIEW_KEY] : [],
          ["M", "Ask about each monster, in the order in which they act; or tap a distant one"],
          ["H", "Hint, which draws a way out; it makes the run practice, which Y confirms"],
        ]}
      />
      <p>
        Commands:{" "}
        {DIRECTIONS.map((key) => [<code>{key}</code>, " ", <MoveNames keys={[key]} />, ", "])}
        <code>hint</code>, <code>quit</code>. However the level is drawn, <code>d</code>{" "}
        leads towards the far end.
      </p>
    </>
  );
}
