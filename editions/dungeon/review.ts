/** The review of a finished dungeon run, with its API schema and its drawing. It loads on first use. */
import * as v from "valibot";
import { type Decision, dungeonReviewer, VERDICTS } from "../../engine/dungeon/coach/review.ts";
import type { DungeonState, Figures } from "../../engine/dungeon/rules/state.ts";
import { DungeonReview } from "../../views/dungeon/review.tsx";
import type { Review } from "../edition.ts";
import { described, Integer, Point } from "../schema.ts";
import { Risk } from "./schema.ts";

const DecisionSchema = v.object({
  turn: described(Integer, "The run's turn before the move."),
  ...Point.entries,
  risk: Risk,
  bestRisk: Risk,
  exact: v.boolean(),
  verdict: v.picklist(VERDICTS),
  hasty: described(
    v.boolean(),
    "Whether this best guess was made while taking an item in reach could have given more information.",
  ),
});

export function dungeonReview(figures: Figures): Review<DungeonState, Decision> {
  return {
    ...dungeonReviewer(figures),
    schema: DecisionSchema,
    Draw: (props) => DungeonReview(figures, props),
  };
}
