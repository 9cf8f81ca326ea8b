/**
 * Fits what the hunter has seen of a shuffled cave onto the flattened dodecahedron, where no two
 * passages cross. A place is one of that drawing's twenty positions, named by Yob's number for it.
 *
 * Nothing tells the hunter which exit is the left one, so a new room's place is a guess, and a loop
 * that closes later can prove it wrong. The map is then fitted again, moving the fewest rooms.
 */
import { exitsOf, isIn, ROOMS, type RoomSet } from "../../../engine/wumpus/rules/cave.ts";

/** For each room seen, the rooms known to be next to it. */
export type Exits = ReadonlyMap<number, readonly number[]>;

/** The place of each room. */
export type Places = ReadonlyMap<number, number>;

/** A map starts on the inner ring, where passages are short. */
const INNERMOST_FIRST = ROOMS.toReversed();

/**
 * After this many trials, the best fit so far is taken. Only a map that bats have left in several
 * parts needs so many, because each part can lie almost anywhere.
 */
const MAX_TRIALS = 3000;

/**
 * Returns the rooms in the order in which to place them. Each has as many passages as possible to
 * those before it, so that a wrong choice fails early.
 */
function searchOrder(exits: Exits): number[] {
  const weights = new Map([...exits].map(([room, others]) => [room, others.length]));
  const order: number[] = [];
  while (weights.size > 0) {
    let [next, most] = [0, -1];
    for (const [room, weight] of weights) if (weight > most) [next, most] = [room, weight];
    order.push(next);
    weights.delete(next);
    for (const other of exits.get(next)!) {
      // One passage to a placed room outweighs all three to others.
      if (weights.has(other)) weights.set(other, weights.get(other)! + 4);
    }
  }
  return order;
}

/**
 * Returns a place for every room, such that each known passage is one of the drawing's, and as few
 * rooms as possible leave the places that they had `before`. The search is branch and bound.
 */
export function fit(exits: Exits, before: Places): Places {
  const order = searchOrder(exits);
  const placedNeighbours = order.map((room, index) =>
    exits.get(room)!.filter((other) => order.indexOf(other) < index)
  );
  const formerRooms = new Map([...before].map(([room, place]) => [place, room]));
  const places: number[] = [];
  let best = { places: before, moves: Infinity };
  let trials = 0;

  /** `moved` holds the rooms that have been given a new place, or whose old one has been taken. */
  function search(index: number, taken: RoomSet, moved: RoomSet, moves: number): void {
    if (moves >= best.moves || (++trials > MAX_TRIALS && best.moves < Infinity)) return;
    if (index === order.length) {
      best = { places: new Map(order.map((room) => [room, places[room]])), moves };
      return;
    }
    const [room, neighbours] = [order[index], placedNeighbours[index]];
    const home = before.get(room);
    const options = neighbours.length > 0 ? exitsOf(places[neighbours[0]]) : INNERMOST_FIRST;
    const homeFirst = home && options.includes(home)
      ? [home, ...options.filter((place) => place !== home)]
      : options;
    for (const place of homeFirst) {
      if (isIn(taken, place)) continue;
      if (!neighbours.every((other) => exitsOf(place).includes(places[other]))) continue;
      let [nowMoved, nowMoves] = [moved, moves];
      for (const mover of place === home ? [] : [home && room, formerRooms.get(place)]) {
        if (!mover || isIn(nowMoved, mover)) continue;
        nowMoved |= 1 << mover;
        nowMoves++;
      }
      places[room] = place;
      search(index + 1, taken | 1 << place, nowMoved, nowMoves);
    }
  }

  search(0, 0, 0, 0);
  return best.places;
}
