/** The dungeon's figures. Those of a kind of tile stand with it, in `tiles.ts`. */
import { Grid } from "../grid.ts";

export const FLOOR: Grid = new Grid(20, 10);
export const START_HP = 30;
export const REVEAL_SCORE = 1;
export const KILL_SCORE = 10;
/** What a reveal scores in place of `REVEAL_SCORE` on a fair floor, when it was a mistake. */
export const MISTAKE_SCORE = -25;
/** In doom, every larger number shows as this one. */
export const DOOM_CAP = 3;
export const DOOM_MULTIPLIER = 2;
/** The share of a fair floor's monster-free tiles that reasoning reaches, at the least. */
export const FAIR_SHARE = 0.9;

/** How a mode differs from classic. */
export interface ModeRules {
  readonly doom: boolean;
  /** Floors need no guess, and mistakes cost score. */
  readonly fair: boolean;
  /** The stairs of this floor win. */
  readonly floors: number | null;
}

export const MODES = {
  classic: { doom: false, fair: false, floors: null },
  doom: { doom: true, fair: false, floors: null },
  fair: { doom: false, fair: true, floors: 5 },
  daily: { doom: false, fair: true, floors: 3 },
} as const satisfies Record<string, ModeRules>;
export type DungeonMode = keyof typeof MODES;

export const MONSTERS = { base: 35, perFloor: 5, most: 100 } as const;
export const DICE = { first: 2, floorsPerExtra: 5 } as const;

export function monstersOn(floor: number): number {
  return Math.min(MONSTERS.most, MONSTERS.base + MONSTERS.perFloor * floor);
}

export function diceOn(floor: number): { readonly count: number; readonly faces: number } {
  return {
    count: DICE.first + Math.floor((floor - 1) / DICE.floorsPerExtra),
    faces: 2 * floor + 1,
  };
}
