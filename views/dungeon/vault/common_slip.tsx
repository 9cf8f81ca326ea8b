/** Draws a tile on which racers slipped, with the tile that was safe instead. */
import type { SlipLesson } from "../../../engine/dungeon/vault/coach/common_slip.ts";
import type { VaultFigures } from "../../../engine/dungeon/vault/rules/figures.ts";
import type { Explanation } from "../../race/mistakes.tsx";
import { FloorPainter } from "../board.tsx";
import { advisedView } from "./advised_view.ts";

export function drawSlip(
  { grid, tiles }: VaultFigures,
  cell: number,
  { view, why, instead }: SlipLesson,
): Explanation {
  const [tile, marks] = [grid.nameOf(cell), new Map([[cell, "crossed"]])];
  const label = `The vault before a slip on ${tile}`;
  return {
    title: `Tile ${tile}`,
    deed: "slipped here",
    board: (
      <div class="slip">
        {new FloorPainter(tiles).still(advisedView(view, instead), label, marks)}
      </div>
    ),
    words: [`The crossed tile, ${tile}, ${why}.`, instead.words],
    note: `This is the board that one of them had. Monsters in all: ${view.monsters}.`,
  };
}
