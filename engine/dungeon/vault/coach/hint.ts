/** The vault's hint: a chest to take, or a tile that the numbers decide. */
import type { Hinter } from "../../../coach.ts";
import { hintFromNumbers } from "../../coach/hint.ts";
import type { VaultFigures } from "../rules/figures.ts";
import type { VaultState } from "../rules/state.ts";
import { type VaultView, viewVault } from "../rules/view.ts";
import { type Advice, pointAtChest } from "../solver/safe_alternative.ts";

/**
 * Marks a chest if one is in reach, and otherwise a hidden tile. One of the two must be in reach.
 */
export function giveVaultHint(view: VaultView): Advice {
  return pointAtChest(view, "is") ?? hintFromNumbers(view);
}

export function vaultHinter(figures: VaultFigures): Hinter<VaultState> {
  return (state) => {
    const { hint, words } = giveVaultHint(viewVault(figures, state));
    return { state: { ...state, hint }, message: words };
  };
}
