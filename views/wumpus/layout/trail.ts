/**
 * Lays out the lettered cave as far as the hunter can know it. This map is called the trail, and
 * its rooms are called circles.
 *
 * A passage has the same letter at both ends, so taking a letter twice leads back. Nothing else
 * identifies a room, so a walk round a loop draws a new circle for an old room, and bats start a
 * new, unconnected part of the map.
 */
import { LETTERS, ROOMS } from "../../../engine/wumpus/rules/cave.ts";
import type { Warning } from "../../../engine/wumpus/rules/footprint.ts";
import type { Stride } from "../../../engine/wumpus/rules/view.ts";
import type { Slot } from "./lattice.ts";
import { type Passage, Sketch } from "./sketch.ts";

export interface Circle {
  readonly slot: Slot;
  /** The circle that each passage leads to, by capital letter. */
  readonly exits: Map<string, Circle>;
  /**
   * The warnings at the hunter's last visit. Null for a neighbouring room that has not been
   * entered.
   */
  warnings: readonly Warning[] | null;
  hasBats: boolean;
  /** Set if the hunter did not arrive by a passage: at the start, or dropped by bats. */
  origin?: "start" | "landing";
}

export interface Trail {
  readonly circles: readonly Circle[];
  readonly here: Circle;
  readonly passages: readonly Passage[];
  /** Each step of the walk that was drawn, with the circle where it ended. */
  readonly steps: readonly (readonly [Stride, Circle])[];
}

/** With more circles than this, the least recently visited one is removed. */
const MAX_CIRCLES = ROOMS.length;

/**
 * Once a view no longer holds the start of the walk, the map starts at a multiple of this many
 * turns.
 */
const REDRAW_TURNS = 40;

/**
 * Returns the steps to draw. Starting from the oldest step in the view would change the whole
 * layout at every turn.
 */
function stepsToDraw(walk: readonly Stride[], turn: number): readonly Stride[] {
  if (walk[0].by === "start") return walk;
  const turns = [...walk.keys()].filter((index) => walk[index].by !== "bats");
  const first = turns.find((_, count) => (turn - turns.length + 1 + count) % REDRAW_TURNS === 0);
  return walk.slice(first ?? 0);
}

/** Returns the map of a walk whose last step was made on `turn`. */
export function trailOf(walk: readonly Stride[], turn: number): Trail {
  const sketch = new Sketch();
  /** The circles, in the order in which they were last visited, or else first drawn. */
  const circles = new Set<Circle>();

  function draw(near?: Circle): Circle {
    const slot = sketch.place(near?.slot);
    const circle: Circle = { slot, exits: new Map(), warnings: null, hasBats: false };
    circles.add(circle);
    return circle;
  }

  function erase(circle: Circle): void {
    circles.delete(circle);
    sketch.erase(circle.slot);
    for (const [letter, other] of circle.exits) other.exits.delete(letter);
  }

  /** Draws the neighbouring rooms, so that each is already in place when it is entered. */
  function lookAround(here: Circle): void {
    for (const letter of LETTERS.toUpperCase()) {
      if (here.exits.has(letter)) continue;
      const next = draw(here);
      here.exits.set(letter, next);
      next.exits.set(letter, here);
      sketch.join(here.slot, next.slot);
    }
  }

  function arrive(from: Circle | undefined, { by }: Stride): Circle {
    if (from && by === "shot") return from;
    if (from && by === "bats") from.hasBats = true;
    const entered = from?.exits.get(by.toUpperCase());
    for (const other of [...circles]) {
      if (other.warnings === null && other !== entered) erase(other);
    }
    if (entered) return entered;
    const origin = by === "start" ? "start" : by === "bats" ? "landing" : undefined;
    return Object.assign(draw(), { origin });
  }

  let here: Circle | undefined;
  const steps: [Stride, Circle][] = [];
  for (const stride of stepsToDraw(walk, turn)) {
    here = arrive(here, stride);
    here.warnings = stride.warnings;
    steps.push([stride, here]);
    if (stride.by === "shot" && here.exits.size > 0) continue;
    circles.delete(here);
    circles.add(here);
    if (circles.size > MAX_CIRCLES) erase([...circles][0]);
    lookAround(here);
  }
  return { circles: [...circles], here: here!, passages: sketch.passages, steps };
}

/** Maps each circle within `range` passages of the hunter to the letters that lead there. */
export function waysFrom(here: Circle, range: number): Map<Circle, readonly string[]> {
  const ways = new Map<Circle, readonly string[]>([[here, []]]);
  for (const [circle, way] of ways) {
    if (way.length === range) break;
    for (const [letter, next] of circle.exits) {
      if (!ways.has(next)) ways.set(next, [...way, letter]);
    }
  }
  return ways;
}
