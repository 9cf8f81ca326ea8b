/** The sentences that the descent and the delve share. */
import { counted, listed } from "../../text.ts";
import type { LevelFigures, Monster } from "./level.ts";
import type { Progress, StoredLevel } from "./stored.ts";

/** Names monsters for the start of a sentence, such as `The rat and the orc`. */
function nameMonsters({ kinds }: LevelFigures, monsters: readonly Monster[]): string {
  const byKind = Map.groupBy(monsters, ({ glyph }) => kinds[glyph].name);
  const names = [...byKind].map(([name, { length }]) =>
    length > 1 ? counted(length, name) : `the ${name}`
  );
  return listed(names).replace(/^t/, "T");
}

/** Returns one sentence, such as `The rat bites you.`, or none if there are no monsters. */
export function describeAction(
  figures: LevelFigures,
  monsters: readonly Monster[],
  verb: string,
  rest = "",
): string[] {
  if (monsters.length === 0) return [];
  return [`${nameMonsters(figures, monsters)} ${verb}${monsters.length > 1 ? "" : "s"}${rest}.`];
}

/** Returns a sentence for the monsters that bit the player, and one for those that shot. */
export function describeAttacks(figures: LevelFigures, attackers: readonly Monster[]): string[] {
  const shoots = ({ glyph }: Monster): boolean => figures.kinds[glyph].range !== undefined;
  return [
    ...describeAction(figures, attackers.filter((monster) => !shoots(monster)), "bite", " you"),
    ...describeAction(figures, attackers.filter(shoots), "shoot", " you"),
  ];
}

/** Returns the account of a level that has just been crossed. */
export function describeCrossing(
  { depth, moves, par, wounds }: StoredLevel & Progress,
  score: number,
): string {
  const hurt = wounds > 0 ? `, ${counted(wounds, "wound")}` : "";
  return `Level ${depth}: ${counted(moves, "move")}, par ${par}${hurt}. +${score}.`;
}

/** Returns the cause of a win. */
export function describeWin(wounds: number): string {
  return `Took the amulet ${
    wounds === 0 ? "without a scratch" : `with ${counted(wounds, "wound")}`
  }.`;
}

/** Returns the cause of a death. */
export function describeDeath({ kinds }: LevelFigures, killer: Monster, depth: number): string {
  const { name } = kinds[killer.glyph];
  return `Killed by ${/^[aeiou]/.test(name) ? "an" : "a"} ${name} on level ${depth}.`;
}

/** What a hint says when its search finds no route. */
export const NO_WAY_HINTS = {
  none: "Hint: no unhurt way is left. Take the cheapest wound, and ask again.",
  unknown: "Hint: there are too many ways from here to tell. Make a move, and ask again.",
};
