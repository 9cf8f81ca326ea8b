/** The review of a finished descent, with its API schema and its drawing. It loads on first use. */
import * as v from "valibot";
import { type DescentDecision, descentReviewer } from "../../engine/amulet/descent/coach/review.ts";
import type { DescentFigures } from "../../engine/amulet/descent/rules/figures.ts";
import type { DescentState } from "../../engine/amulet/descent/rules/state.ts";
import { VERDICTS } from "../../engine/amulet/levels/mistakes.ts";
import { DIRECTIONS } from "../../engine/grid.ts";
import { DescentReview } from "../../views/amulet/descent/review.tsx";
import type { Review } from "../edition.ts";
import { described, Integer, Point } from "../schema.ts";

const DecisionSchema = v.object({
  turn: described(Integer, "The run's turn before the move."),
  key: v.picklist(DIRECTIONS),
  ...Point.entries,
  wounds: Integer,
  verdict: v.picklist(VERDICTS),
});

export function descentReview(figures: DescentFigures): Review<DescentState, DescentDecision> {
  return {
    ...descentReviewer(figures),
    schema: DecisionSchema,
    Draw: (props) => DescentReview(figures, props),
  };
}
