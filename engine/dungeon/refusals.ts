/** Why the dungeon refuses a move. */
import { FLOOR } from "./rules.ts";

const MAX_TEST_VALUE = 1_000_000;

/** The whole numbers that each test command takes. */
export const TEST_RANGES = {
  hp: [0, MAX_TEST_VALUE],
  max_hp: [1, MAX_TEST_VALUE],
  x: [0, FLOOR.width - 1],
  y: [0, FLOOR.height - 1],
  floor: [1, 1_000],
  score: [0, MAX_TEST_VALUE],
} as const;
export type Setting = keyof typeof TEST_RANGES;

const RANGE_REFUSALS = Object.fromEntries(
  Object.entries(TEST_RANGES).map(([name, [min, max]]) => [
    `range-${name}`,
    `@${name} takes a whole number from ${min} to ${max}.`,
  ]),
) as Record<`range-${Setting}`, string>;

export const REFUSALS = {
  "flagged": "That tile is flagged. Clear the flag, or fight it.",
  "off-map": `That is off the map: x is 0 to ${FLOOR.width - 1}, y is 0 to ${FLOOR.height - 1}.`,
  "not-hidden": "Only a hidden tile can be flagged.",
  "not-flagged": "Only a flagged tile can be fought. Flag it first.",
  "here": "You are already there.",
  "no-way": "No way over number tiles leads there.",
  "explored": "Nothing is known to be safe. Flag the monsters you are sure of.",
  "no-hint": "No hidden tile is in reach to give a hint about.",
  ...RANGE_REFUSALS,
} as const;
export type Refusal = keyof typeof REFUSALS;
