/**
 * Lists the clearing routes of a view. A clearing route is a sequence of visible items to take and
 * visible monsters to slay, which opens up more of the floor without revealing a hidden tile.
 * Refusals and the coach both choose among these routes.
 */
import { withinReach } from "../solver/position.ts";
import type { FloorPlan, Health } from "./state.ts";
import { tileOf } from "./tiles.ts";
import type { DungeonView } from "./view.ts";

/** The search is breadth first, and stops after this many routes. */
const MAX_ROUTES = 200;

export interface ClearingRoute extends Health {
  /** The cells of the items taken and the monsters slain, in order. */
  readonly steps: readonly number[];
  /** The hp lost in the route's fights. */
  readonly cost: number;
  /**
   * The cells, other than numbers, that the player can walk up to after the route. Nearest first.
   */
  readonly reach: readonly number[];
}

/**
 * A route in the search. `ahead` has the cells worth trying next: no shorter route serves them as
 * well.
 */
interface Branch extends ClearingRoute {
  readonly ahead: readonly number[];
}

/**
 * Returns the useful routes that the player would survive, ordered by hp lost and then by length.
 * The first route is the empty one.
 */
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
    // In the mode `doom` a 3 means three or more, so slaying two monsters beside a 3 can lower it
    // when slaying only one would not.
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
