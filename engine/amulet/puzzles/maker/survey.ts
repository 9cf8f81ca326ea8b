/** Tries every line of play from a position, up to a number of moves. */
import { actionsWith } from "../../delve/rules/actions.ts";
import { type DelvePosition, effectOf } from "../../delve/rules/effects.ts";
import type { DelveFigures } from "../../delve/rules/figures.ts";
import { completeTurn, toolsAfter } from "../../delve/rules/turn.ts";
import type { Estimate } from "../../delve/solver/estimates.ts";
import { encodePosition } from "../../levels/level.ts";
import type { Line } from "../tactic.ts";

/** A survey gives up after this many positions. No person could weigh so many. */
const MOST_POSITIONS = 1500;

/** A survey gives up if it finds more winning lines than this. Such a position has no one idea. */
const MOST_WAYS = 12;

export interface Survey {
  /** Every line that reaches the stairs unhurt within the moves. */
  readonly ways: readonly Line[];
  /**
   * How many moves the longest false trail lasts. A false trail starts with a losing move, and lasts
   * while the player is unhurt and could arrive in time if no monster were in the way.
   */
  readonly falseTrail: number;
}

const ARRIVED: Survey = { ways: [[]], falseTrail: 0 };

/** Returns the survey, or undefined if it gave up. */
export function survey(
  figures: DelveFigures,
  estimate: Estimate,
  start: DelvePosition,
  moves: number,
): Survey | undefined {
  const known = new Map<string, Survey>();

  function visit(from: DelvePosition, left: number): Survey | undefined {
    if (from.at === from.level.exit) return ARRIVED;
    const ground = from.level === start.level ? "" : from.level.ground;
    const name = `${left}${from.tools}${ground}${encodePosition(from)}`;
    if (known.has(name)) return known.get(name);

    const found = { ways: [] as Line[], falseTrail: 0 };
    for (const action of actionsWith(from.tools)) {
      const effect = effectOf(figures, from, action);
      if (typeof effect === "string") continue;
      if (estimate(effect.at, toolsAfter(from, action)) >= left) continue;
      const turn = completeTurn(from, action, effect);
      if (turn.attackers.length > 0) continue;
      const rest = visit(turn, left - 1);
      if (!rest) return undefined;
      for (const way of rest.ways) found.ways.push([action.text, ...way]);
      if (rest.ways.length === 0) {
        found.falseTrail = Math.max(found.falseTrail, 1 + rest.falseTrail);
      }
    }
    known.set(name, found);
    return known.size > MOST_POSITIONS || found.ways.length > MOST_WAYS ? undefined : found;
  }

  return visit(start, moves);
}
