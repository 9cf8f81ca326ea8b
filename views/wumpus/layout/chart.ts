/**
 * Lays out the map of a numbered cave: where each room goes, and which passages the player knows.
 */
import { exitsOf, ROOMS } from "../../../engine/wumpus/rules/cave.ts";
import type { WumpusFigures } from "../../../engine/wumpus/rules/figures.ts";
import type { WumpusView } from "../../../engine/wumpus/rules/view.ts";
import { type Point, strokeOf } from "./geometry.ts";
import type { Slot } from "./lattice.ts";
import { passageBetween, Sketch } from "./sketch.ts";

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
  readonly exits: ReadonlyMap<number, readonly number[]>;
  /** The SVG paths of the passages that had to bend, in the order they were drawn. */
  readonly winding: readonly string[];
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

/**
 * Lays out the whole cave. `layout` gives the number shown for each room, in the original order.
 */
export function wholeCave(layout: readonly number[] = ROOMS): Chart {
  return {
    isWhole: true,
    winding: [],
    slots: new Map(layout.map((room, index) => [room, { point: CAVE_POINTS[index], classes: "" }])),
    exits: new Map(
      layout.map((room, index) => [
        room,
        ascending(exitsOf(index + 1).map((at) => layout[at - 1])),
      ]),
    ),
    stroke: (from, to) => caveStroke(layout.indexOf(from) + 1, layout.indexOf(to) + 1),
  };
}

/**
 * Lays out the known part of a shuffled cave. The rooms' true positions would give the cave away,
 * so they are placed in the order in which they were entered. That list only grows at its end, so
 * nothing already drawn ever moves.
 */
function sketchedCave({ rooms }: WumpusView): Chart {
  const sketch = new Sketch();
  const slots = new Map<number, Slot>();
  const exits = new Map<number, number[]>();
  function slotOf(room: number, near?: Slot): Slot {
    if (!slots.has(room)) {
      slots.set(room, sketch.place(near));
      exits.set(room, []);
    }
    return slots.get(room)!;
  }
  for (const known of rooms) {
    const here = slotOf(known.room);
    for (const exit of known.exits) {
      sketch.join(here, slotOf(exit, here));
      for (const [from, to] of [[known.room, exit], [exit, known.room]]) {
        exits.set(from, ascending(new Set(exits.get(from)).add(to)));
      }
    }
  }
  function stroke(from: number, to: number): string {
    return strokeOf(passageBetween(sketch.passages, slots.get(from)!, slots.get(to)!)!.route);
  }
  const winding = sketch.passages.map(({ route }) => route).filter(({ length }) => length > 2);
  return { isWhole: false, slots, exits, winding: winding.map(strokeOf), stroke };
}

/** Returns the layout for a view. A lettered cave's layout has no rooms until the run ends. */
export function chartOf({ naming }: WumpusFigures, view: WumpusView): Chart {
  if (view.cave) return wholeCave(view.cave.layout);
  return naming === "yob" ? wholeCave() : sketchedCave(view);
}

/** Returns every known passage once, as a pair of rooms. */
export function passagesOf({ exits }: Chart): [number, number][] {
  return [...exits].flatMap(([room, others]) =>
    others.filter((other) => other > room).map((other): [number, number] => [room, other])
  );
}
