/**
 * The constants that the dungeon's rules read, which the code calls its figures. Stored runs must
 * replay exactly, so never change the figures of version 1. To use different ones, add a version.
 */
import { Grid } from "../../grid.ts";
import { countDice } from "./dice.ts";
import type { Figures } from "./state.ts";
import { chest, gem, monster, potion, stairs } from "./tiles.ts";

export const FLOOR: Grid = Grid.of(20, 10);

/** The figures of the classic mode. `MODES` has the other modes' changes. */
export const DUNGEON_1: Figures = {
  grid: FLOOR,
  tiles: [
    monster({ base: 35, perFloor: 5, most: 100, score: 10 }),
    potion("p", "potion", { count: 10, percent: 15 }),
    potion("P", "large potion", { count: 3, percent: 30 }),
    gem("g", "gem", { count: 6, hp: 3 }),
    gem("G", "large gem", { count: 3, hp: 6 }),
    chest("t", "chest", { count: 10, score: 20 }),
    chest("T", "large chest", { count: 3, score: 50 }),
    stairs({ count: 3, score: 100 }),
  ],
  startHp: 30,
  revealScore: 1,
  dice: { first: 2, floorsPerExtra: 5 },
  doom: false,
  multiplier: 1,
  fair: null,
  floors: null,
};

/** `share` is the least fraction of a floor's monster-free tiles that reasoning must reach. */
const FAIR = { share: 0.9, mistakeScore: -25 } as const;

/** How each mode differs from classic. */
export const MODES = {
  classic: {},
  fair: { fair: FAIR, floors: 5 },
  daily: { fair: FAIR, floors: 3 },
  doom: { doom: true, multiplier: 2 },
} as const satisfies Record<string, Partial<Figures>>;

/** Returns the dice that are rolled for a monster's damage on this floor, under version 1. */
export function diceOn(floor: number): { readonly count: number; readonly faces: number } {
  return countDice(DUNGEON_1, floor);
}
