/**
 * Lays out the map of a numbered cave: where each room goes, and which passages the player knows.
 */
import { exitsOf, ROOMS } from "../../../engine/wumpus/rules/cave.ts";
import type { WumpusFigures } from "../../../engine/wumpus/rules/figures.ts";
import type { WumpusView } from "../../../engine/wumpus/rules/view.ts";
import { type Exits, fit, type Places } from "./fitting.ts";
import { type Point, strokeOf } from "./geometry.ts";
import type { Slot } from "./lattice.ts";

/** The layout of a map. */
export interface Chart {
  /**
   * Whether every room is shown. If so, `wumpus.css` positions the rooms by their order in the
   * HTML.
   */
  readonly isWhole: boolean;
  /** Where each room is drawn. */
  readonly slots: ReadonlyMap<number, Slot>;
  /** For each room, the rooms known to be next to it, in ascending order. */
  readonly exits: Exits;
  /** Returns the SVG path of the known passage between two rooms. */
  readonly stroke: (from: number, to: number) => string;
}

/**
 * The position of each room of the flattened dodecahedron: an outer, a middle and an inner ring.
 * They are in the order of the room numbers in Gregory Yob's original game.
 */
// deno-fmt-ignore
const CAVE_POINTS: readonly Point[] = [
  [50, 7], [93, 36], [82, 91], [18, 91], [7, 36],
  [22, 46], [31, 29], [50, 24], [69, 29], [78, 46], [81, 64], [68, 79], [50, 86], [32, 79], [19, 64],
  [36, 59], [41, 43], [59, 43], [64, 59], [50, 69],
];

/** The outer ring's passages bow outwards, to clear the middle ring. */
const OUTER_RING = { rooms: 5, radius: 75 } as const;

/** Returns the SVG path between two rooms, given by their original numbers. */
function caveStroke(from: number, to: number): string {
  const [start, end] = [CAVE_POINTS[from - 1], CAVE_POINTS[to - 1]];
  const { rooms, radius } = OUTER_RING;
  if (Math.max(from, to) > rooms) return strokeOf([start, end]);
  const clockwise = Number(to === from % rooms + 1);
  return `${strokeOf([start])}A${radius} ${radius} 0 0 ${clockwise} ${end.join(" ")}`;
}

function ascending(rooms: Iterable<number>): number[] {
  return [...rooms].sort((a, b) => a - b);
}

const CAVE_SLOTS: readonly Slot[] = CAVE_POINTS.map((point, index) => ({
  point,
  classes: `r${index + 1}`,
}));

function chartWith(exits: Exits, places: Places, isWhole: boolean): Chart {
  const rooms = [...exits.keys()];
  if (isWhole) rooms.sort((a, b) => places.get(a)! - places.get(b)!);
  return {
    isWhole,
    exits,
    slots: new Map(rooms.map((room) => [room, CAVE_SLOTS[places.get(room)! - 1]])),
    stroke: (from, to) => caveStroke(places.get(from)!, places.get(to)!),
  };
}

/** `layout` gives the number shown for each room, in the original order. */
function everyExit(layout: readonly number[]): Exits {
  return new Map(
    layout.map((room, index) => [room, ascending(exitsOf(index + 1).map((at) => layout[at - 1]))]),
  );
}

/** Lays out the whole cave, with the original numbers. */
export function wholeCave(): Chart {
  return chartWith(everyExit(ROOMS), new Map(ROOMS.map((room) => [room, room])), true);
}

/**
 * Lays out a shuffled cave. The rooms' true positions would give the cave away, so the map is
 * fitted to what was seen, one entered room after another. At the end, the true cave is turned to
 * match that map as closely as it can.
 */
function shuffledCave({ rooms, cave }: WumpusView): Chart {
  const exits = new Map<number, readonly number[]>();
  let places: Places = new Map();
  for (const { room, exits: others } of rooms) {
    const unseen = others.filter((other) => !exits.get(room)?.includes(other));
    if (exits.has(room) && unseen.length === 0) continue;
    exits.set(room, others);
    for (const other of unseen) exits.set(other, ascending([...exits.get(other) ?? [], room]));
    places = fit(exits, places);
  }
  if (!cave) return chartWith(exits, places, false);
  const trueExits = everyExit(cave.layout);
  return chartWith(trueExits, fit(trueExits, places), true);
}

/** Returns the layout for a view. A lettered cave's layout has no rooms until the run ends. */
export function chartOf({ naming }: WumpusFigures, view: WumpusView): Chart {
  return naming === "yob" || (naming === "lettered" && view.cave)
    ? wholeCave()
    : shuffledCave(view);
}

/** Returns every known passage once, as a pair of rooms. */
export function passagesOf({ exits }: Chart): [number, number][] {
  return [...exits].flatMap(([room, others]) =>
    others.filter((other) => other > room).map((other): [number, number] => [room, other])
  );
}
