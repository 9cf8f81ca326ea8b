/** A monster's two rolls. Each monster has a stream of its own, so the order of play is no matter. */
import type { Chance } from "../rng.ts";
import { diceOn } from "./rules.ts";

export interface MonsterRolls {
  readonly ambush: number;
  readonly strength: number;
}

export function rollMonster(chance: Chance, floor: number, cell: number): MonsterRolls {
  const rng = chance(`floor ${floor} monster ${cell}`);
  const { count, faces } = diceOn(floor);
  function roll(): number {
    let total = 0;
    for (let die = 0; die < count; die++) total += rng.int(1, faces);
    return total;
  }
  return { ambush: roll(), strength: Math.floor(roll() / 2) };
}
