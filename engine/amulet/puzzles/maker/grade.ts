/** Grades a tactic. The weights are a model's estimate, and were not measured on people. */
import { ACTIONS } from "../../delve/rules/actions.ts";
import { movesAllowed, type Tactic } from "../tactic.ts";

/** The fewest points in each grade. */
const LEAST_POINTS: readonly number[] = [0, 6, 8, 9, 11, 12, 14, 15, 17, 18, 19, 21];

/** Returns the fewest tools that a winning line uses. */
export function toolsNeeded({ ways }: Tactic): number {
  return Math.min(...ways.map((way) => way.filter((move) => ACTIONS.get(move)!.tool).length));
}

/**
 * A tactic has a point for each move, each tool that is held, each tool that is needed, and each move
 * of its longest false trail, which is how far ahead a player must look to rule that trail out.
 */
export function gradeOf(tactic: Tactic, falseTrail: number): number {
  const points = movesAllowed(tactic) + tactic.start.tools.length + toolsNeeded(tactic) +
    falseTrail;
  return LEAST_POINTS.findLastIndex((least) => points >= least) + 1;
}
