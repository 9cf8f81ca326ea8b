/**
 * The fixed positions (slots) at which the lettered cave's circles can be drawn,
 * and the routing of passages between them.
 *
 * Slots lie in staggered rows, like bricks. A passage keeps clear of every slot but its own two,
 * even empty ones, so it never seems to end at a room that is drawn later.
 */
import {
  crossingsOf,
  distance,
  distanceToLine,
  legsOf,
  type Point,
  ROOM_RADIUS,
} from "./geometry.ts";

export interface Slot {
  readonly point: Point;
  /** The classes with which `wumpus.css` positions a room in this slot. */
  readonly classes: string;
}

const [COLUMNS, ROWS] = [9, 6];

/** How near a passage may come to the middle of a room that it passes. */
const CLEARANCE = ROOM_RADIUS + 2;

/** The cost of a bend, in units of length, and of a bend that another passage already touches. */
const [BEND_COST, SHARED_BEND_COST] = [4, 60];

/** The cost of crossing another passage. */
const CROSSING_COST = 15;

function pointAt(column: number, row: number): Point {
  return [10 + 10 * column, Math.round(7.5 + 17 * row)];
}

/** Every [column, row] of the grid. Half are slots, and each of the rest lies between two slots. */
const CELLS = Array.from(
  { length: COLUMNS * ROWS },
  (_, index) => [index % COLUMNS, Math.floor(index / COLUMNS)],
);

export const SLOTS: readonly Slot[] = CELLS.filter(([column, row]) => (column + row) % 2 === 0)
  .map(([column, row]) => ({ point: pointAt(column, row), classes: `x${column} y${row}` }));

/** The points at which a passage may bend: the middle of each triangle of slots. */
const BENDS: readonly Point[] = CELLS.filter(([column, row]) => (column + row) % 2 === 1)
  .flatMap(([column, row]): Point[] => {
    const [x, y] = pointAt(column, row);
    return [[x, y - 6], [x, y + 6]];
  });

const sightLines = new Map<Point, ReadonlySet<Point>>();

/**
 * Returns the bends and slots that a straight passage from a point can reach. Results are cached.
 */
function inSightOf(from: Point): ReadonlySet<Point> {
  let seen = sightLines.get(from);
  if (!seen) {
    const rooms = SLOTS.map(({ point }) => point);
    const isClear = (to: Point): boolean =>
      rooms.every((room) =>
        room === from || room === to || distanceToLine(room, from, to) >= CLEARANCE
      );
    seen = new Set([...BENDS, ...rooms].filter((to) => to !== from && isClear(to)));
    sightLines.set(from, seen);
  }
  return seen;
}

/**
 * Returns the cheapest route between two slots, by Dijkstra's algorithm. It avoids the `drawn`
 * routes.
 */
export function routeBetween(from: Slot, to: Slot, drawn: readonly (readonly Point[])[]): Point[] {
  if (inSightOf(from.point).has(to.point)) return [from.point, to.point];

  const lines = drawn.flatMap(legsOf);
  const open = new Map<Point, number>([[to.point, 0]]);
  for (const bend of BENDS) {
    const isShared = lines.some(([a, b]) => distanceToLine(bend, a, b) < 2);
    open.set(bend, isShared ? SHARED_BEND_COST : BEND_COST);
  }
  const reached = new Map([[from.point, { cost: 0, route: [from.point] }]]);
  while (true) {
    const [here, { cost, route }] = [...reached].reduce((a, b) => b[1].cost < a[1].cost ? b : a);
    if (here === to.point) return route;
    reached.delete(here);
    open.delete(here);
    for (const next of inSightOf(here)) {
      const best = reached.get(next)?.cost ?? Infinity;
      let total = cost + distance(here, next) + (open.get(next) ?? Infinity);
      if (total < best) total += CROSSING_COST * crossingsOf(here, next, lines);
      if (total < best) reached.set(next, { cost: total, route: [...route, next] });
    }
  }
}
