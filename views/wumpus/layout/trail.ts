/**
 * The lettered cave as the hunter can know it. A passage has one letter at both ends, so taking the
 * same letter again leads back. Nothing else tells two rooms apart: a walk round a loop draws a new
 * circle for an old room, and bats begin a new part of the map.
 */
import { LETTERS, ROOMS } from "../../../engine/wumpus/rules/cave.ts";
import type { Warning } from "../../../engine/wumpus/rules/footprint.ts";
import type { Stride } from "../../../engine/wumpus/rules/view.ts";
import type { Slot } from "./lattice.ts";
import { type Passage, Sketch } from "./sketch.ts";

export interface Circle {
  readonly slot: Slot;
  /** The circles that its passages lead to, by capital letter. */
  readonly exits: Map<string, Circle>;
  /** What was sensed there last. Null for a room next door that has not been entered. */
  warnings: readonly Warning[] | null;
  hasBats: boolean;
  /** Set where the hunter came by no passage. */
  origin?: "start" | "landing";
}

export interface Trail {
  readonly circles: readonly Circle[];
  readonly here: Circle;
  readonly passages: readonly Passage[];
  /** Each stride that was drawn, with the circle where it ended. */
  readonly steps: readonly (readonly [Stride, Circle])[];
}

/** Beyond this many, the circle left longest ago is rubbed out to make room. */
const MOST_CIRCLES = ROOMS.length;

/** Once the start of a walk is forgotten, the map begins at a turn that is a multiple of this. */
const SHEET_TURNS = 40;

/** The strides to draw. Starting from the oldest one remembered would redraw the map every turn. */
function sheetOf(walk: readonly Stride[], turn: number): readonly Stride[] {
  if (walk[0].by === "start") return walk;
  const turns = [...walk.keys()].filter((index) => walk[index].by !== "bats");
  const first = turns.find((_, count) => (turn - turns.length + 1 + count) % SHEET_TURNS === 0);
  return walk.slice(first ?? 0);
}

/** The map of a walk, whose last stride was made on `turn`. */
export function trailOf(walk: readonly Stride[], turn: number): Trail {
  const sketch = new Sketch();
  /** In the order they were last stood in, or first drawn. */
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

  /** Draws the rooms next door, so that each is already in its place when it is entered. */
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
  for (const stride of sheetOf(walk, turn)) {
    here = arrive(here, stride);
    here.warnings = stride.warnings;
    steps.push([stride, here]);
    if (stride.by === "shot" && here.exits.size > 0) continue;
    circles.delete(here);
    circles.add(here);
    if (circles.size > MOST_CIRCLES) erase([...circles][0]);
    lookAround(here);
  }
  return { circles: [...circles], here: here!, passages: sketch.passages, steps };
}

/** The letters that lead to each circle within `range` passages of the hunter. */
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
