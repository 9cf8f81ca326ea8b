/**
 * Finds the routes that the map offers for walking back to a far room. They pass only through rooms
 * that the hunter has been in, and that are certainly still empty.
 */
import type { WumpusFigures } from "../../../engine/wumpus/rules/figures.ts";
import type { Stride, WumpusView } from "../../../engine/wumpus/rules/view.ts";
import type { Chart } from "../layout/chart.ts";
import type { Circle, Trail } from "../layout/trail.ts";

/** A map as the hunter knows it. A place is a room's number, or a circle of the lettered cave. */
interface KnownCave<Place> {
  /** Each step of the walk, with the place where it ended. */
  readonly steps: readonly (readonly [Stride, Place])[];
  readonly exitsOf: (place: Place) => readonly Place[];
  /** Whether two places may be the same room. If so, a Wumpus that moves could be in any place. */
  readonly hasAliases: boolean;
}

/**
 * Returns the places where the Wumpus cannot be, judging only by the walk.
 *
 * The Wumpus moves after a shot, or when the hunter bumps into it. A walk does not record bumps, so
 * one is assumed at every step from a stench into a stench, unless the new place was known to be
 * clear.
 */
function clearOfWumpus<Place>(
  { stenchRange }: WumpusFigures,
  { steps, exitsOf, hasAliases }: KnownCave<Place>,
): Set<Place> {
  const clear = new Set<Place>();
  let mayHaveHadStench = false;
  for (const [index, [{ by, warnings }, place]] of steps.entries()) {
    const isTakenByBats = steps.at(index + 1)?.[0].by === "bats";
    const mayHaveStench = isTakenByBats || warnings.includes("stench");
    const mayHaveBumped = mayHaveHadStench && mayHaveStench && !clear.has(place);
    if (by === "shot" || (mayHaveBumped && (isTakenByBats || hasAliases))) clear.clear();
    else if (mayHaveBumped) exitsOf(place).forEach((next) => clear.delete(next));

    let near = [place];
    for (let distance = 0; !mayHaveStench && distance < stenchRange; distance++) {
      near = [...near, ...near.flatMap(exitsOf)];
    }
    near.forEach((each) => clear.add(each));
    mayHaveHadStench = mayHaveStench;
  }
  return clear;
}

/**
 * Returns the shortest route over safe places to each safe place that is two or more passages away.
 */
function waysOver<Place>(
  here: Place,
  exitsOf: (place: Place) => Iterable<readonly [name: string, next: Place]>,
  isSafe: (place: Place) => boolean,
): Map<Place, readonly string[]> {
  const ways = new Map<Place, readonly string[]>([[here, []]]);
  for (const [place, way] of ways) {
    for (const [name, next] of exitsOf(place)) {
      if (!ways.has(next) && isSafe(next)) ways.set(next, [...way, name]);
    }
  }
  return new Map([...ways].filter(([, way]) => way.length > 1));
}

/**
 * Maps each far room of a numbered cave that can be walked back to, to the rooms on the way there.
 */
export function waysBack(
  figures: WumpusFigures,
  view: WumpusView,
  chart: Chart,
): Map<number, readonly string[]> {
  const exitsOf = (room: number): readonly number[] => chart.exits.get(room)!;
  const steps = view.walk.map((stride) => [stride, stride.room!] as const);
  const clear = view.safe
    ? new Set(view.safe)
    : clearOfWumpus(figures, { steps, exitsOf, hasAliases: false });
  return waysOver(
    view.room!,
    (room) => exitsOf(room).map((next) => [`${next}`, next] as const),
    (room) => clear.has(room) && view.rooms.some((known) => known.room === room && !known.bats),
  );
}

/**
 * Maps each far circle of the lettered cave that can be walked back to, to the passages to take.
 */
export function trailWaysBack(
  figures: WumpusFigures,
  { here, steps }: Trail,
): Map<Circle, readonly string[]> {
  const exitsOf = ({ exits }: Circle): Circle[] => [...exits.values()];
  const clear = clearOfWumpus(figures, { steps, exitsOf, hasAliases: true });
  return waysOver(
    here,
    ({ exits }) => exits,
    (circle) => clear.has(circle) && circle.warnings !== null && !circle.hasBats,
  );
}

/** Returns a route as one batch of ordinary moves. Like any batch, it stops at a surprise. */
export function batchOf(way: readonly string[]): string {
  return way.join(";");
}
