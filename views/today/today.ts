/** How far a player has got with today's three dailies. */
import type { Offer, Scene } from "../screen.ts";
import { points, stopwatch } from "../format.ts";

export interface TodaysDaily {
  readonly offer: Offer;
  /** The player's counted run, if they have started it. */
  readonly own?: Scene;
}

export interface Today {
  readonly now: number;
  /** In the order in which they are played. */
  readonly dailies: readonly TodaysDaily[];
  /** The days in a row on which the player has finished any daily. */
  readonly streak: number;
}

/** Returns the daily to play next: one that is in play, or else the first that is unplayed. */
export function nextOf({ dailies }: Today): TodaysDaily | undefined {
  return dailies.find(({ own }) => own && !own.outcome) ?? dailies.find(({ own }) => !own);
}

/** Returns a finished daily's result in a word or two, such as `2:41` or `7 solved`. */
export function resultOf({ ranking }: Offer, { outcome, ms, gaveUp, screen }: Scene): string {
  const { won, score } = outcome!;
  if (screen.isPuzzles) return `${score} solved`;
  if (ranking?.by !== "time") return points(score);
  if (won && ms !== null) return stopwatch(ms, false);
  return gaveUp ? "gave up" : "fell";
}

/** Whether a run is a counted try at one of today's three, whose ending leads on to the next. */
export function leadsOn({ ranked, contest, daily }: Scene): boolean {
  return ranked && contest?.kind === "daily" && daily?.featured !== undefined;
}
