/** The dungeon's instructions. Their numbers are read from the rules. */
import type { Child } from "hono/jsx";
import type { Figures } from "../../engine/dungeon/rules/state.ts";
import { Keys, ModeLines } from "../components/instructions.tsx";
import { capitalised } from "../format.ts";
import type { ModeLine } from "../screen.ts";
import type { FloorPainter } from "./board.tsx";
import { Legend } from "./shared.tsx";

function legendOf({ revealScore, tiles }: Figures): (readonly [string, string])[] {
  return [
    ["@", "You, and the number you stand on"],
    ["2", "Monsters on the eight tiles around"],
    ["?", `Hidden: +${revealScore} score to reveal`],
    ["F", "Your flag; it blocks a careless step"],
    ...tiles.map(({ glyph, name, effect }) => [glyph, `${capitalised(name)}: ${effect}`] as const),
  ];
}

export function DungeonHelp(
  { figures, painter, modes }: {
    figures: Figures;
    painter: FloorPainter;
    modes: readonly ModeLine[];
  },
): Child {
  return (
    <>
      <p>
        Gather treasure before your hp runs out. A hidden monster ambushes you for{" "}
        {figures.dice.first} dice, which grow with every floor; there is one more every{" "}
        {figures.dice.floorsPerExtra} floors.
      </p>
      <ModeLines modes={modes} />
      <Legend painter={painter} rows={legendOf(figures)} />
      <p>
        Sweeping a number opens the tiles round it once its monsters are all flagged, or flags them
        if they must all be monsters. "Unfound" counts the monsters that are neither seen nor
        flagged.
      </p>
      <Keys
        rows={[
          ["WASD", "Step; or the arrow keys, or tap a tile"],
          ["Shift", "With a direction: flag. Or right click, or long press"],
          ["C", "Sweep the number that you stand on; or tap any ringed number"],
          ["E X", "Explore all that your flags make safe"],
          ["F", "Then a direction or a tap: fight a flag. Esc cancels"],
          ["H", "Hint; it makes the run practice, which Y confirms"],
        ]}
      />
      <p>
        Commands: <code>wwd</code>, <code>go X Y</code>, <code>flag X Y</code>,{" "}
        <code>fight X Y</code>, <code>sweep X Y</code>, <code>explore</code>, <code>hint</code>,
        {" "}
        <code>quit</code>. X is a tile's column and Y its row, from 0.
      </p>
    </>
  );
}
