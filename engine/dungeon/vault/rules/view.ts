/** What the player sees of a vault: the dungeon's fields, and two more. */
import { type DungeonView, viewFloor } from "../../rules/view.ts";
import { withinReach } from "../../solver/position.ts";
import { CHEST, type VaultFigures } from "./figures.ts";
import type { VaultDeed, VaultState } from "./state.ts";

export interface VaultView extends DungeonView<VaultDeed> {
  readonly slips: number;
  /** How many have been taken. */
  readonly chests: number;
}

export function scoreOf({ chestScore }: VaultFigures, { chests }: VaultState): number {
  return chests * chestScore;
}

export function viewVault(figures: VaultFigures, state: VaultState, reveal = false): VaultView {
  const { hp, slips, chests } = state;
  // Nothing is fought here, so a monster's strength is only what its ambush costs.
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

/** The chests that the player can walk up to, nearest first. */
export function chestsInReach(view: VaultView): number[] {
  const shown = view.rows.join("");
  return withinReach(view).filter((cell) => shown[cell] === CHEST);
}
