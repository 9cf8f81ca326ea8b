/** The classes with which each glyph of the descent and the delve is drawn. */
import {
  AMULET,
  CHASM,
  FLOOR,
  type LevelFigures,
  STAIRS,
  WALL,
} from "../../../engine/amulet/levels/level.ts";
import { tileHtml } from "../../components/tile_board.tsx";

/**
 * The glyphs for floor in a line of fire, and for floor beside the player that would cost hp to
 * enter.
 */
export const IN_FIRE = ":";
export const HURTS = "!";

const CLASSES: Readonly<Record<string, string>> = {
  "@": "me p-hero",
  [FLOOR]: "open",
  [IN_FIRE]: "fire",
  [HURTS]: "hurts",
  [WALL]: "p-wall",
  [CHASM]: "p-chasm",
  [STAIRS]: "exit p-staircase",
  [AMULET]: "prize p-amulet",
};

export function classOf({ kinds }: LevelFigures, glyph: string): string {
  return CLASSES[glyph] ?? `foe p-${kinds[glyph as keyof typeof kinds].name}`;
}

/** Returns the HTML of one tile with no marks, for a legend or an emblem. */
export function plainTile(figures: LevelFigures, glyph: string): string {
  return tileHtml(glyph, classOf(figures, glyph));
}
