/** Lays out a map one room at a time, and never moves a room or passage that it has placed. */
import { crossingsOf, distance, legsOf, type Point } from "./geometry.ts";
import { routeBetween, type Slot, SLOTS } from "./lattice.ts";

export interface Passage {
  readonly ends: readonly [Slot, Slot];
  readonly route: readonly Point[];
}

const MIDDLE: Point = [50, 46];

/** Slots that are closer together than this are neighbours. */
const NEIGHBOUR_DISTANCE = 21;

/** Where the first room goes. Starting to one side leaves the map more room to grow. */
const START: Point = [30, 42];

// A new room takes the free slot with the lowest cost, in units of passage length. Of the weights
// tried on random walks, these gave the fewest crossings and bends.
/** The cost of each passage that must be crossed to reach the slot. */
const CROSSING_COST = 10;
/** The cost of each free neighbour that the slot lacks, of the two that its other exits need. */
const DEAD_END_COST = 10;
/** The cost of each unit of distance from the middle of the map. */
const OUTSKIRTS_COST = 0.3;
/** For a room with no known passage to the rest, the cost of each neighbouring room. */
const CROWDING_COST = 30;

const NEIGHBOURS = new Map(SLOTS.map((slot) => [
  slot,
  SLOTS.filter((other) => other !== slot && distance(slot.point, other.point) < NEIGHBOUR_DISTANCE),
]));

export class Sketch {
  readonly #taken = new Set<Slot>();
  #passages: Passage[] = [];

  get passages(): readonly Passage[] {
    return this.#passages;
  }

  /** Takes and returns the best free slot for a room next to `near`, or for an unconnected room. */
  place(near?: Slot): Slot {
    const lines = this.#passages.flatMap(({ route }) => legsOf(route));
    let best = { slot: SLOTS[0], cost: Infinity };
    for (const slot of SLOTS) {
      if (this.#taken.has(slot)) continue;
      const neighbours = NEIGHBOURS.get(slot)!;
      const crowd = neighbours.filter((other) => this.#taken.has(other)).length;
      let cost = DEAD_END_COST * Math.max(0, 2 - (neighbours.length - crowd)) +
        OUTSKIRTS_COST * distance(slot.point, MIDDLE) +
        distance(slot.point, near?.point ?? START);
      if (!near) cost += CROWDING_COST * crowd;
      else if (cost < best.cost) cost += CROSSING_COST * crossingsOf(near.point, slot.point, lines);
      if (cost < best.cost) best = { slot, cost };
    }
    this.#taken.add(best.slot);
    return best.slot;
  }

  /** Draws a passage, unless it is there already. */
  join(from: Slot, to: Slot): void {
    if (passageBetween(this.#passages, from, to)) return;
    const route = routeBetween(from, to, this.#passages.map(({ route }) => route));
    this.#passages.push({ ends: [from, to], route });
  }

  /** Removes a room and its passages. */
  erase(slot: Slot): void {
    this.#taken.delete(slot);
    this.#passages = this.#passages.filter(({ ends }) => !ends.includes(slot));
  }
}

export function passageBetween(
  passages: readonly Passage[],
  from: Slot,
  to: Slot,
): Passage | undefined {
  return passages.find(({ ends }) => ends.includes(from) && ends.includes(to));
}
