/** The dungeon's help. Every figure comes from the rules. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import {
  DICE,
  DOOM_CAP,
  DOOM_MULTIPLIER,
  MISTAKE_SCORE,
  MODES,
  REVEAL_SCORE,
} from "../../engine/dungeon/rules.ts";
import { TILES } from "../../engine/dungeon/tiles.ts";
import { capitalised } from "../format.ts";
import { Keys, ModeLines, Terms } from "../parts.tsx";
import { plainCell } from "./board.tsx";

export const MODE_LINES = {
  classic: "Endless floors. Sometimes you must guess.",
  fair: `${MODES.fair.floors} floors that never need a guess. A mistake scores ${MISTAKE_SCORE}.`,
  daily: `${MODES.daily.floors} fair floors, the same for everyone today.`,
  doom:
    `A ${DOOM_CAP} means ${DOOM_CAP} or more. The final score is multiplied by ${DOOM_MULTIPLIER}.`,
} as const;

const LEGEND: readonly (readonly [string, string])[] = [
  ["@", "You, and the number you stand on"],
  ["2", "Monsters on the eight tiles around"],
  ["?", `Hidden: +${REVEAL_SCORE} score to reveal`],
  ["F", "Your flag; it blocks a careless step"],
  ...TILES.map(({ glyph, name, effect }) => [glyph, `${capitalised(name)}: ${effect}`] as const),
];

export function DungeonHelp({ mode }: { mode?: string }): Child {
  return (
    <>
      <p>
        Gather treasure before your hp runs out. A hidden monster ambushes you for {DICE.first}{" "}
        dice, which grow with every floor; there is one more every {DICE.floorsPerExtra} floors.
      </p>
      <ModeLines lines={MODE_LINES} mode={mode} />
      <Terms
        rows={LEGEND.map((
          [glyph, text],
        ) => [<span class="sample">{raw(plainCell(glyph))}</span>, text])}
      />
      <Keys
        rows={[
          ["WASD", "Step; or the arrow keys, or tap a tile"],
          ["Shift", "With a direction: flag. Or right click, or long press"],
          ["E", "Explore all that your flags make safe"],
          ["F", "Then a direction or a tap: fight a flag"],
          ["H", "Hint; it makes the run practice"],
        ]}
      />
      <p>
        Commands: <code>wwd</code>, <code>go X Y</code>, <code>flag X Y</code>,{" "}
        <code>fight X Y</code>, <code>explore</code>, <code>hint</code>, <code>quit</code>.
      </p>
    </>
  );
}
