/** The screen of Amulet's classic mode, which is one empty room. */
import type { AmuletFigures } from "../../engine/amulet/rules/figures.ts";
import type { AmuletView } from "../../engine/amulet/rules/mod.ts";
import { describeOffset, describeSides, Pad } from "../components/directions.tsx";
import { ByScript, Keys } from "../components/instructions.tsx";
import { Picture } from "../components/picture.tsx";
import { Status } from "../components/status.tsx";
import { TileBoard } from "../components/tile_board.tsx";
import type { Screen } from "../screen.ts";
import { AMULET_COVER, roomTiles } from "./cover.tsx";
import { levelIllustrator, SCENES } from "./illustrator.ts";

function whereIsAmulet({ grid }: AmuletFigures, { rows }: AmuletView): string {
  const glyphs = rows.join("");
  const [player, amulet] = [glyphs.indexOf("@"), glyphs.indexOf('"')];
  return amulet < 0 ? "" : `The amulet is ${describeOffset(grid, player, amulet)}.`;
}

export function amuletScreen(figures: AmuletFigures): Screen<AmuletView> {
  const { grid, perfectScore } = figures;
  return {
    ...AMULET_COVER,

    Board: ({ scene: { view } }) => [
      <Status figures={{ Steps: view.steps, Par: view.par }} />,
      new TileBoard(roomTiles(view.rows.join("")), {
        width: grid.width,
        label: "The room",
        floor: ".@",
      }),
    ],

    Controls: Pad,
    pointing: "walk",
    advice: () => "Walk to the amulet in as few steps as you can.",
    basics: [
      "Walk to the amulet.",
      ByScript({
        scripted: "Use the arrow keys, or tap where you want to go.",
        plain: "Step with the buttons.",
      }),
      "Par is the fewest steps that it can take.",
    ],
    example: "wwd",

    Help: () => (
      <>
        <p>
          You are <Picture name="hero">@</Picture>. Reach the amulet,{" "}
          <Picture name="amulet">"</Picture>. Par is the shortest way, and you score {perfectScore}
          {" "}
          times par, divided by your steps.
        </p>
        <Keys rows={[["WASD", "Step; the arrow keys do the same"], ["Tap", "Walk to a square"]]} />
      </>
    ),

    illustrator: levelIllustrator(SCENES.room),
    lines: (view) => view.rows,
    status: ({ steps, par }) => `Steps ${steps}, par ${par}.`,

    nearby(view) {
      const glyphs = view.rows.join("");
      const describe = (cell: number): string => glyphs[cell] === "." ? "floor" : "amulet";
      return `${describeSides(grid, glyphs.indexOf("@"), describe)} ${
        whereIsAmulet(figures, view)
      }`;
    },

    surroundings(view) {
      const { x, y } = grid.pointOf(view.rows.join("").indexOf("@"));
      return `You are at ${x},${y} in a room ${grid.width} wide and ${grid.height} high.`;
    },
  };
}
