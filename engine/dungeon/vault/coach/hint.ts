/** The vault's coach: its hint, and its review of a finished run. */
import type { Hinter } from "../../../coach.ts";
import { hintFromNumbers } from "../../coach/hint.ts";
import type { VaultFigures } from "../rules/figures.ts";
import type { VaultState } from "../rules/state.ts";
import { type VaultView, viewVault } from "../rules/view.ts";
import { type Advice, pointAtChest } from "../solver/safe_alternative.ts";

/** A chest if one is in reach, and otherwise what the numbers say. One or a hidden tile must be. */
export function giveVaultHint(view: VaultView): Advice {
  return pointAtChest(view, "is") ?? hintFromNumbers(view);
}

export function vaultHinter(figures: VaultFigures): Hinter<VaultState> {
  return (state) => {
    const { hint, words } = giveVaultHint(viewVault(figures, state));
    return { state: { ...state, hint }, message: words };
  };
}
