/** Players and levels of the descent. */
import { dealLevel } from "../../../engine/amulet/descent/rules/deal.ts";
import { DESCENT_1 } from "../../../engine/amulet/descent/rules/figures.ts";
import { stepsToExit } from "../../../engine/amulet/levels/level.ts";
import { findUnhurtRoute } from "../../../engine/amulet/descent/solver/unhurt_route.ts";
import { arriveOn } from "../../../engine/amulet/descent/rules/state.ts";
import { takeTurn } from "../../../engine/amulet/descent/rules/turn.ts";
import { readView } from "../../../engine/amulet/levels/view.ts";
import { viewDescent } from "../../../engine/amulet/descent/rules/view.ts";
import { chanceOf } from "../../../engine/rng.ts";

/** A shortest unhurt way off the level, if one is found. */
export function wayFrom(view) {
  const { level, position } = readView(DESCENT_1, view);
  const way = findUnhurtRoute(level, position, 20_000);
  return typeof way === "string" ? undefined : way;
}

/**
 * A player who looks this many moves ahead, and takes the first key with the least cost: 100 a wound,
 * 1 a step still to walk, 0.6 a blow still needed, and 8 for each earlier visit to where it leads.
 */
export function lookingAhead(depth) {
  const visits = new Map();
  return (view) => {
    const { level, position } = readView(DESCENT_1, view);
    const steps = stepsToExit(level);
    const nameOf = ({ at, monsters }) => JSON.stringify([view.level, at, monsters]);
    function costOf(from, key, left) {
      const turn = takeTurn(level, from, key);
      if (!turn) return Infinity;
      if (turn.at === level.exit) return -left;
      const rest = left > 1
        ? Math.min(...[..."wasd"].map((next) => costOf(turn, next, left - 1)))
        : steps[turn.at] + 0.6 * turn.monsters.reduce((sum, { blows }) => sum + blows, 0);
      const repeats = left === depth ? visits.get(nameOf(turn)) ?? 0 : 0;
      return 100 * turn.attackers.length + rest + 8 * repeats;
    }
    visits.set(nameOf(position), (visits.get(nameOf(position)) ?? 0) + 1);
    const costs = [..."wasd"].map((key) => costOf(position, key, depth));
    return "wasd"[costs.indexOf(Math.min(...costs))];
  };
}

/** The view on arrival at each of a seed's levels. */
export function levelsOf(seed) {
  return DESCENT_1.levels.map((_, index) => {
    const level = arriveOn(dealLevel(DESCENT_1, chanceOf(`${seed}`), index + 1));
    return viewDescent(DESCENT_1, { ...level, depth: index + 1, hp: DESCENT_1.hp, crossings: [] });
  });
}
