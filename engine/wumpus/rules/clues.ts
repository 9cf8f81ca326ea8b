/**
 * All that a hunter has learnt of the Wumpus, in a few numbers however long the hunt is.
 *
 * While the Wumpus lies still, each room entered only rules out more rooms, so one set of rooms sums
 * up such a period. Only a miss or a bump ends a period. Misses are as few as the arrows. A bump shows
 * just where the Wumpus is, so nothing between the first and the latest bears on where it began or
 * where it is now, and those spells are dropped.
 */
import { EVERY_ROOM, exitsOf, type RoomSet, roomsWithin, setOf } from "./cave.ts";
import type { WumpusFigures } from "./figures.ts";
import type { Footprint } from "./footprint.ts";

/**
 * A period that has ended: the rooms where the Wumpus may have lain, and the miss that woke it, as
 * the hunter's room and those aimed at. With no miss, where it went next does not follow from these.
 */
type StoredPeriod = readonly [rooms: RoomSet, ...aimed: number[]];

/**
 * `count` goes up with each clue and each ride with bats, and not with pacing about. `rooms` are
 * those that nothing has ruled out in the present period.
 */
export type Clues = readonly [count: number, rooms: RoomSet, ...past: StoredPeriod[]];

export const NO_CLUES: Clues = [0, EVERY_ROOM];

/** Stands for a part of the hunt that was not recorded. */
const GAP: StoredPeriod = [EVERY_ROOM];

/** A period in which the Wumpus lay still, and which has ended. */
export interface StillPeriod {
  /** The rooms that the Wumpus may have been in. */
  readonly rooms: RoomSet;
  /**
   * The missed shot that ended the period: the hunter's room, then the rooms aimed at. It is empty
   * after a bump or a gap in the record, and then the next period does not depend on this one.
   */
  readonly aimed: readonly number[];
}

/** Returns the periods that have ended, oldest first. */
export function pastPeriodsOf([, , ...past]: Clues): StillPeriod[] {
  return past.map(([rooms, ...aimed]) => ({ rooms, aimed }));
}

/** Returns the rooms that nothing has ruled out since the Wumpus was last disturbed. */
export function possibleRoomsOf([, rooms]: Clues): RoomSet {
  return rooms;
}

/** Returns a count that rises with each new clue and each ride with bats, but not with idle steps. */
export function clueCountOf([count]: Clues): number {
  return count;
}

export function hasGap([, , first]: Clues): boolean {
  return first?.[0] === GAP[0];
}

/** Whether the Wumpus may have moved since the deal. */
export function mayHaveMoved([, , first]: Clues): boolean {
  return first !== undefined;
}

export function afterFootprint(
  { stenchRange }: WumpusFigures,
  [count, rooms, ...past]: Clues,
  { room, warnings, snatched }: Footprint,
): Clues {
  const near = roomsWithin(room, stenchRange);
  const smelled = snatched ? EVERY_ROOM : warnings.includes("stench") ? near : ~near;
  const left = rooms & smelled & ~setOf([room]);
  return [left === rooms && !snatched ? count : count + 1, left, ...past];
}

export function afterMiss([count, rooms, ...past]: Clues, aimed: readonly number[]): Clues {
  return [count + 1, EVERY_ROOM, ...past, [rooms, ...aimed]];
}

export function afterBump([count, , ...past]: Clues, room: number): Clues {
  const first = past.findIndex((period) => period.length === 1);
  const kept: StoredPeriod[] = first < 0 ? [...past, [setOf([room])]] : past.slice(0, first + 1);
  return [count + 1, setOf(exitsOf(room)), ...kept];
}

/**
 * The clues of a hunt that was stored without any. Its trail may have lost its start, and shows
 * neither bumps nor aims, so it counts only from the last step that may have moved the Wumpus.
 */
export function cluesFromTrail(figures: WumpusFigures, prints: readonly Footprint[]): Clues {
  const mayHaveStench = ({ warnings, snatched }: Footprint): boolean =>
    snatched || warnings.includes("stench");
  const moved = prints.findLastIndex((print, at) =>
    at === 0
      ? print.by !== "start"
      : print.by === "shot" || (mayHaveStench(prints[at - 1]) && mayHaveStench(print))
  );
  const [, ...clues] = prints.slice(Math.max(0, moved)).reduce<Clues>(
    (clues, print) => afterFootprint(figures, clues, print),
    moved < 0 ? NO_CLUES : [0, EVERY_ROOM, GAP],
  );
  return [0, ...clues];
}
