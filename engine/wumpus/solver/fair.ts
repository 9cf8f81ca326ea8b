/** The fair hunt's promise. It is part of the rules, so it owes nothing to the coach. */
import { exitsOf, isWithin, pathsFrom, ROOMS } from "../rules/cave.ts";
import type { WumpusFigures } from "../rules/figures.ts";
import { type Places, warningsOf } from "../rules/state.ts";

/**
 * Whether the hunter starts where all is quiet, and can come to a sure shot through rooms that are
 * certainly empty. Only the plainest reasoning counts: a room has no pit if one beside it had no
 * draft, no bats if one had no flapping, and no Wumpus if that would not fit what was smelled.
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
