/** The review of a finished delve, with its API schema and its drawing. It loads on first use. */
import * as v from "valibot";
import { type DelveDecision, delveReviewer } from "../../engine/amulet/delve/coach/review.ts";
import type { DelveFigures } from "../../engine/amulet/delve/rules/figures.ts";
import type { DelveState } from "../../engine/amulet/delve/rules/state.ts";
import { VERDICTS } from "../../engine/amulet/levels/mistakes.ts";
import { DelveReview } from "../../views/amulet/delve/review.tsx";
import type { Review } from "../edition.ts";
import { described, Integer, Point } from "../schema.ts";

const DecisionSchema = v.object({
  turn: described(Integer, "The run's turn before the move."),
  move: described(v.string(), "A step or a use of a tool, such as w or leap d."),
  ...Point.entries,
  wounds: Integer,
  verdict: v.picklist(VERDICTS),
});

export function delveReview(figures: DelveFigures): Review<DelveState, DelveDecision> {
  return {
    ...delveReviewer(figures),
    schema: DecisionSchema,
    Draw: (props) => DelveReview(figures, props),
  };
}
