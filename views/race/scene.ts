/** A race as anyone may know it. It has nothing of the board. */
import type { Ruleset } from "../../engine/game.ts";
import type { Finish } from "../../engine/merit.ts";
import { points, stopwatch } from "../format.ts";
import type { Screen } from "../screen.ts";

export interface Racer {
  readonly name: string;
  readonly run: string;
  readonly bot: boolean;
  readonly stage: number;
  readonly end: (Finish & { readonly gaveUp: boolean }) | null;
  /** This is the viewer. */
  readonly own: boolean;
}

export interface RaceScene extends Ruleset {
  readonly id: string;
  readonly screen: Screen;
  /** All of its wins score the same, so a win is told by its time. */
  readonly byTime: boolean;
  readonly closesAt: number;
  readonly isOpen: boolean;
  readonly allowsBots: boolean;
  /** Its maker's name, unless they have been deleted, and whether that is the viewer. */
  readonly maker: string | null;
  readonly isOwn: boolean;
  readonly isRematch: boolean;
  /** The id of its rematch. */
  readonly next: string | null;
  /** Best first. */
  readonly racers: readonly Racer[];
  readonly tally: readonly { readonly name: string; readonly wins: number }[];
}

/** How far a racer has got: "floor 2". */
export function progressOf({ screen }: RaceScene, { stage }: Racer): string {
  return screen.progress?.(stage) ?? "playing";
}

/** The leading result, as what there is to beat: "2:41.3", or "600 points in 4:02.0". */
export function toBeat({ racers: [leader], byTime }: RaceScene): string | undefined {
  if (!leader?.end) return undefined;
  const { won, score, ms } = leader.end;
  if (!won || ms === null) return points(score);
  return byTime ? stopwatch(ms) : `${points(score)} in ${stopwatch(ms)}`;
}
