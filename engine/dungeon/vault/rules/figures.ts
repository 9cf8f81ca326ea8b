/**
 * The constants that the vault's rules read, which the code calls its figures. Stored runs must
 * replay exactly, so version 1's never change, and different ones need a new version.
 */
import { Grid } from "../../../grid.ts";
import { MONSTER } from "../../rules/cells.ts";
import type { FloorPlan } from "../../rules/state.ts";

export const CHEST = "T";

/** A dealt vault has one chest in each corner. */
export const CHESTS = 4;

/** The constants of one vault mode. */
export interface VaultFigures extends FloorPlan {
  readonly monsters: number;
  /** The least number of times that reaching the chests must need two numbers read together. */
  readonly insights: number;
  /** The side of the central square in which the player starts. */
  readonly startSquare: number;
  /** The side of the square in each corner in which a chest is placed. */
  readonly chestSquare: number;
  readonly startHp: number;
  readonly ambushHp: number;
  readonly chestScore: number;
  /** The time penalty for a slip, which is revealing a tile that was not certainly safe. */
  readonly slipSeconds: number;
}

const COMMON = {
  grid: Grid.of(9, 11),
  tiles: [
    { glyph: MONSTER, name: "monster", effect: "once seen, a wall to walk round" },
    { glyph: CHEST, name: "large chest", effect: "safe, and hides a number", item: "taken" },
  ],
  doom: false,
  startSquare: 3,
  chestSquare: 2,
  startHp: 3,
  ambushHp: 1,
  chestScore: 100,
  slipSeconds: 20,
} as const;

export const VAULTS_1 = {
  "easy-vault": { ...COMMON, monsters: 15, insights: 1 },
  "vault": { ...COMMON, monsters: 19, insights: 3 },
  "hard-vault": { ...COMMON, monsters: 23, insights: 6 },
} as const satisfies Record<string, VaultFigures>;

export type VaultMode = keyof typeof VAULTS_1;
