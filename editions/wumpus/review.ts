/** The review of a finished hunt, with its API schema and its drawing. It loads on first use. */
import * as v from "valibot";
import {
  HUNT_VERDICTS,
  type HuntDecision,
  huntReviewer,
} from "../../engine/wumpus/coach/review.ts";
import type { WumpusFigures } from "../../engine/wumpus/rules/figures.ts";
import type { WumpusState } from "../../engine/wumpus/rules/state.ts";
import { HuntReview } from "../../views/wumpus/review.tsx";
import type { Review } from "../edition.ts";
import { described, Integer } from "../schema.ts";
import { RouteSchema } from "./schema.ts";

const Chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const ByRoom = v.array(Chance);
const Plan = v.object({ ...RouteSchema.entries, risk: Chance, hit: Chance });

const DecisionSchema = v.object({
  turn: described(Integer, "The run's turn before the move."),
  move: v.string(),
  verdict: v.picklist(HUNT_VERDICTS),
  risk: described(Chance, "The probability that the move would lose the hunt at once."),
  hit: described(Chance, "The probability that the move would win the hunt."),
  best: described(
    Plan,
    "The better plan that made the move needless, or else what a hint would have advised.",
  ),
  chances: described(
    v.object({ pit: ByRoom, bats: ByRoom, wumpus: ByRoom, risk: ByRoom, exact: v.boolean() }),
    "For each room, from room 1: the probability of each danger, and of dying by entering it.",
  ),
});

export function huntReview(figures: WumpusFigures): Review<WumpusState, HuntDecision> {
  return { ...huntReviewer(figures), schema: DecisionSchema, Draw: HuntReview };
}
