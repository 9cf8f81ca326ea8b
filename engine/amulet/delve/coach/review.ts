/** Reviews a delve: the line taken through each level, and the mistake that led to each wound. */
import type { Reviewer } from "../../../coach.ts";
import type { Run } from "../../../run.ts";
import {
  decidedBetween,
  explainEnd,
  findMistakes,
  type LevelCoach,
  type LevelDecision,
} from "../../levels/mistakes.ts";
import { scoreOf } from "../../levels/stored.ts";
import { ACTIONS } from "../rules/actions.ts";
import type { DelveFigures } from "../rules/figures.ts";
import { type DelveState, positionOf } from "../rules/state.ts";
import { takeTurn, type Turn } from "../rules/turn.ts";
import { type DelveView, viewDelve } from "../rules/view.ts";
import { searchInSteps } from "./search.ts";

/** A route with no wound. */
export interface Way {
  readonly moves: readonly string[];
  /** False if the search could not afford every tool at once, so that a shorter way may exist. */
  readonly isShortest: boolean;
}

/** One step or use of a tool. A pick is not judged, since either tool is enough. */
export interface DelveDecision extends LevelDecision<DelveState, DelveView, Way> {
  readonly move: string;
  /** How many moves had been made on the level before this one. */
  readonly movesBefore: number;
}

function judge(
  figures: DelveFigures,
  { state, turn }: Run<DelveState>,
  move: string,
): DelveDecision[] {
  const action = ACTIONS.get(move);
  if (!action) return [];
  const { at, attackers } = takeTurn(figures, positionOf(figures, state), action) as Turn;
  return [{
    turn,
    move,
    movesBefore: state.moves,
    ...figures.grid.pointOf(at),
    wounds: Math.min(state.hp, attackers.length),
    verdict: "unhurt",
    before: state,
  }];
}

export function delveReviewer(figures: DelveFigures): Reviewer<DelveState, DelveDecision> {
  const coach: LevelCoach<DelveDecision> = {
    *wayFrom(state) {
      const { route, isShortest } = yield* searchInSteps(figures, positionOf(figures, state));
      return typeof route === "string"
        ? route
        : { moves: route.map(({ text }) => text), isShortest };
    },
    viewOf: (state) => viewDelve(figures, state),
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
