/**
 * The public facts about a race, from which its pages are drawn. They reveal nothing about the
 * board.
 */
import type { Ruleset } from "../../engine/game.ts";
import { type Finish, rankedTimeOf } from "../../engine/result_order.ts";
import { points, stopwatch } from "../format.ts";
import type { Screen } from "../screen.ts";

export interface Racer {
  readonly name: string;
  readonly run: string;
  readonly bot: boolean;
  /** How far the racer has got, as the rules' `progress` number. */
  readonly stage: number;
  readonly end: (Finish & { readonly gaveUp: boolean }) | null;
  /** Whether this racer is the viewer. */
  readonly own: boolean;
}

export interface RaceScene extends Ruleset {
  readonly id: string;
  readonly screen: Screen;
  /** Whether results are shown by time, because every win in this mode has the same score. */
  readonly byTime: boolean;
  readonly closesAt: number;
  readonly isOpen: boolean;
  readonly allowsBots: boolean;
  /** The name of the player who made the race, or null if they have been deleted. */
  readonly maker: string | null;
  /** Whether the viewer made the race. */
  readonly isOwn: boolean;
  readonly isRematch: boolean;
  /** The id of the rematch, once there is one. */
  readonly next: string | null;
  /** The racers, best first. */
  readonly racers: readonly Racer[];
  /** Each player's wins so far in this chain of rematches. */
  readonly tally: readonly { readonly name: string; readonly wins: number }[];
}

/** Says how far a racer has got, as in "floor 2". */
export function progressOf({ screen }: RaceScene, { stage }: Racer): string {
  return screen.progress?.(stage) ?? "playing";
}

/**
 * Returns the leader's result, as "2:41.3" or "600 points in 4:02.0", or undefined if no racer has
 * finished.
 */
export function toBeat({ racers: [leader], byTime }: RaceScene): string | undefined {
  if (!leader?.end) return undefined;
  const [{ score }, ms] = [leader.end, rankedTimeOf(leader.end)];
  if (ms === null) return points(score);
  return byTime ? stopwatch(ms) : `${points(score)} in ${stopwatch(ms)}`;
}
