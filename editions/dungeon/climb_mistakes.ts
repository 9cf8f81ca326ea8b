/** The puzzles of a climb that racers missed. It loads on first use. */
import { DUNGEON_PUZZLES_1 as KIND } from "../../engine/dungeon/puzzles/kind.ts";
import { CLIMB } from "../../engine/puzzles/figures.ts";
import { puzzleRules } from "../../engine/puzzles/rules.ts";
import type { SetState } from "../../engine/puzzles/set.ts";
import { attemptIn } from "../../engine/puzzles/view.ts";
import { chanceOf } from "../../engine/rng.ts";
import { drawMiss } from "../../views/dungeon/puzzles/common_miss.tsx";
import { commonest, type Mistake, type MistakeStudy } from "../mistakes.ts";

export const CLIMB_MISTAKES: MistakeStudy<SetState> = {
  *find({ state, seed, version }, moves) {
    const rules = puzzleRules(KIND, CLIMB, version);
    const misses: Mistake<SetState>[] = [];
    for (const [turn, text] of moves.entries()) {
      yield;
      const move = rules.parseMove(text);
      const step = move && rules.play(state, move, chanceOf(seed), turn);
      // Giving up the whole climb is not a move of its rules.
      if (!step || "refusal" in step) break;
      const { verdicts } = step.state;
      const isMiss = verdicts[state.verdicts.length] === false;
      state = step.state;
      if (isMiss) misses.push({ place: verdicts.length, state });
    }
    return misses;
  },
  *explain(number, states) {
    yield;
    // A racer who gave the puzzle up made no move in it.
    const alike = commonest(
      states.filter(({ moves }) => moves.length > 0),
      ({ moves }) => moves[0],
    );
    const attempt = attemptIn(KIND, alike[0] ?? states[0]);
    return drawMiss(number, KIND.view(attempt, true), KIND.explain(attempt), alike.length);
  },
};
