/** The figures that a hunt is played by. */

export interface WumpusFigures {
  /** Rooms go by Yob's numbers, by numbers shuffled at the deal, or only by their passages' letters. */
  readonly naming: "yob" | "shuffled" | "lettered";
  readonly arrows: number;
  /** The most rooms an arrow flies through. */
  readonly arrowRange: number;
  /** How many rooms away the Wumpus can be smelled. */
  readonly stenchRange: number;
  /** A Wumpus that is bumped or woken stays where it is one time in this many. */
  readonly stayOdds: number;
  readonly pits: number;
  readonly batColonies: number;
  /** Only caves that keep the promise of `fair.ts` are dealt. A diagram need not keep it. */
  readonly fair?: boolean;
}

/** Version 1 of the classic hunt. The shuffled and lettered ones differ only in `naming`. */
export const WUMPUS_1: WumpusFigures = {
  naming: "yob",
  arrows: 3,
  arrowRange: 5,
  stenchRange: 2,
  stayOdds: 4,
  pits: 2,
  batColonies: 2,
};

/** Version 1 of the fair hunt. */
export const FAIR_HUNT_1: WumpusFigures = { ...WUMPUS_1, arrows: 1, fair: true };

/** Whether the hunter has the whole map. Only such a hunt keeps clues, and has a coach. */
export function isMapped({ naming }: WumpusFigures): boolean {
  return naming === "yob";
}
