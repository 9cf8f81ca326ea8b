/** Says why an attempt at a tactic failed. This is advice: the verdict comes from the bank. */
import { ACTIONS, actionsWith } from "../delve/rules/actions.ts";
import type { DelvePosition } from "../delve/rules/effects.ts";
import type { DelveFigures } from "../delve/rules/figures.ts";
import { takeTurn, type Turn } from "../delve/rules/turn.ts";
import { estimateFor } from "../delve/solver/estimates.ts";
import { findUnhurtRoute } from "../delve/solver/unhurt_route.ts";
import { type Line, type Tactic, wayThrough } from "./tactic.ts";

/**
 * `wound`: the move was wounded at once. `cornered`: no unhurt way is left, however long. `slow`: no
 * unhurt way is left within the moves, though a longer one may be.
 */
export const FAULTS = ["wound", "cornered", "slow"] as const;

export interface Explanation {
  /** A winning line from the start. It follows the player's moves for as long as they were right. */
  readonly line: Line;
  readonly played: Line;
  /** What was wrong with the last move played. It is null if the player won or gave up. */
  readonly fault: typeof FAULTS[number] | null;
  /** How `played` might go on: when cornered, to a wound; when slow, by a shortest unhurt way. */
  readonly sequel: Line;
}

/** Returns the position after each move of a line that can be played. */
export function turnsOf(figures: DelveFigures, start: DelvePosition, line: Line): Turn[] {
  let position = start;
  return line.map((move) => position = takeTurn(figures, position, ACTIONS.get(move)!) as Turn);
}

/** A wound is worse than any move that loses no ground. */
const WOUND_COST = 100;

/**
 * Returns the moves of a player who heads for the stairs and looks no further than the board's red
 * marks, until they arrive or are wounded. It ends, since each move gains ground or spends a blow or a tool.
 */
export function pressOn(figures: DelveFigures, from: DelvePosition): Line {
  const estimate = estimateFor(figures, from.level);
  const line: string[] = [];
  for (let position = from; position.at !== from.level.exit;) {
    const choices = actionsWith(position.tools).flatMap((action) => {
      const turn = takeTurn(figures, position, action);
      if (typeof turn === "string" || action.tool === "block") return [];
      if (estimate(turn.at, []) > estimate(position.at, [])) return [];
      const cost = estimate(turn.at, []) + (turn.attackers.length > 0 ? WOUND_COST : 0);
      return { move: action.text, turn, cost };
    });
    const { move, turn } = choices.reduce((best, next) => next.cost < best.cost ? next : best);
    line.push(move);
    if (turn.attackers.length > 0) break;
    position = turn;
  }
  return line;
}

export function explain(figures: DelveFigures, tactic: Tactic, played: Line): Explanation {
  const unspoilt = wayThrough(tactic, played);
  if (unspoilt) return { line: unspoilt, played, fault: null, sequel: [] };

  const lines = { line: wayThrough(tactic, played.slice(0, -1))!, played };
  const after = turnsOf(figures, tactic.start, played).at(-1)!;
  if (after.attackers.length > 0) return { ...lines, fault: "wound", sequel: [] };
  const route = findUnhurtRoute(figures, after, figures.provingStates);
  if (route === "none") return { ...lines, fault: "cornered", sequel: pressOn(figures, after) };
  const sequel = route === "unknown" ? [] : route.map(({ text }) => text);
  return { ...lines, fault: "slow", sequel };
}
