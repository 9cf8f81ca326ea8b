/** The figures of the vault's version 1. They never change: other figures are another version. */
import { Grid } from "../../../grid.ts";
import { MONSTER } from "../../rules/cells.ts";
import type { FloorPlan } from "../../rules/state.ts";

export const CHEST = "T";

/** One in each corner. */
export const CHESTS = 4;

/** Everything that one vault mode is dealt and played by. */
export interface VaultFigures extends FloorPlan {
  readonly monsters: number;
  /** How many times, at the least, the way to the chests needs two numbers read together. */
  readonly insights: number;
  /** The sides of the square in the middle that holds the start, and of each corner's that holds a chest. */
  readonly startSquare: number;
  readonly chestSquare: number;
  readonly startHp: number;
  readonly ambushHp: number;
  readonly chestScore: number;
  /** What a slip adds to the run's time. */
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
