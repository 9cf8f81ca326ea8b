/**
 * The public facts about a race, from which its pages are drawn. They reveal nothing about the
 * board.
 */
import type { RacePhase } from "../../engine/contest.ts";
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
  /** The racer's time at each of their latest stages, ending with `stage`. */
  readonly splits: readonly number[];
  readonly end: (Finish & { readonly at: number; readonly gaveUp: boolean }) | null;
  /** Whether this racer is the viewer. */
  readonly own: boolean;
}

/** What a live race has, and a race by link does not. */
export interface Live {
  readonly code: string;
  /** Whether the code still leads here. It runs out after a day. */
  readonly hasCode: boolean;
  readonly hasHost: boolean;
  readonly round: number;
  /** Both are null until Start is pressed. `startsInMs` is 0 once the race has started. */
  readonly startsAt: number | null;
  readonly startsInMs: number | null;
  /** Everyone who has joined. `tag` names one in a request to remove them. */
  readonly lobby: readonly { readonly name: string; readonly tag: string; readonly own: boolean }[];
}

export interface RaceScene extends Ruleset {
  readonly id: string;
  readonly screen: Screen;
  /** The progress that fills a racer's bar. Without it, that is one more than the leader's. */
  readonly goal?: number;
  /** Whether results are shown by time, because every win in this mode has the same score. */
  readonly byTime: boolean;
  readonly closesAt: number;
  readonly isOpen: boolean;
  readonly phase: RacePhase;
  /** Whether it has closed, and no next round can still be called. */
  readonly isSettled: boolean;
  readonly allowsBots: boolean;
  readonly isLesson: boolean;
  readonly live?: Live;
  /** The name of the player who made the race or called the rematch, if that is known. */
  readonly inviter: string | null;
  /** Whether that is the viewer. */
  readonly isInviter: boolean;
  /** Whether the viewer made the race. */
  readonly isOwn: boolean;
  readonly isHost: boolean;
  readonly isRematch: boolean;
  /** The id of the rematch, once there is one. */
  readonly next: string | null;
  /** The id of the last race of its series, if that is another. */
  readonly latest: string | null;
  /** Whether its mode has a page of mistakes, and the id of the round before it if that has one. */
  readonly hasMistakes: boolean;
  readonly lastMistakes: string | null;
  /** The racers, best first. */
  readonly racers: readonly Racer[];
  /** Each player's wins so far in this chain of rematches. */
  readonly tally: readonly { readonly name: string; readonly wins: number }[];
}

/** Whether the race is live, and the viewer has a place in it. */
export function isMember({ live }: RaceScene): boolean {
  return live?.lobby.some(({ own }) => own) ?? false;
}

/** Says how far a racer has got, as in "floor 2". */
export function progressOf({ screen, isLesson }: RaceScene, { stage }: Racer): string {
  return (!isLesson && screen.progress?.(stage)) || "playing";
}

/** Returns a race's heading, such as "Round 2: Easy vault". */
export function headingOf({ live, isLesson, isRematch, screen }: RaceScene): string {
  const race = live ? `Round ${live.round}` : isRematch ? "Rematch" : "Race";
  // A lesson's name has a colon of its own.
  return `${race}${isLesson ? "." : ":"} ${screen.name}`;
}

/**
 * Returns the leader's result, as "2:41.3" or "600 points in 4:02.0", or undefined if no racer has
 * finished with a win or a point.
 */
export function toBeat({ racers: [leader], byTime, isLesson }: RaceScene): string | undefined {
  if (!leader?.end || isLesson || !(leader.end.won || leader.end.score > 0)) return undefined;
  const [{ score }, ms] = [leader.end, rankedTimeOf(leader.end)];
  if (ms === null) return points(score);
  return byTime ? stopwatch(ms) : `${points(score)} in ${stopwatch(ms)}`;
}
