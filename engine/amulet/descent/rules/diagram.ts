/**
 * Reads a level from a diagram, which uses the view's characters. The diagram is the level's top
 * left corner, and the rest is wall. Monsters act in reading order. They start asleep, unless the
 * last line is the word `awake`.
 */
import { linesOf } from "../../../diagram.ts";
import type { Setup } from "../../../game.ts";
import type { Dealt } from "./deal.ts";
import type { DescentFigures } from "./figures.ts";
import { readDrawnLevel } from "../../levels/diagram.ts";
import { FLOOR, stepsToExit, WALL } from "../../levels/level.ts";
import { findUnhurtRoute } from "../solver/unhurt_route.ts";

/** More monsters would make a stored run too large, and its review too slow. */
const MAX_MONSTERS = 8;

/**
 * Reads a diagram. If the solver finds no route without a wound, par is the shortest walk to the
 * exit.
 */
export function readDiagram(figures: DescentFigures, diagram: string): Setup<Dealt> {
  const rows = linesOf(diagram);
  const awake = rows.at(-1) === "awake" && Boolean(rows.pop());
  const drawn = readDrawnLevel(figures, rows, [FLOOR, WALL], MAX_MONSTERS);
  if ("problem" in drawn) return drawn;

  const { level, position: { at, monsters } } = drawn.state;
  const start = {
    at,
    monsters: monsters.map((monster) => ({ ...monster, awake: awake || monster.awake })),
  };
  const walk = stepsToExit(level)[start.at];
  if (walk === Infinity) return { problem: "No floor leads from the @ to the way out." };
  const way = findUnhurtRoute(level, start, figures.provingStates);
  return { state: { level, start, par: typeof way === "string" ? walk : way.length } };
}
