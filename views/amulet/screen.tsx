/** Amulet on screen. */
import type { AmuletFigures, AmuletView } from "../../engine/amulet/mod.ts";
import { cellHtml, describeOffset, describeSides, GridBoard, Pad } from "../grid.tsx";
import { Keys, Status } from "../parts.tsx";
import type { Screen } from "../screen.ts";

const CELLS: Readonly<Record<string, string>> = {
  ".": cellHtml(".", "n0"),
  "@": cellHtml("@", "me"),
  '"': cellHtml('"', "prize"),
};

function cellsOf(glyphs: string): string[] {
  return [...glyphs].map((glyph) => CELLS[glyph]);
}

function whereIsAmulet({ grid }: AmuletFigures, { rows }: AmuletView): string {
  const glyphs = rows.join("");
  const [player, amulet] = [glyphs.indexOf("@"), glyphs.indexOf('"')];
  return amulet < 0 ? "" : `The amulet is ${describeOffset(grid, player, amulet)}.`;
}

export function amuletScreen(figures: AmuletFigures): Screen<AmuletView> {
  const { grid, perfectScore } = figures;
  return {
    name: "Amulet",
    title: "Amulet",
    blurb: "A pocket NetHack. One room, one amulet, and four keys to learn.",
    line: "Ten seconds long. Start here if you are new.",

    Emblem: () => <GridBoard width={7} label="A room" cells={cellsOf('....."..@............')} />,

    Board: ({ scene: { view } }) => (
      <>
        <Status figures={{ Steps: view.steps, Par: view.par }} />
        <GridBoard width={grid.width} label="The room" cells={cellsOf(view.rows.join(""))} />
      </>
    ),

    Controls: Pad,
    advice: () => 'You are @. Walk to the amulet, ", with WASD, the arrow keys or a tap.',
    example: "wwd",

    Help: () => (
      <>
        <p>
          You are <code>@</code>. Reach the amulet,{" "}
          <code>"</code>. Par is the shortest way, and you score {perfectScore}{" "}
          times par, divided by your steps.
        </p>
        <Keys rows={[["WASD", "Step; the arrow keys do the same"], ["Tap", "Walk to a square"]]} />
      </>
    ),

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
