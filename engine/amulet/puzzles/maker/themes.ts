/** Recognises a tactic's themes. docs/puzzles.md defines them. */
import { ACTIONS, actionsWith, type Tool } from "../../delve/rules/actions.ts";
import type { DelvePosition } from "../../delve/rules/effects.ts";
import type { DelveFigures } from "../../delve/rules/figures.ts";
import { takeTurn } from "../../delve/rules/turn.ts";
import { CHASM, distance, stepsToExit } from "../../levels/level.ts";
import { turnsOf } from "../explain.ts";
import type { Line, Tactic } from "../tactic.ts";
import { toolsNeeded } from "./grade.ts";

/** Returns whether a line sends the player or a throw over a chasm, or a monster down one. */
function usesChasm(figures: DelveFigures, start: DelvePosition, line: Line): boolean {
  const { grid } = figures;
  const chasms = grid.cells.filter((cell) => start.level.ground[cell] === CHASM);
  return turnsOf(figures, start, line).some(({ at, hits }, index, turns) => {
    if (ACTIONS.get(line[index])!.tool === "shove") return hits.some(({ fell }) => fell);
    const from = (turns[index - 1] ?? start).at;
    const ends = [at, ...hits.map(({ monster }) => monster.cell)];
    const isOnTheWay = (cell: number, end: number): boolean =>
      cell !== end &&
      distance(grid, from, cell) + distance(grid, cell, end) === distance(grid, from, end);
    return chasms.some((cell) => ends.some((end) => isOnTheWay(cell, end)));
  });
}

/** Says what the first move is, if it uses no tool: a blow, or a step towards or away from the stairs. */
export function openingOf(
  figures: DelveFigures,
  { start, ways: [[first]] }: Tactic,
): "tool" | "strike" | "advance" | "retreat" {
  if (ACTIONS.get(first)!.tool) return "tool";
  const [[{ at }], steps] = [turnsOf(figures, start, [first]), stepsToExit(start.level)];
  return at === start.at ? "strike" : steps[at] < steps[start.at] ? "advance" : "retreat";
}

export function themesOf(figures: DelveFigures, tactic: Tactic): string[] {
  const { start, ways } = tactic;
  const needed = start.tools.filter((tool) =>
    ways.every((way) => way.some((move) => ACTIONS.get(move)!.tool === tool))
  );
  const opening = openingOf(figures, tactic);
  const has = (glyph: string): boolean => start.monsters.some((each) => each.glyph === glyph);
  const hitsNow = (tool: Tool): boolean =>
    actionsWith([tool]).filter((action) => action.tool).some((action) => {
      const turn = takeTurn(figures, start, action);
      return typeof turn !== "string" && turn.hits.length > 0 && turn.attackers.length === 0;
    });
  const others = {
    "line-of-fire": has("k"),
    "jackal": has("d"),
    "chasm": ways.every((way) => usesChasm(figures, start, way)),
    "strike-first": opening === "strike",
    "retreat": opening === "retreat",
    "patience": opening !== "tool" && needed.some(hitsNow),
    "combination": toolsNeeded(tactic) >= 2,
    "footwork": toolsNeeded(tactic) === 0,
  };
  return [...needed, ...Object.entries(others).flatMap(([name, holds]) => holds ? name : [])];
}
