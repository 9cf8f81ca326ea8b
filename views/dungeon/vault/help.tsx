/** The vault's instructions. Their numbers are read from the rules. */
import type { Child } from "hono/jsx";
import { CHESTS, type VaultFigures } from "../../../engine/dungeon/vault/rules/figures.ts";
import { Keys, ModeLines } from "../../components/instructions.tsx";
import { capitalised } from "../../format.ts";
import type { ModeLine } from "../../screen.ts";
import type { FloorPainter } from "../board.tsx";
import { Legend } from "../shared.tsx";

function legendOf({ tiles }: VaultFigures): (readonly [string, string])[] {
  return [
    ["@", "You, and the number you stand on"],
    ["2", "Monsters on the eight tiles around"],
    ["?", "Hidden: you must be able to walk up to it"],
    ["F", "Your flag; it blocks a careless step"],
    ...tiles.map(({ glyph, name, effect }) => [glyph, `${capitalised(name)}: ${effect}`] as const),
  ];
}

export function VaultHelp(
  { figures, painter, modes }: {
    figures: VaultFigures;
    painter: FloorPainter;
    modes: readonly ModeLine[];
  },
): Child {
  const { startHp, ambushHp, chestScore, slipSeconds } = figures;
  return (
    <>
      <p>
        Take all {CHESTS} chests, worth {chestScore}{" "}
        each, as fast as you can. You never need to guess, or to clear the whole floor.
      </p>
      <p>
        Revealing a tile that was not certainly safe is a <b>slip</b>. It adds {slipSeconds}{" "}
        seconds even if the tile is empty, and a monster there takes {ambushHp} of your {startHp}
        {" "}
        hp. Flags prove nothing; numbers and the count of monsters do.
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
          ["WASD", "Step; or the arrow keys, or tap any tile to walk there"],
          ["Shift", "With a direction: flag. Or right click, or long press"],
          ["C", "Sweep the number that you stand on; or tap any ringed number"],
          ["H", "Hint; it makes the run practice, which Y confirms"],
        ]}
      />
      <p>
        Commands: <code>wwd</code>, <code>go X Y</code>, <code>flag X Y</code>,{" "}
        <code>sweep X Y</code>, <code>hint</code>,{" "}
        <code>quit</code>. X is a tile's column and Y its row, from 0.
      </p>
    </>
  );
}
