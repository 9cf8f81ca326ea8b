/** What a mode supplies so that a race can count its racers' mistakes, and show the commonest. */
import type { Run } from "../engine/run.ts";
import type { Steps } from "../engine/steps.ts";
import type { Explanation } from "../views/race/mistakes.tsx";

export interface Mistake<State = unknown> {
  /** The number of its tile, level or puzzle, which is the same for everyone with the same deal. */
  readonly place: number;
  /** A state of the run, from which `explain` can draw the place. */
  readonly state: State;
}

export interface MistakeStudy<State = unknown> {
  /** Lists the places where a run went wrong, each once. `moves` lead from `dealt` towards `last`. */
  readonly find: (
    dealt: Run<State>,
    moves: readonly string[],
    last: Run<State>,
  ) => Steps<Mistake<State>[]>;
  /** Explains a place, given one state for each racer who went wrong there. */
  readonly explain: (place: number, states: readonly State[], seed: string) => Steps<Explanation>;
}

export interface Mistakes<State = unknown> {
  /** How many slips, wounds or misses a run has had. */
  readonly count: (state: State) => number;
  /** Set if a race of this mode has a page of mistakes. It wraps a dynamic import in `loadOnce`. */
  readonly study?: () => Promise<MistakeStudy<State>>;
}

/** Returns the largest group of items that have the same key, or of equal groups the first. */
export function commonest<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...Map.groupBy(items, keyOf).values()].sort((a, b) => b.length - a.length)[0] ?? [];
}
