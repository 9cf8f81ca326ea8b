/** Where numbered rooms go on the map, and which passages the player knows. */
import { exitsOf, ROOMS } from "../../../engine/wumpus/rules/cave.ts";
import type { WumpusFigures } from "../../../engine/wumpus/rules/figures.ts";
import type { WumpusView } from "../../../engine/wumpus/rules/view.ts";
import { type Point, strokeOf } from "./geometry.ts";
import type { Slot } from "./lattice.ts";
import { passageBetween, Sketch } from "./sketch.ts";

export interface Chart {
  /** Whether it is the whole cave, whose rooms `wumpus.css` places by their order. */
  readonly isWhole: boolean;
  /** Where each room is drawn. */
  readonly slots: ReadonlyMap<number, Slot>;
  /** The rooms known to adjoin each of them, in ascending order. */
  readonly exits: ReadonlyMap<number, readonly number[]>;
  /** The SVG paths of the passages that had to bend, in the order they were drawn. */
  readonly winding: readonly string[];
  /** The SVG path of the known passage between two rooms. */
  readonly stroke: (from: number, to: number) => string;
}

/** The flattened dodecahedron, in the order of Yob's numbers: an outer, a middle and an inner ring. */
// deno-fmt-ignore
const CAVE_POINTS: readonly Point[] = [
  [50, 7], [93, 36], [82, 91], [18, 91], [7, 36],
  [22, 46], [31, 29], [50, 24], [69, 29], [78, 46], [81, 64], [68, 79], [50, 86], [32, 79], [19, 64],
  [36, 59], [41, 43], [59, 43], [64, 59], [50, 69],
];

/** The outer ring's passages bow outwards, to clear the middle ring. */
const OUTER_RING = { rooms: 5, radius: 75 } as const;

/** The path between two of Yob's rooms. */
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

/** `layout` is the number of the room that stands at each of Yob's. */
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
 * The true places would give a shuffled cave away, so it is sketched from the rooms entered, in the
 * order they were entered. That list only grows at its end, so no room or passage ever moves.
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

/** The chart of a view. A lettered cave has no rooms on it until the end. */
export function chartOf({ naming }: WumpusFigures, view: WumpusView): Chart {
  if (view.cave) return wholeCave(view.cave.layout);
  return naming === "yob" ? wholeCave() : sketchedCave(view);
}

/** Every known passage once. */
export function passagesOf({ exits }: Chart): [number, number][] {
  return [...exits].flatMap(([room, others]) =>
    others.filter((other) => other > room).map((other): [number, number] => [room, other])
  );
}
