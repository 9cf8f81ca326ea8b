/** The types of a vault's state and of a move in progress. */
import type { Draft } from "../../../game.ts";
import type { Cells } from "../../rules/cells.ts";
import type { Hint, StoredDeed } from "../../rules/state.ts";
import type { VaultFigures } from "./figures.ts";

/**
 * What the last move did to a tile. A slip onto a monster is `ambush`, and any other slip is
 * `slip`.
 */
export const VAULT_DEEDS = ["step", "flag", "chest", "slip", "ambush"] as const;
export type VaultDeed = typeof VAULT_DEEDS[number];

export interface VaultState {
  readonly board: Cells;
  /** The player's cell. */
  readonly at: number;
  readonly hp: number;
  /** How many chests the player has taken. */
  readonly chests: number;
  /** How many tiles the player has revealed that were not certainly safe. */
  readonly slips: number;
  /** How many moves have revealed a tile. The rules report this as `deliberateMoves`. */
  readonly efforts: number;
  readonly last: StoredDeed<VaultDeed> | null;
  /**
   * The tile marked by a hint, or as the safe choice after a slip. It is advice, so no rule reads
   * it.
   */
  readonly hint: Hint | null;
}

/** Returns whether a hidden tile that is about to be revealed is certainly safe. */
export type Judge = (before: VaultState, cell: number) => boolean;

/** A move in progress. The rules change its `state` and append to its `messages`. */
export interface VaultMove {
  readonly figures: VaultFigures;
  readonly judge: Judge;
  readonly state: Draft<VaultState>;
  readonly messages: string[];
  /** How many tiles the move has revealed. */
  revealed: number;
  /** Set if the move slipped: the cell, and the state just before the cell was revealed. */
  slip?: { readonly cell: number; readonly before: VaultState };
}
