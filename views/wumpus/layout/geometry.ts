/** Geometry for the cave's map, which is 100 units square. */

export type Point = readonly [x: number, y: number];

/** The radius of a room, as `wumpus.css` draws it. */
export const ROOM_RADIUS = 6.25;

export function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.sqrt((ax - bx) ** 2 + (ay - by) ** 2);
}

/** Returns the distance from a point to the line segment from `a` to `b`. */
export function distanceToLine(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy);
  const share = Math.min(1, Math.max(0, along));
  return distance(point, [a[0] + share * dx, a[1] + share * dy]);
}

/**
 * Returns a number that is positive on one side of the line from `a` to `b`, negative on the other,
 * and 0 on it.
 */
function side(point: Point, a: Point, b: Point): number {
  return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
}

/**
 * Returns how many of `lines` the segment from `a` to `b` crosses. Sharing an end does not count.
 */
export function crossingsOf(
  a: Point,
  b: Point,
  lines: readonly (readonly [Point, Point])[],
): number {
  let count = 0;
  for (const [c, d] of lines) {
    if (side(c, a, b) * side(d, a, b) < 0 && side(a, c, d) * side(b, c, d) < 0) count++;
  }
  return count;
}

/** Pairs each item with the next, which gives the legs of a route or the steps of a walk. */
export function legsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.slice(1).map((item, index) => [items[index], item]);
}

/** Returns a route as the `d` attribute of an SVG path. */
export function strokeOf(route: readonly Point[]): string {
  return `M${route.flat().join(" ")}`;
}

/** Returns the midpoint of a route's middle leg, rounded to whole units. */
export function middleOf(route: readonly Point[]): Point {
  const [a, b] = legsOf(route)[Math.floor((route.length - 1) / 2)];
  return [Math.round((a[0] + b[0]) / 2), Math.round((a[1] + b[1]) / 2)];
}
