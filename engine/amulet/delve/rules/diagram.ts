/**
 * Reads a delve level from a diagram, which uses the view's characters. The diagram is the level's
 * top left corner, and the rest is wall. Monsters act in reading order. A last line of tools' names,
 * such as `leap swap`, gives the player those tools.
 */
import { linesOf } from "../../../diagram.ts";
import type { Setup } from "../../../game.ts";
import { fold } from "../../../text.ts";
import { readDrawnLevel } from "../../levels/diagram.ts";
import { CHASM, FLOOR, stepsToExit, WALL } from "../../levels/level.ts";
import { findUnhurtRoute } from "../solver/unhurt_route.ts";
import { isTool, type Tool } from "./actions.ts";
import type { Dealt } from "./deal.ts";
import { isConnected } from "./effects.ts";
import type { DelveFigures } from "./figures.ts";

/** As many as the fullest level. More would make a stored run too large, and its review too slow. */
const MAX_MONSTERS = 9;

/**
 * Reads a diagram. Its start holds the tools that it names. Par is the shortest route with no wound,
 * or if the solver finds none, the shortest walk to the exit.
 */
export function readDiagram(figures: DelveFigures, diagram: string): Setup<Dealt> {
  const rows = linesOf(diagram);
  const words = fold(rows.at(-1) ?? "").split(/[ ,]+/);
  const tools: Tool[] = words.every(isTool) ? [...new Set(words)] : [];
  if (tools.length > 0) rows.pop();
  if (tools.length > figures.pickLevels.length) {
    return { problem: `A player holds at most ${figures.pickLevels.length} tools.` };
  }

  const drawn = readDrawnLevel(figures, rows, [FLOOR, WALL, CHASM], MAX_MONSTERS);
  if ("problem" in drawn) return drawn;
  const { level, position: { at, monsters } } = drawn.state;
  if (!isConnected(level)) return { problem: "All the floor must be joined to the way out." };
  const start = {
    level,
    at,
    monsters: monsters.map((monster) => ({ ...monster, awake: true })),
    tools,
  };
  const route = findUnhurtRoute(figures, start, figures.provingStates);
  return {
    state: { start, par: typeof route === "string" ? stepsToExit(level)[at] : route.length },
  };
}
