/** Where rooms go on the map, and which passages the player knows. A spot is one of Yob's rooms. */
import { exitsOf, ROOMS } from "../../engine/wumpus/cave.ts";
import type { WumpusFigures } from "../../engine/wumpus/figures.ts";
import type { WumpusView } from "../../engine/wumpus/view.ts";

export interface Chart {
  /** The spot of each room that may be drawn. */
  readonly spots: ReadonlyMap<number, number>;
  /** The rooms known to adjoin each of them. */
  readonly exits: ReadonlyMap<number, readonly number[]>;
}

/** The flattened dodecahedron is three rings: each one's radius, and its rooms by tenth of a turn. */
const RINGS: readonly (readonly [number, readonly number[]])[] = [
  [48, [1, 0, 2, 0, 3, 0, 4, 0, 5, 0]],
  [31, [8, 9, 10, 11, 12, 13, 14, 15, 6, 7]],
  [15, [0, 18, 0, 19, 0, 20, 0, 16, 0, 17]],
];

/** The map is wider than it is high, to suit a screen. */
const STRETCH = 1.35;

export const VIEW_BOX = "-72 -57 144 106";

const POINTS = new Map(
  RINGS.flatMap(([radius, rooms]) =>
    rooms.map((room, tenth): [number, string] => {
      const angle = tenth * Math.PI / 5;
      const [x, y] = [Math.sin(angle) * radius * STRETCH, -Math.cos(angle) * radius];
      return [room, `${Math.round(x)} ${Math.round(y)}`];
    })
  ),
);

/** A spot's x and y, as SVG writes them. */
export function pointOf(spot: number): string {
  return POINTS.get(spot)!;
}

function wholeCave(layout: readonly number[]): Chart {
  return {
    spots: new Map(layout.map((room, index) => [room, index + 1])),
    exits: new Map(
      layout.map((room, index) => [room, exitsOf(index + 1).map((at) => layout[at - 1])]),
    ),
  };
}

/** The first placing of these rooms that puts every known passage on one of the cave's. */
function fit(exits: ReadonlyMap<number, readonly number[]>): Map<number, number> {
  const rooms = [...exits.keys()];
  const spots = new Map<number, number>();
  const taken = new Set<number>();
  // A walk starts on the inner ring, so that the map grows outwards.
  const innerFirst = ROOMS.toReversed();

  function place(index: number): boolean {
    if (index === rooms.length) return true;
    const anchors = exits.get(rooms[index])!.flatMap((room) => spots.get(room) ?? []);
    for (const spot of anchors.length > 0 ? exitsOf(anchors[0]) : innerFirst) {
      if (taken.has(spot) || !anchors.every((anchor) => exitsOf(anchor).includes(spot))) continue;
      spots.set(rooms[index], spot);
      taken.add(spot);
      if (place(index + 1)) return true;
      spots.delete(rooms[index]);
      taken.delete(spot);
    }
    return false;
  }
  place(0);
  return spots;
}

/**
 * In a shuffled cave the true spots would give the cave away, so rooms are fitted from the passages
 * seen, in the order they were seen. A room stays put until something new contradicts its spot.
 */
export function chartOf({ naming }: WumpusFigures, view: WumpusView): Chart {
  if (view.cave) return wholeCave(view.cave.layout);
  if (naming === "yob") return wholeCave(ROOMS);
  const exits = new Map<number, number[]>();
  for (const known of view.rooms) {
    exits.set(known.room, [...new Set([...exits.get(known.room) ?? [], ...known.exits])]);
    for (const exit of known.exits) {
      exits.set(exit, [...new Set([...exits.get(exit) ?? [], known.room])]);
    }
  }
  return { spots: fit(exits), exits };
}
