/**
 * The constants that the rules of Hunt the Wumpus read, which the code calls its figures. Stored
 * runs must replay exactly, so version 1's never change, and different ones need a new version.
 */

export interface WumpusFigures {
  /**
   * How rooms are shown: by their numbers in Gregory Yob's original game, by numbers shuffled at
   * the start of each hunt, or only by their passages' letters.
   */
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
  /**
   * Whether to deal only caves that can be won without a gamble. A cave that the player sets up
   * from a text diagram is not checked for that.
   */
  readonly fair?: boolean;
}

/**
 * Version 1 of the classic hunt. The shuffled and lettered hunts differ from it only in `naming`.
 */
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

/**
 * Returns whether the hunter is shown the whole map. Only such a hunt records clues to where the
 * Wumpus is, and offers hints and a review.
 */
export function isMapped({ naming }: WumpusFigures): boolean {
  return naming === "yob";
}
