/** A vault's state, and the move that is changing it. */
import type { Draft } from "../../../game.ts";
import type { Cells } from "../../rules/cells.ts";
import type { Hint, StoredDeed } from "../../rules/state.ts";
import type { VaultFigures } from "./figures.ts";

/** What the last move did to a tile. An ambush is a slip too, and `slip` is one that found no monster. */
export const VAULT_DEEDS = ["step", "flag", "chest", "slip", "ambush"] as const;
export type VaultDeed = typeof VAULT_DEEDS[number];

export interface VaultState {
  readonly board: Cells;
  /** The player's cell. */
  readonly at: number;
  readonly hp: number;
  /** How many have been taken. */
  readonly chests: number;
  readonly slips: number;
  /** How many moves have revealed a tile. */
  readonly efforts: number;
  readonly last: StoredDeed<VaultDeed> | null;
  /** What a hint names, or what was certain in place of a slip. It is advice, and no rule reads it. */
  readonly hint: Hint | null;
}

/** Says whether a hidden tile that is about to be revealed is certainly safe. */
export type Judge = (before: VaultState, cell: number) => boolean;

/** One move while it is being played: the rules change `state`, and add to `messages`. */
export interface VaultMove {
  readonly figures: VaultFigures;
  readonly judge: Judge;
  readonly state: Draft<VaultState>;
  readonly messages: string[];
  /** How many tiles it has revealed. */
  revealed: number;
  /** The tile that it slipped on, and the state just before. */
  slip?: { readonly cell: number; readonly before: VaultState };
}
