/** Tells apart the players in one series of races who have the same name, as in "Sam (2)". */
import { fold } from "../../engine/text.ts";
import { oncePerApp, type Services } from "../services.ts";

/** A player's public name, and since when they have had it in a series. */
export interface NameClaim {
  readonly player: string;
  readonly name: string;
  readonly since: number;
}

const latestOf = oncePerApp(() => ({ time: 0 }));

/** The time to store when a player takes a name. One process never gives the same time twice. */
export function nextNameTime(services: Services): number {
  const latest = latestOf(services);
  return latest.time = Math.max(services.now(), latest.time + 1);
}

/** Each player's name to show. Whoever had a name first keeps it, and the others get a number. */
export function numberedNames(claims: readonly NameClaim[]): Map<string, string> {
  const [names, taken] = [new Map<string, string>(), new Set<string>()];
  const inOrder = claims.toSorted((a, b) => a.since - b.since || (a.player < b.player ? -1 : 1));
  for (const { player, name } of inOrder) {
    let shown = name;
    for (let number = 2; taken.has(fold(shown)); number++) shown = `${name} (${number})`;
    taken.add(fold(shown));
    names.set(player, shown);
  }
  return names;
}
