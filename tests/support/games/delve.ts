/** Players and levels of the delve. */
import { adviseRoute } from "../../../engine/amulet/delve/coach/search.ts";
import { actionsWith } from "../../../engine/amulet/delve/rules/actions.ts";
import { dealLevel, latestPair } from "../../../engine/amulet/delve/rules/deal.ts";
import { DELVE_1 } from "../../../engine/amulet/delve/rules/figures.ts";
import { beginOn } from "../../../engine/amulet/delve/rules/mod.ts";
import { takeTurn } from "../../../engine/amulet/delve/rules/turn.ts";
import { positionIn, viewDelve } from "../../../engine/amulet/delve/rules/view.ts";
import { estimateFor } from "../../../engine/amulet/delve/solver/estimates.ts";
import { stepsToExit } from "../../../engine/amulet/levels/level.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { finish } from "../../../engine/steps.ts";

/**
 * Each of a seed's levels: its `state` and `view` on arrival with no tools, and what the checker is
 * `told` of it.
 */
export function delveLevelsOf(seed) {
  const [chance, { levels, mostWalls, mostChasms }] = [chanceOf(`${seed}`), DELVE_1];
  return levels.map((glyphs, index) => {
    const depth = index + 1;
    const state = { ...beginOn(DELVE_1, finish(dealLevel(DELVE_1, chance, depth))), depth };
    const told = { glyphs, mostWalls, mostChasms, pair: latestPair(DELVE_1, chance, depth) };
    return { state, view: viewDelve(DELVE_1, state), told };
  });
}

/** A pick if one is due, or else the moves of an unhurt way, or else any legal move. */
export function delveMoves(view, rng) {
  if (view.offer) return [`pick ${rng.pick(view.offer)}`];
  const route = adviseRoute(DELVE_1, positionIn(DELVE_1, view));
  return typeof route === "string" ? [rng.pick(view.legal)] : route.map(({ text }) => text);
}

/**
 * The descent's reference player, with tools. It picks at random, looks this many moves ahead, and
 * takes the first move with the least cost: 100 a wound, 4 a use of a tool, 1 a step still to walk,
 * 0.6 a blow still needed, and 8 for each earlier visit to where the move leads.
 */
export function delvingAhead(depth, rng) {
  const visits = new Map();
  return (view) => {
    if (view.offer) return `pick ${rng.pick(view.offer)}`;
    const position = positionIn(DELVE_1, view);
    const stepsByGround = new Map();
    const stepsOn = (level) =>
      stepsByGround.get(level.ground) ??
        stepsByGround.set(level.ground, stepsToExit(level)).get(level.ground);
    const nameOf = ({ at, monsters }) => JSON.stringify([view.level, at, monsters]);
    const estimate = estimateFor(DELVE_1, position.level);

    /** The first action with the least cost. To save time, a cost over `limit` may be Infinity. */
    function best(from, left, limit) {
      let least = { cost: Infinity };
      for (const action of actionsWith(from.tools)) {
        const cost = costOf(from, action, left, Math.min(limit, least.cost));
        if (cost < least.cost) least = { cost, action };
      }
      return least;
    }
    function costOf(from, action, left, limit) {
      const turn = takeTurn(DELVE_1, from, action);
      if (typeof turn === "string") return Infinity;
      const toolCost = action.tool ? 4 : 0;
      if (turn.at === turn.level.exit) return toolCost - left;
      const own = 100 * turn.attackers.length + toolCost;
      // No later moves can cost less than this. The margin allows for rounding.
      if (own + estimate(turn.at, turn.tools) - left > limit + 0.01) return Infinity;
      const rest = left > 1
        ? best(turn, left - 1, limit - own).cost
        : stepsOn(turn.level)[turn.at] +
          0.6 * turn.monsters.reduce((sum, { blows }) => sum + blows, 0);
      const repeats = left === depth ? visits.get(nameOf(turn)) ?? 0 : 0;
      return own + rest + 8 * repeats;
    }
    visits.set(nameOf(position), (visits.get(nameOf(position)) ?? 0) + 1);
    return best(position, depth, Infinity).action.text;
  };
}
