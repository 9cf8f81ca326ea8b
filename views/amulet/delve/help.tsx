/** The delve's instructions. Their numbers are read from the rules. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { TOOLS } from "../../../engine/amulet/delve/rules/actions.ts";
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import { GLYPHS } from "../../../engine/amulet/levels/kinds.ts";
import { CHASM } from "../../../engine/amulet/levels/level.ts";
import { listed } from "../../../engine/text.ts";
import { Keys } from "../../components/instructions.tsx";
import { Picture } from "../../components/picture.tsx";
import { Terms } from "../../components/tables.tsx";
import { capitalised } from "../../format.ts";
import { HURTS, IN_FIRE, plainTile } from "../levels/glyphs.ts";
import { describeBehaviour } from "../levels/words.ts";
import { describeTool } from "./words.ts";

/** Explains the monsters, the ground and the tools. */
export function DelveLegend({ figures }: { figures: DelveFigures }): Child {
  const tiles = [
    ...GLYPHS.map((glyph) => [glyph, describeBehaviour(figures, glyph)]),
    [
      CHASM,
      "A chasm. Shots, throws and swaps pass over it. A shoved monster falls in, but a ghost floats",
    ],
    [IN_FIRE, "A line of fire"],
    [HURTS, "That step would cost hp"],
  ].map((
    [glyph, text],
  ): [Child, Child] => [<span class="sample">{raw(plainTile(figures, glyph))}</span>, text]);
  const tools = TOOLS.map((tool): [Child, Child] => [
    <>
      <Picture name={tool} art />
      <span class="sr">{capitalised(tool)}</span>
    </>,
    <>
      <b>{capitalised(tool)}.</b> {describeTool(figures, tool)}
    </>,
  ]);
  return (
    <>
      <p>
        A monster closes the longer gap first, and on a tie moves up or down. One that takes a blow
        loses its turn, and so does one that a shoved monster runs into.
      </p>
      <Terms rows={[...tiles, ...tools]} />
    </>
  );
}

const PREVIEW_KEY: [string, string] = [
  "Shift",
  "With a direction or Guard's key, preview the monsters' answer and play nothing; or point there, or hold a finger there",
];

export function DelveHelp(
  { figures, hasPreviews }: { figures: DelveFigures; hasPreviews: boolean },
): Child {
  const { levels, hp, healing, pickLevels, levelScore, moveCost, woundCost } = figures;
  return (
    <>
      <p>
        Cross {levels.length} levels to the amulet, on {hp}{" "}
        hp. A key steps or strikes, and then each monster acts. You cannot wait, and nothing is left
        to luck. Crossing a level unhurt heals {healing}.
      </p>
      <p>
        On levels {listed(pickLevels.map(String))}{" "}
        you pick a tool. Each works once on every level. After the first level you need one to cross
        unhurt, and your newest is always enough.
      </p>
      <DelveLegend figures={figures} />
      <p>
        A level scores {levelScore}, plus {moveCost} for each move under par, less {moveCost}{" "}
        for each move over and {woundCost} a wound.
      </p>
      <Keys
        rows={[
          ["WASD", "Step or strike; or the arrow keys, a swipe, or a tap to one side of you"],
          [
            "1 2 3",
            "Take up a tool, and then give it a direction in the same way. Escape puts it down",
          ],
          ...hasPreviews ? [PREVIEW_KEY] : [],
          ["M", "Ask about each monster, in the order in which they act; or tap a distant one"],
          ["H", "Hint, which draws a way out; it makes the run practice, which Y confirms"],
        ]}
      />
      <p>
        Commands: <code>w</code>, <code>a</code>, <code>s</code>, <code>d</code>,{" "}
        <code>pick leap</code>, <code>leap w</code>, <code>guard</code>, <code>hint</code>,{" "}
        <code>quit</code>.
      </p>
    </>
  );
}
