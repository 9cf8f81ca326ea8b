/**
 * Says where the pit or the Wumpus that a lesson's task mentions may be, so that the map can show
 * it.
 */
import type { WumpusView } from "../../../engine/wumpus/rules/view.ts";
import type { Scene } from "../../screen.ts";
import type { Thing } from "../signs.tsx";

/** A hazard, and the rooms that it may be in. If there is only one room, it is certainly there. */
export interface Hazard {
  readonly thing: Thing;
  readonly rooms: readonly number[];
}

export type HazardOf = (scene: Scene<WumpusView>) => Hazard;

/**
 * The hazard of each lesson. It has two possible rooms until a step or a shot shows which is right.
 */
export const LESSON_HAZARDS: Readonly<Record<string, HazardOf>> = {
  draft: ({ view }) => ({ thing: "pit", rooms: [3, 10].includes(view.room!) ? [10] : [3, 10] }),
  stench: ({ view }) => ({ thing: "wumpus", rooms: view.arrows === 0 ? [12] : [11, 12] }),
  arrow: ({ outcome }) => ({ thing: "wumpus", rooms: outcome?.won ? [12] : [11, 12] }),
};
