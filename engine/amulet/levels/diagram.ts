/** Reads the rows of a diagram of the descent or the delve. */
import type { Setup } from "../../game.ts";
import { GLYPHS } from "./kinds.ts";
import {
  AMULET,
  CHASM,
  FLOOR,
  type Level,
  type LevelFigures,
  levelOf,
  newMonster,
  type Position,
  STAIRS,
  WALL,
} from "./level.ts";

/**
 * Reads rows as a level's top left corner, and fills the rest with wall. `terrain` lists the kinds
 * of ground that the mode has. The monsters are in reading order.
 */
export function readDrawnLevel(
  figures: LevelFigures,
  rows: readonly string[],
  terrain: readonly string[],
  mostMonsters: number,
): Setup<{ level: Level; position: Position }> {
  const { grid } = figures;
  if (rows.length > grid.height || rows.some((row) => row.length > grid.width)) {
    return { problem: `A level is ${grid.width} wide and ${grid.height} high.` };
  }
  const drawn = rows.map((row) => row.padEnd(grid.width, WALL)).join("")
    .padEnd(grid.cells.length, WALL);
  const monsters = grid.cells.flatMap((cell) =>
    GLYPHS.filter((glyph) => glyph === drawn[cell]).map((glyph) => newMonster(figures, glyph, cell))
  );
  const others = [...drawn].filter((glyph) => ![...terrain, ...GLYPHS].includes(glyph)).sort()
    .join("");
  if (![`${STAIRS}@`, `${AMULET}@`].includes(others) || monsters.length > mostMonsters) {
    const ground = terrain.includes(CHASM) ? "dots, walls and chasms" : "dots and walls";
    const monsterCount = `up to ${mostMonsters} of ${GLYPHS.join("")}`;
    return {
      problem: `A level has one @, one ${STAIRS} or ${AMULET}, ${monsterCount}, and ${ground}.`,
    };
  }
  const level = levelOf(figures, drawn.replace(/[@a-z]/gi, FLOOR));
  return { state: { level, position: { at: drawn.indexOf("@"), monsters } } };
}
