/**
 * Reads a level from a diagram, which uses the view's characters. The diagram is the level's top
 * left corner, and the rest is wall. Monsters act in reading order. They start asleep, unless the
 * last line is the word `awake`.
 */
import { linesOf } from "../../../diagram.ts";
import type { Setup } from "../../../game.ts";
import type { Dealt } from "./deal.ts";
import { type DescentFigures, GLYPHS } from "./figures.ts";
import { AMULET, FLOOR, levelOf, newMonster, STAIRS, stepsToExit, WALL } from "./level.ts";
import { findUnhurtRoute } from "../solver/unhurt_route.ts";

/** More monsters would make a stored run too large, and its review too slow. */
const MAX_MONSTERS = 8;

/**
 * Reads a diagram. If the solver finds no route without a wound, par is the shortest walk to the
 * exit.
 */
export function readDiagram(figures: DescentFigures, diagram: string): Setup<Dealt> {
  const { grid } = figures;
  const rows = linesOf(diagram);
  const awake = rows.at(-1) === "awake" && Boolean(rows.pop());
  if (rows.length > grid.height || rows.some((row) => row.length > grid.width)) {
    return { problem: `A level is ${grid.width} wide and ${grid.height} high.` };
  }
  const drawn = rows.map((row) => row.padEnd(grid.width, WALL)).join("").padEnd(
    grid.cells.length,
    WALL,
  );
  const monsters = grid.cells.flatMap((cell) =>
    GLYPHS.filter((glyph) => glyph === drawn[cell]).map((glyph) => newMonster(figures, glyph, cell))
  ).map((monster) => ({ ...monster, awake: awake || monster.awake }));
  const others = [...drawn].filter((glyph) => ![WALL, FLOOR, ...GLYPHS].includes(glyph)).sort()
    .join("");
  if (![`${STAIRS}@`, `${AMULET}@`].includes(others) || monsters.length > MAX_MONSTERS) {
    return {
      problem: `A level has one @, one ${STAIRS} or ${AMULET}, up to ${MAX_MONSTERS} of ${
        GLYPHS.join("")
      }, and dots and walls.`,
    };
  }

  const level = levelOf(figures, drawn.replace(/[@a-z]/gi, FLOOR));
  const start = { at: drawn.indexOf("@"), monsters };
  const walk = stepsToExit(level)[start.at];
  if (walk === Infinity) return { problem: "No floor leads from the @ to the way out." };
  const way = findUnhurtRoute(level, start, figures.provingStates);
  return { state: { level, start, par: typeof way === "string" ? walk : way.length } };
}
