/** Illustrates Amulet's room, levels and puzzles, for previews of links. */
import {
  AMULET,
  CHASM,
  type LevelFigures,
  STAIRS,
  WALL,
} from "../../engine/amulet/levels/level.ts";
import { illustrateRows, type Illustrator, type Look } from "../previews/illustration.ts";

interface Level {
  readonly rows: readonly string[];
}

export const SCENES = {
  room: [".......", '.....".', ".......", ".@.....", "......."],
  descent: ["..#..G.", ".r#....", '.@..#."', "...o#..", "#.....k"],
  delve: ["..#~..G", ".r.~.#.", '.@.~.."', "..o~~..", "#...~.k"],
} as const;

const LOOKS: Readonly<Record<string, Look>> = {
  "@": { ground: "lit", picture: "hero" },
  [WALL]: { ground: "hidden", picture: "wall" },
  [CHASM]: { picture: "chasm" },
  [STAIRS]: { ground: "success", picture: "staircase" },
  [AMULET]: { ground: "success", picture: "amulet" },
};

export function levelIllustrator(
  scene: readonly string[],
  kinds: Partial<LevelFigures["kinds"]> = {},
): Illustrator<Level> {
  function lookOf(glyph: string): Look {
    const monster = kinds[glyph as keyof typeof kinds];
    return LOOKS[glyph] ?? { ground: monster ? "harm" : "open", picture: monster?.name };
  }

  const board: Illustrator<Level>["board"] = ({ rows }) => illustrateRows(rows, lookOf);
  return { scene: board({ rows: scene }), board };
}
