/** The review of a finished vault, with its API schema and its drawing. It loads on first use. */
import * as v from "valibot";
import {
  type PauseStudy,
  VAULT_VERDICTS,
  type VaultDecision,
  vaultReviewer,
} from "../../engine/dungeon/vault/coach/review.ts";
import type { VaultFigures } from "../../engine/dungeon/vault/rules/figures.ts";
import type { VaultState } from "../../engine/dungeon/vault/rules/state.ts";
import { VaultReview } from "../../views/dungeon/vault/review.tsx";
import type { Review } from "../edition.ts";
import { described, Integer, Point } from "../schema.ts";

const DecisionSchema = v.object({
  turn: described(Integer, "The run's turn before the move."),
  ...Point.entries,
  verdict: v.picklist(VAULT_VERDICTS),
  monster: described(v.boolean(), "Whether the tile held a monster."),
});

export function vaultReview(figures: VaultFigures): Review<VaultState, VaultDecision, PauseStudy> {
  return {
    ...vaultReviewer(figures),
    schema: DecisionSchema,
    Draw: (props) => VaultReview(figures, props),
  };
}
