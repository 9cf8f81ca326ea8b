/**
 * Rolls a monster's ambush damage and strength. Each monster has its own random stream, so its
 * rolls do not depend on the order in which the player meets the monsters.
 */
import type { Chance } from "../../rng.ts";
import type { Figures } from "./state.ts";

export interface MonsterRolls {
  readonly ambush: number;
  readonly strength: number;
}

/** Returns how many dice a monster rolls on a floor, and how many faces each die has. */
export function countDice({ dice }: Figures, floor: number): { count: number; faces: number } {
  return {
    count: dice.first + Math.floor((floor - 1) / dice.floorsPerExtra),
    faces: 2 * floor + 1,
  };
}

export function rollMonster(
  figures: Figures,
  chance: Chance,
  floor: number,
  cell: number,
): MonsterRolls {
  const rng = chance(`floor ${floor} monster ${cell}`);
  const { count, faces } = countDice(figures, floor);
  function roll(): number {
    let total = 0;
    for (let die = 0; die < count; die++) total += rng.int(1, faces);
    return total;
  }
  return { ambush: roll(), strength: Math.floor(roll() / 2) };
}
