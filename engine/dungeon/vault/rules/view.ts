/** The player's view of a vault: the fields of the dungeon's view, with slips and chests. */
import { type DungeonView, viewFloor } from "../../rules/view.ts";
import { withinReach } from "../../solver/position.ts";
import { CHEST, type VaultFigures } from "./figures.ts";
import type { VaultDeed, VaultState } from "./state.ts";

export interface VaultView extends DungeonView<VaultDeed> {
  readonly slips: number;
  /** How many chests the player has taken. */
  readonly chests: number;
}

export function scoreOf({ chestScore }: VaultFigures, { chests }: VaultState): number {
  return chests * chestScore;
}

export function viewVault(figures: VaultFigures, state: VaultState, reveal = false): VaultView {
  const { hp, slips, chests } = state;
  // A vault has no fights, so a monster's strength is shown as the cost of its ambush.
  return Object.assign(viewFloor(figures, state, reveal, () => figures.ambushHp), {
    hp,
    maxHp: Math.max(hp, figures.startHp),
    floor: 1,
    dealt: 1,
    score: scoreOf(figures, state),
    floors: null,
    mistakes: slips,
    lesson: hp < figures.startHp ? "ambush" as const : "number" as const,
    slips,
    chests,
  });
}

/** Returns the cells of the chests that the player can walk up to, nearest first. */
export function chestsInReach(view: VaultView): number[] {
  const shown = view.rows.join("");
  return withinReach(view).filter((cell) => shown[cell] === CHEST);
}
