/**
 * Checks that a cave can be won without a gamble. Deals depend on this check, so it must not change
 * within a version of the rules. That is why it shares no reasoning with the hints, which may
 * change.
 */
import { exitsOf, isWithin, pathsFrom, ROOMS } from "../rules/cave.ts";
import type { WumpusFigures } from "../rules/figures.ts";
import { type Places, warningsOf } from "../rules/state.ts";

/**
 * Returns whether the hunter starts with no warnings, and can reach a shot that cannot miss by
 * entering only rooms that are certainly empty. Only simple reasoning counts: a room has no pit if
 * a neighbour had no draft, no bats if a neighbour had no flapping, and no Wumpus if the smells
 * rule it out.
 */
export function isFair(figures: WumpusFigures, places: Places): boolean {
  if (warningsOf(figures, places).length > 0) return false;
  const entered = new Set([places.hunter]);
  const [pitless, batless] = [new Set<number>(), new Set<number>()];
  let lairs = ROOMS;
  // A set's iterator also reaches the rooms that are added on the way.
  for (const hunter of entered) {
    const warnings = warningsOf(figures, { ...places, hunter });
    for (const exit of exitsOf(hunter)) {
      if (!warnings.includes("draft")) pitless.add(exit);
      if (!warnings.includes("flapping")) batless.add(exit);
    }
    lairs = lairs.filter((room) =>
      room !== hunter && isWithin(hunter, room, figures.stenchRange) === warnings.includes("stench")
    );
    for (const room of pitless) if (batless.has(room) && !lairs.includes(room)) entered.add(room);
  }
  return [...entered].some((room) =>
    pathsFrom(room, figures.arrowRange).some((path) => lairs.every((lair) => path.includes(lair)))
  );
}
