/**
 * Reviews a descent: the route taken through each level, and the mistake that led to each wound.
 */
import type { Reviewer } from "../../../coach.ts";
import { type Direction, isDirection } from "../../../grid.ts";
import type { Run } from "../../../run.ts";
import {
  decidedBetween,
  explainEnd,
  findMistakes,
  type LevelCoach,
  type LevelDecision,
} from "../../levels/mistakes.ts";
import { scoreOf } from "../../levels/stored.ts";
import type { DescentFigures } from "../rules/figures.ts";
import { type DescentState, unpack } from "../rules/state.ts";
import { takeTurn } from "../rules/turn.ts";
import { type DescentView, viewDescent } from "../rules/view.ts";
import { ADVICE_SEARCH_LIMIT, findUnhurtRoute } from "../solver/unhurt_route.ts";

/** One move of the descent. Its `way` is a shortest one. */
export interface DescentDecision
  extends LevelDecision<DescentState, DescentView, readonly Direction[]> {
  readonly key: Direction;
  readonly struck: boolean;
}

function judge(figures: DescentFigures, run: Run<DescentState>, key: string): DescentDecision[] {
  if (!isDirection(key)) return [];
  const { level, position } = unpack(figures, run.state);
  const { at, struck, attackers } = takeTurn(level, position, key)!;
  return [{
    turn: run.turn,
    key,
    ...figures.grid.pointOf(at),
    struck: struck !== undefined,
    wounds: Math.min(run.state.hp, attackers.length),
    verdict: "unhurt",
    before: run.state,
  }];
}

export function descentReviewer(figures: DescentFigures): Reviewer<DescentState, DescentDecision> {
  const coach: LevelCoach<DescentDecision> = {
    *wayFrom(state) {
      yield;
      const { level, position } = unpack(figures, state);
      return findUnhurtRoute(level, position, ADVICE_SEARCH_LIMIT);
    },
    viewOf: (state) => viewDescent(figures, state),
  };
  return {
    decidedBetween,
    *judge(before, move) {
      yield;
      return judge(figures, before, move);
    },
    conclude: (decisions) => findMistakes(coach, decisions),
    *explainEnd(before, move, decisions) {
      yield;
      return explainEnd(figures, before, decisions, judge(figures, before, move).at(0));
    },
    measure: (state) => ({ hp: state.hp, score: scoreOf(state) }),
  };
}
