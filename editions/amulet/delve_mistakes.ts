/** The levels of a delve on which racers were wounded. It loads on first use. */
import { searchInSteps } from "../../engine/amulet/delve/coach/search.ts";
import { dealLevel } from "../../engine/amulet/delve/rules/deal.ts";
import type { DelveFigures } from "../../engine/amulet/delve/rules/figures.ts";
import { beginOn } from "../../engine/amulet/delve/rules/mod.ts";
import { type DelveState, positionOf } from "../../engine/amulet/delve/rules/state.ts";
import { viewDelve } from "../../engine/amulet/delve/rules/view.ts";
import { woundsByLevel } from "../../engine/amulet/levels/stored.ts";
import { chanceOf } from "../../engine/rng.ts";
import { drawWayAcross } from "../../views/amulet/delve/way_across.tsx";
import { commonest, type MistakeStudy } from "../mistakes.ts";

export function delveMistakes(figures: DelveFigures): MistakeStudy<DelveState> {
  return {
    *find(_dealt, _moves, { state }) {
      yield;
      return woundsByLevel(state).flatMap((wounds, at) =>
        wounds > 0 ? { place: at + 1, state } : []
      );
    },
    *explain(depth, states, seed) {
      // Racers pick different tools, so the way is for those that most of the wounded had by then.
      const picks = figures.pickLevels.filter((level) => level <= depth).length;
      const [held] = commonest(states.map(({ held }) => held.slice(0, picks)), String);
      const dealt = yield* dealLevel(figures, chanceOf(seed), depth);
      const start = { ...beginOn(figures, dealt), depth, held };
      const { route } = yield* searchInSteps(figures, positionOf(figures, start));
      if (typeof route === "string") throw new Error(`No way across level ${depth} was found.`);
      return drawWayAcross(figures, viewDelve(figures, start), route.map(({ text }) => text));
    },
  };
}
