/** Amulet on screen. */
import { type AmuletView, LEVEL, PERFECT_SCORE } from "../engine/amulet/mod.ts";
import { cellHtml, describeOffset, describeSides, GridBoard, Pad } from "./grid.tsx";
import { Keys, Status } from "./parts.tsx";
import type { Screen } from "./screen.ts";

const CELLS: Readonly<Record<string, string>> = {
  ".": cellHtml(".", "n0"),
  "@": cellHtml("@", "me"),
  '"': cellHtml('"', "prize"),
};

function cellsOf(glyphs: string): string[] {
  return [...glyphs].map((glyph) => CELLS[glyph]);
}

function whereIsAmulet({ rows }: AmuletView): string {
  const glyphs = rows.join("");
  const [player, amulet] = [glyphs.indexOf("@"), glyphs.indexOf('"')];
  return amulet < 0 ? "" : `The amulet is ${describeOffset(LEVEL, player, amulet)}.`;
}

export const amuletScreen: Screen<AmuletView> = {
  game: "amulet",
  title: "Amulet",
  blurb: "A pocket NetHack. One room, one amulet, and four keys to learn.",
  modes: { classic: "Ten seconds long. Start here if you are new." },

  Emblem: () => <GridBoard width={7} label="A room" cells={cellsOf('....."..@............')} />,

  Board: ({ scene: { view } }) => (
    <>
      <Status figures={{ Steps: view.steps, Par: view.par }} />
      <GridBoard width={LEVEL.width} label="The room" cells={cellsOf(view.rows.join(""))} />
    </>
  ),

  Controls: Pad,
  advice: () => 'You are @. Walk to the amulet, ", with WASD, the arrow keys or a tap.',
  example: () => "wwd",

  Help: () => (
    <>
      <p>
        You are <code>@</code>. Reach the amulet,{" "}
        <code>"</code>. Par is the shortest way, and you score {PERFECT_SCORE}{" "}
        times par, divided by your steps.
      </p>
      <Keys rows={[["WASD", "Step; the arrow keys do the same"], ["Tap", "Walk to a square"]]} />
    </>
  ),

  lines: ({ view }) => view.rows,
  status: ({ steps, par }) => `Steps ${steps}, par ${par}.`,

  nearby({ view }) {
    const glyphs = view.rows.join("");
    const describe = (cell: number): string => glyphs[cell] === "." ? "floor" : "amulet";
    return `${describeSides(LEVEL, glyphs.indexOf("@"), describe)} ${whereIsAmulet(view)}`;
  },

  surroundings({ view }) {
    const { x, y } = LEVEL.pointOf(view.rows.join("").indexOf("@"));
    return `You are at ${x},${y} in a room ${LEVEL.width} wide and ${LEVEL.height} high.`;
  },
};
