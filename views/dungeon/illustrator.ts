/** Illustrates dungeon floors, vaults and their puzzles, for previews of links. */
import { MONSTER } from "../../engine/dungeon/rules/cells.ts";
import type { TileKind } from "../../engine/dungeon/rules/state.ts";
import { isHiddenGlyph } from "../../engine/dungeon/solver/position.ts";
import { illustrateRows, type Illustrator, type Look } from "../previews/illustration.ts";
import { pictureOf } from "./glyphs.ts";

interface Floor {
  readonly rows: readonly string[];
  readonly seen?: readonly string[] | null;
}

/** The numbers in each scene agree with its monsters and flags. */
export const SCENES = {
  floor: ["??F101?", "?t2101g", "??1@12?", "??211E?", "??F1122"],
  vault: ["T??????", "?F101??", "?21@2F?", "??113??", "???F??T"],
  puzzle: ["???????", "???????", "1121222", "000001E", "0000011"],
} as const;

export function floorIllustrator(
  tiles: readonly TileKind[],
  scene: readonly string[],
): Illustrator<Floor> {
  const pictures = new Map(tiles.map((tile) => [tile.glyph, pictureOf(tile)])).set("F", "flag");

  function lookOf(glyph: string, wasHidden: boolean): Look {
    if (glyph === "@") return { ground: "lit", picture: "hero" };
    const picture = pictures.get(glyph);
    if (wasHidden) return { ground: "hidden", picture };
    return { ground: glyph === MONSTER ? "harm" : "open", picture, digit: Number(glyph) || 0 };
  }

  const board: Illustrator<Floor>["board"] = ({ rows, seen }) =>
    illustrateRows(rows, (glyph, { x, y }) => lookOf(glyph, isHiddenGlyph((seen ?? rows)[y][x])));
  return { scene: board({ rows: scene }), board };
}
