/** What menus and score pages show of Amulet and its descent. */
import type { DescentFigures } from "../../engine/amulet/descent/rules/figures.ts";
import { StillBoard, tileHtml } from "../components/tile_board.tsx";
import type { Cover } from "../screen.ts";
import { plainTile } from "./descent/glyphs.ts";
import { AMULET_PICTURES } from "./pictures.ts";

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
  line: "One room, no monsters, ten seconds.",
  art: { style: import.meta.resolve("./amulet.css"), pictures: AMULET_PICTURES },
  Emblem: () => <StillBoard width={7} label="A room" tiles={roomTiles('....."..@............')} />,
};

const DESCENT_EMBLEM = "..#..G.@.r.#.>..o#k..";

export function descentCover(figures: DescentFigures): Cover {
  const emblem = [...DESCENT_EMBLEM].map((glyph) => plainTile(figures, glyph));
  return {
    title: TITLE,
    name: "The descent",
    blurb: BLURB,
    line: `The descent: outwit the monsters of ${figures.levels.length} levels.`,
    art: { style: import.meta.resolve("./descent/descent.css"), pictures: AMULET_PICTURES },
    Emblem: () => <StillBoard width={7} label="A level" tiles={emblem} />,
  };
}
