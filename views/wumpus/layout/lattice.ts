/**
 * The slots that a map drawn from memory puts its rooms on, and the ways between them.
 *
 * Slots lie in staggered rows, like bricks. A passage keeps clear of every slot but its own two,
 * taken or not, so it never seems to end at a room that it only passes, whatever is drawn later.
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
  /** The classes by which `wumpus.css` puts a room there. */
  readonly classes: string;
}

const [COLUMNS, ROWS] = [9, 6];

/** How near a passage may come to the middle of a room that it passes. */
const CLEARANCE = ROOM_RADIUS + 2;

/** What a route pays, in units of length, for a bend, and for a bend that another passage touches. */
const [BEND_COST, SHARED_BEND_COST] = [4, 60];

/** What it pays for crossing another passage. */
const CROSSING_COST = 15;

function pointAt(column: number, row: number): Point {
  return [10 + 10 * column, Math.round(7.5 + 17 * row)];
}

/** Every column of every row. Half hold slots, and the rest lie between two. */
const CELLS = Array.from(
  { length: COLUMNS * ROWS },
  (_, index) => [index % COLUMNS, Math.floor(index / COLUMNS)],
);

export const SLOTS: readonly Slot[] = CELLS.filter(([column, row]) => (column + row) % 2 === 0)
  .map(([column, row]) => ({ point: pointAt(column, row), classes: `x${column} y${row}` }));

/** Where a passage may bend: in the middle of each triangle of slots. */
const BENDS: readonly Point[] = CELLS.filter(([column, row]) => (column + row) % 2 === 1)
  .flatMap(([column, row]): Point[] => {
    const [x, y] = pointAt(column, row);
    return [[x, y - 6], [x, y + 6]];
  });

const sightLines = new Map<Point, ReadonlySet<Point>>();

/** The bends and slots that a straight passage from here can reach. Worked out once for each. */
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

/** The cheapest route between two slots, by Dijkstra's search. `drawn` are the routes to avoid. */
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
