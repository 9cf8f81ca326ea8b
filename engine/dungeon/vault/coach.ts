/** The vault's coach: its hint, and its review of a finished run. */
import type { Hinter, Reviewer } from "../../coach.ts";
import { giveVaultHint } from "./advice.ts";
import { explainVaultEnd, judgeVaultMove, type VaultDecision } from "./analysis.ts";
import type { VaultFigures } from "./figures.ts";
import type { VaultState } from "./state.ts";
import { viewVault } from "./view.ts";

export function vaultHinter(figures: VaultFigures): Hinter<VaultState> {
  return (state) => {
    const { hint, words } = giveVaultHint(viewVault(figures, state));
    return { state: { ...state, hint }, message: words };
  };
}

export function vaultReviewer(figures: VaultFigures): Reviewer<VaultState, VaultDecision> {
  return {
    decidedBetween: (earlier, later) => later.efforts > earlier.efforts,
    judge: (before, move) => judgeVaultMove(figures, before, move),
    explainEnd: (before, move) => explainVaultEnd(figures, before, move),
    measure: ({ hp, chests, slips }) => ({ hp, chests, slips }),
  };
}
