/**
 * Records what the hunter has learnt about where the Wumpus is, in a few numbers however long the
 * hunt lasts. The rules keep the record up to date, and the view and the coach read it.
 *
 * While the Wumpus lies still, each room entered only rules out more rooms, so one set of rooms
 * sums up that whole period. A period ends with a missed shot or when the hunter bumps into the
 * Wumpus. There are no more misses than arrows. A bump shows exactly where the Wumpus is, so the
 * periods between the first bump and the latest say nothing about where it started or where it is
 * now, and they are dropped.
 *
 * The record is stored as nested tuples to keep the state small. Only this file knows their order:
 * other files use the functions below.
 */
import { EVERY_ROOM, exitsOf, type RoomSet, roomsWithin, setOf } from "./cave.ts";
import type { WumpusFigures } from "./figures.ts";
import type { Footprint } from "./footprint.ts";

/** The stored form of a `StillPeriod`. */
type StoredPeriod = readonly [rooms: RoomSet, ...aimed: number[]];

/** The stored record. See `clueCountOf`, `possibleRoomsOf` and `pastPeriodsOf` for its parts. */
export type Clues = readonly [count: number, rooms: RoomSet, ...past: StoredPeriod[]];

export const NO_CLUES: Clues = [0, EVERY_ROOM];

/** A period that stands for a part of the hunt that was not recorded. */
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

/** Returns whether part of the hunt is missing from the record. */
export function hasGap([, , first]: Clues): boolean {
  return first?.[0] === GAP[0];
}

/** Returns whether the Wumpus may have moved since the deal. */
export function mayHaveMoved([, , first]: Clues): boolean {
  return first !== undefined;
}

/** Returns the clues after the hunter has sensed a room. */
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

/** Returns the clues after a missed shot. `aimed` is the hunter's room, then the rooms aimed at. */
export function afterMiss([count, rooms, ...past]: Clues, aimed: readonly number[]): Clues {
  return [count + 1, EVERY_ROOM, ...past, [rooms, ...aimed]];
}

/** Returns the clues after the hunter has bumped into the Wumpus in `room`, and it has left. */
export function afterBump([count, , ...past]: Clues, room: number): Clues {
  const first = past.findIndex((period) => period.length === 1);
  const kept: StoredPeriod[] = first < 0 ? [...past, [setOf([room])]] : past.slice(0, first + 1);
  return [count + 1, setOf(exitsOf(room)), ...kept];
}

/**
 * Rebuilds the clues of a hunt that the first release stored without any. The trail may have lost
 * its start, and records neither bumps nor aims, so only the steps since the Wumpus may last have
 * moved are used.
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
