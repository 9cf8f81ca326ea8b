/** The dungeon's refusal codes and their sentences, with the ranges that test commands accept. */
import type { FloorPlan } from "./state.ts";

/** The values that a test command, such as `@hp 10`, can set. */
export const SETTINGS = ["hp", "max_hp", "x", "y", "floor", "score"] as const;
export type Setting = typeof SETTINGS[number];

const MAX_TEST_VALUE = 1_000_000;

/** Returns the least and the greatest whole number that each test command accepts. */
export function testRangesOf({ grid }: FloorPlan): Record<Setting, readonly [number, number]> {
  return {
    hp: [0, MAX_TEST_VALUE],
    max_hp: [1, MAX_TEST_VALUE],
    x: [0, grid.width - 1],
    y: [0, grid.height - 1],
    floor: [1, 1_000],
    score: [0, MAX_TEST_VALUE],
  };
}

export const REFUSALS = {
  "flagged": "That tile is flagged. Clear the flag, or fight it.",
  "not-hidden": "Only a hidden tile can be flagged.",
  "not-flagged": "Only a flagged tile or a monster in sight can be fought.",
  "here": "You are already there.",
  "no-way": "No way over number tiles leads there.",
  "potion-in-way": "A potion is in the way. Step onto it to get past.",
  "item-in-way": "An item is in the way. Step onto it to get past.",
  "foe-in-way": "A monster in sight is in the way. You have the hp to slay it.",
  "heal-first": "A monster in sight is in the way. Heal first, and you have the hp to slay it.",
  "explored": "No one number clears a tile in reach. Try reading two together.",
  "flags-to-set":
    "A number has only monsters left round it. Flag them, or sweep it, and explore again.",
  "overflagged": "A number has more flags round it than monsters to find. Clear a wrong one.",
  "potion-hides": "No one number clears a tile in reach, but a potion hides another. Step onto it.",
  "try-stairs": "No one number clears a tile in reach. Read two together, or take the stairs.",
  "try-fight":
    "No one number clears a tile in reach. Read two together, or slay a monster in sight for its number.",
  "only-stairs": "Nothing in reach is left to explore. Take the stairs.",
  "only-flags": "Every hidden tile in reach is flagged. Fight a flag, or clear one.",
  "walled-in": "No hidden tile is in reach, and no fight that you can win leads to one.",
  "not-a-number": "Only a revealed number can be swept.",
  "swept": "Every tile round that number is already revealed or flagged.",
  "too-few-flags":
    "That number has monsters still to find, and does not say which tiles hide them.",
  "too-many-flags": "That number has more flags round it than monsters to find. Clear a wrong one.",
  "three-or-more": "In doom a 3 means three or more, so it shows no tile to be safe.",
  "out-of-reach": "No way over number tiles leads to the hidden tiles round that number.",
  "no-hint": "No hidden tile is in reach to give a hint about.",
} as const;

export type Refusal = keyof typeof REFUSALS | "off-map" | `range-${Setting}`;

/** Returns the sentence for every refusal code, including those that quote the floor's size. */
export function refusalsOf(plan: FloorPlan): Readonly<Record<string, string>> {
  const { width, height } = plan.grid;
  const ranges = Object.entries(testRangesOf(plan)).map(([name, [min, max]]) => [
    `range-${name}`,
    `@${name} takes a whole number from ${min} to ${max}.`,
  ]);
  return {
    ...REFUSALS,
    "off-map": `That is off the map: x is 0 to ${width - 1}, y is 0 to ${height - 1}.`,
    ...Object.fromEntries(ranges),
  };
}
