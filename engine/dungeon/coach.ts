/** The dungeon's coach: its hint, and its review of a finished run. */
import type { Hinter, Reviewer } from "../coach.ts";
import { type Decision, explainEnd, judge, revealedBetween } from "./analysis.ts";
import { giveHint } from "./hint.ts";
import type { DungeonState, Figures } from "./state.ts";
import { viewDungeon } from "./view.ts";

export function dungeonHinter(figures: Figures): Hinter<DungeonState> {
  return (state) => {
    const { hint, words } = giveHint(figures, viewDungeon(figures, state));
    return { state: { ...state, hint }, message: words };
  };
}

export function dungeonReviewer(figures: Figures): Reviewer<DungeonState, Decision> {
  return {
    decidedBetween: revealedBetween,
    judge: (before, move) => judge(figures, before, move),
    explainEnd: (before, move) => explainEnd(figures, before, move),
    measure: ({ hp, score }) => ({ hp, score }),
  };
}
