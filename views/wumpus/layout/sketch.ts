/** A map that grows a room at a time, and never moves what it has drawn. */
import { crossingsOf, distance, legsOf, type Point } from "./geometry.ts";
import { routeBetween, type Slot, SLOTS } from "./lattice.ts";

export interface Passage {
  readonly ends: readonly [Slot, Slot];
  readonly route: readonly Point[];
}

const MIDDLE: Point = [50, 46];

/** Slots nearer than this are next to each other. */
const NEXT_DOOR = 21;

/** Where a map begins. From one side it has further to grow before it runs into itself. */
const START: Point = [30, 42];

// What a slot costs, in units of passage length. Of those tried on random walks, these figures gave
// the fewest crossings and bends.
/** For each passage crossed to get there. */
const CROSSING_COST = 10;
/** For each of the two ways on that it would lack. */
const DEAD_END_COST = 10;
/** For each unit from the middle of the map. */
const OUTSKIRTS_COST = 0.3;
/** For each room next to one that stands alone. */
const CROWDING_COST = 30;

const NEIGHBOURS = new Map(SLOTS.map((slot) => [
  slot,
  SLOTS.filter((other) => other !== slot && distance(slot.point, other.point) < NEXT_DOOR),
]));

export class Sketch {
  readonly #taken = new Set<Slot>();
  #passages: Passage[] = [];

  get passages(): readonly Passage[] {
    return this.#passages;
  }

  /** Takes the best free slot for a room that adjoins `near`, or else for one that stands alone. */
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

  /** Rubs out a room and its passages. */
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
