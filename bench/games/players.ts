/** Dungeon players for `playOut`, one for each seed. */
import { withinReach } from "../../engine/dungeon/solver/position.ts";
import { chanceOf } from "../../engine/rng.ts";
import { chooseMoves } from "../../examples/strategy.ts";

/** The example bot. */
export function careful() {
  return (_run, view) => chooseMoves(view);
}

/** The example bot, but one time in ten it steps into any hidden tile in reach without thinking. */
export function careless(seed) {
  const rng = chanceOf("careless")(`${seed}`);
  return function choose(_run, view) {
    const hidden = withinReach(view).filter((cell) => view.rows.join("")[cell] === "?");
    if (hidden.length === 0 || rng.int(1, 10) > 1) return chooseMoves(view);
    const cell = rng.pick(hidden);
    return `go ${cell % 20} ${Math.floor(cell / 20)}`;
  };
}
