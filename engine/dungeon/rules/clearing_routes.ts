/**
 * Where a player can get without revealing a tile: by taking the items in sight, and by slaying the
 * monsters in sight that they have the hp for. It reads only their view.
 */
import { withinReach } from "../solver/position.ts";
import type { FloorPlan, Health } from "./state.ts";
import { tileOf } from "./tiles.ts";
import type { DungeonView } from "./view.ts";

/** The search stops after this many, the shortest first. */
const MAX_ROUTES = 200;

export interface ClearingRoute extends Health {
  /** The cells of the items taken and the monsters slain, in order. */
  readonly steps: readonly number[];
  /** The hp lost in its fights. */
  readonly cost: number;
  /** The cells, other than numbers, that can then be walked up to. Nearest first. */
  readonly reach: readonly number[];
}

/** A detour, and the cells that are worth a step from it: no shorter detour serves them as well. */
interface Branch extends ClearingRoute {
  readonly ahead: readonly number[];
}

/** Every detour worth making: the cheapest first, and of those the shortest. The first has no steps. */
export function clearingRoutesOf(plan: FloorPlan, view: DungeonView): readonly ClearingRoute[] {
  const { grid, doom } = plan;
  const shown = view.rows.join("");
  const strengths = new Map(view.foes.map((foe) => [grid.cellOf(foe), foe.strength]));
  const reach = withinReach(view);
  const branches: Branch[] = [
    { steps: [], hp: view.hp, maxHp: view.maxHp, cost: 0, reach, ahead: reach },
  ];
  const tried = new Set<string>();

  function take(from: Branch, cell: number, forHealth: boolean): void {
    const [tile, strength] = [tileOf(plan, shown[cell]), strengths.get(cell) ?? 0];
    if (strength >= from.hp || !(tile?.item || strengths.has(cell))) return;
    const { hp, maxHp } = tile?.heal?.(from) ?? { hp: from.hp - strength, maxHp: from.maxHp };
    const steps = [...from.steps, cell];
    const key = `${steps.toSorted()} ${hp} ${forHealth}`;
    if (tried.has(key) || branches.length === MAX_ROUTES) return;
    tried.add(key);

    const reach = withinReach(view, steps);
    // Two fights beside one of doom's 3s can bring it down where neither alone would.
    const kept = [...forHealth ? from.ahead : [], ...doom ? grid.around(cell, 2) : []];
    const ahead = reach.filter((other) => !from.reach.includes(other) || kept.includes(other));
    branches.push({ steps, hp, maxHp, cost: from.cost + strength, reach, ahead });
  }

  for (const from of branches) {
    const wantsHealth = (from.cost > 0 && from.hp <= view.hp) ||
      from.ahead.some((cell) => (strengths.get(cell) ?? 0) >= from.hp);
    for (const cell of from.reach) {
      const forHealth = wantsHealth &&
        (tileOf(plan, shown[cell])?.heal?.(from).hp ?? 0) > from.hp;
      if (forHealth || from.ahead.includes(cell)) take(from, cell, forHealth);
    }
  }
  return branches.sort((a, b) => a.cost - b.cost);
}
