/** What menus and score pages show of Amulet, its descent and its delve. */
import type { DelveFigures } from "../../engine/amulet/delve/rules/figures.ts";
import type { DescentFigures } from "../../engine/amulet/descent/rules/figures.ts";
import { StillBoard, tileHtml } from "../components/tile_board.tsx";
import { AMULET_TEXTURES } from "../pictures/textures.ts";
import type { Cover } from "../screen.ts";
import { plainTile } from "./levels/glyphs.ts";
import { AMULET_PICTURES, DELVE_PICTURES } from "./pictures.ts";

const TITLE = "Amulet";
const BLURB = "A pocket NetHack. Four keys, no luck, and an amulet at the bottom.";

const TILES: Readonly<Record<string, string>> = {
  ".": tileHtml(".", "open"),
  "@": tileHtml("@", "me p-hero"),
  '"': tileHtml('"', "prize p-amulet"),
};

/** Returns the HTML of each tile of the classic mode's room. */
export function roomTiles(glyphs: string): string[] {
  return [...glyphs].map((glyph) => TILES[glyph]);
}

export const AMULET_COVER: Cover = {
  name: TITLE,
  title: TITLE,
  blurb: BLURB,
  picture: "amulet",
  story:
    "NetHack sends you down through dozens of levels for the Amulet of Yendor. A code-golf challenge asked how little of that could be left and still be a game: one room, you, and the amulet. This is that game, in homage to NetHack and its DevTeam.",
  line: "One room, no monsters, ten seconds.",
  art: {
    style: ["./pad.css", "./amulet.css"].map((path) => import.meta.resolve(path)),
    pictures: AMULET_PICTURES,
    textures: AMULET_TEXTURES,
  },
  Emblem: () => <StillBoard width={7} label="A room" tiles={roomTiles('....."..@............')} />,
};

/** Returns the stylesheets of a mode with levels: those that it shares, and then its own. */
function stylesWith(...own: string[]): string[] {
  return ["./amulet.css", "./pad.css", "./levels/levels.css", ...own].map((path) =>
    import.meta.resolve(path)
  );
}

const DESCENT_EMBLEM = "..#..G.@.r.#.>..o#k..";

export function descentCover(figures: DescentFigures): Cover {
  const emblem = [...DESCENT_EMBLEM].map((glyph) => plainTile(figures, glyph));
  return {
    title: TITLE,
    name: "The descent",
    blurb: BLURB,
    picture: "amulet",
    line: `Outwit the monsters of ${figures.levels.length} levels.`,
    art: {
      style: stylesWith("./descent/descent.css"),
      pictures: AMULET_PICTURES,
      textures: AMULET_TEXTURES,
    },
    Emblem: () => <StillBoard width={7} label="A level" tiles={emblem} />,
  };
}

const DELVE_EMBLEM = "..#.~G.@.r.~.>..o#k..";

export function delveCover(figures: DelveFigures): Cover {
  const emblem = [...DELVE_EMBLEM].map((glyph) => plainTile(figures, glyph));
  return {
    title: TITLE,
    name: "The delve",
    blurb: BLURB,
    picture: "amulet",
    line: `Pick your tools, and outwit ${figures.levels.length} levels.`,
    art: {
      style: stylesWith("./delve/delve.css", "./delve/delve_layout.css", "./delve/delve_notes.css"),
      pictures: DELVE_PICTURES,
      textures: AMULET_TEXTURES,
    },
    reviewArts: [{ style: import.meta.resolve("./delve/played_line.css") }],
    Emblem: () => <StillBoard width={7} label="A level" tiles={emblem} />,
  };
}

export function tacticCover(figures: DelveFigures): Cover {
  const delve = delveCover(figures);
  const styles = [
    "./delve/delve.css",
    "./delve/delve_layout.css",
    "./delve/played_line.css",
    "../puzzles/puzzles.css",
  ];
  return {
    ...delve,
    name: "Amulet puzzles",
    line: "Find the one way to the stairs, at your own level.",
    art: { ...delve.art, style: stylesWith(...styles, "./puzzles/puzzles.css") },
  };
}
