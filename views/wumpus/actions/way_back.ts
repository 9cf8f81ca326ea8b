/** The ways back through rooms that the hunter has been in, and that are certainly still empty. */
import type { WumpusFigures } from "../../../engine/wumpus/rules/figures.ts";
import type { Stride, WumpusView } from "../../../engine/wumpus/rules/view.ts";
import type { Chart } from "../layout/chart.ts";
import type { Circle, Trail } from "../layout/trail.ts";

/** A map as the hunter knows it. A place is a room's number, or a circle of the lettered cave. */
interface Known<Place> {
  /** Each stride of the walk, with the place where it ended. */
  readonly steps: readonly (readonly [Stride, Place])[];
  readonly exitsOf: (place: Place) => readonly Place[];
  /** Two places may be one room, so what moves next to one place may be in any other. */
  readonly hasAliases: boolean;
}

/**
 * The places where the Wumpus cannot be, from the walk alone. A walk does not record bumps, so any
 * step from one stench into another, to a place not known to be clear, is taken for one.
 */
function clearOfWumpus<Place>(
  { stenchRange }: WumpusFigures,
  { steps, exitsOf, hasAliases }: Known<Place>,
): Set<Place> {
  const clear = new Set<Place>();
  let mayHaveReeked = false;
  for (const [index, [{ by, warnings }, place]] of steps.entries()) {
    const isSnatched = steps.at(index + 1)?.[0].by === "bats";
    const mayReek = isSnatched || warnings.includes("stench");
    const mayHaveBumped = mayHaveReeked && mayReek && !clear.has(place);
    if (by === "shot" || (mayHaveBumped && (isSnatched || hasAliases))) clear.clear();
    else if (mayHaveBumped) exitsOf(place).forEach((next) => clear.delete(next));

    let near = [place];
    for (let distance = 0; !mayReek && distance < stenchRange; distance++) {
      near = [...near, ...near.flatMap(exitsOf)];
    }
    near.forEach((each) => clear.add(each));
    mayHaveReeked = mayReek;
  }
  return clear;
}

/** The shortest way to each safe place that is two or more passages off, over safe places only. */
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

/** For each far room of a numbered cave that can be walked back to, the rooms to step into. */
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

/** For each far circle of the lettered cave that can be walked back to, the passages to take. */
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

/** A way as one batch of ordinary moves. A surprise on the way would stop it, as it stops any batch. */
export function batchOf(way: readonly string[]): string {
  return way.join(";");
}
