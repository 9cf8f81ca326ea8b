/** The pit or the Wumpus that a lesson's words speak of, for its map to draw. */
import type { WumpusView } from "../../../engine/wumpus/rules/view.ts";
import type { Scene } from "../../screen.ts";
import type { Thing } from "../signs.tsx";

/** A thing, and the rooms that it may be in. With one room, it is certain. */
export interface Sight {
  readonly thing: Thing;
  readonly rooms: readonly number[];
}

export type SightOf = (scene: Scene<WumpusView>) => Sight;

/** By lesson. Each names the rooms of its task, until a step or a shot has settled which it is. */
export const LESSON_SIGHTS: Readonly<Record<string, SightOf>> = {
  draft: ({ view }) => ({ thing: "pit", rooms: [3, 10].includes(view.room!) ? [10] : [3, 10] }),
  stench: ({ view }) => ({ thing: "wumpus", rooms: view.arrows === 0 ? [12] : [11, 12] }),
  arrow: ({ outcome }) => ({ thing: "wumpus", rooms: outcome?.won ? [12] : [11, 12] }),
};
