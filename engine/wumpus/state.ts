/** The state of a hunt, its figures, and the deal. */
import type { Rng } from "../rng.ts";
import { allLetterings, exitsOf, isWithin, ROOMS } from "./cave.ts";
import { type Arrival, packFootprint, unpackFootprint, type Warning } from "./footprint.ts";

export const ARROWS = 3;
/** The most rooms an arrow flies through. */
export const ARROW_RANGE = 5;
/** How many rooms away the Wumpus can be smelled. */
export const STENCH_RANGE = 2;
/** A Wumpus that is bumped or woken stays where it is one time in this many. */
export const STAY_ODDS = 4;
export const PITS = 2;
export const BAT_COLONIES = 2;
/** How much of the walk is remembered, so that the state stays small however long the hunt is. */
export const TRAIL_LENGTH = 80;

export const NOTES = ["pit", "bats", "wumpus"] as const;
export type Note = typeof NOTES[number];

export const ENDINGS = {
  slain: "Shot the Wumpus.",
  bumped: "Walked into the Wumpus and was eaten.",
  woken: "Woke the Wumpus, which came and ate its hunter.",
  pit: "Fell into a bottomless pit.",
  arrow: "Was struck by their own arrow.",
  unarmed: "Ran out of arrows.",
} as const;

export interface WumpusState {
  /** The number shown for each of `ROOMS`. */
  readonly labels: readonly number[];
  /** The passages' letters, in the lettered cave. */
  readonly lettering: string | null;
  readonly hunter: number;
  readonly wumpus: number;
  readonly pits: readonly number[];
  readonly bats: readonly number[];
  readonly arrows: number;
  /** The player's notes, by the number shown. */
  readonly marks: Readonly<Record<string, Note>>;
  /** The latest footprint in each room the hunter knows, in the order they were first entered. */
  readonly visits: readonly number[];
  /** The latest footprints. */
  readonly trail: readonly number[];
  /** The rooms each arrow passed through, starting with the hunter's. */
  readonly flights: readonly (readonly number[])[];
  readonly ending: keyof typeof ENDINGS | null;
}

/** What the hunter senses where they stand. */
export function warningsOf({ hunter, wumpus, pits, bats }: WumpusState): Warning[] {
  const warnings: Warning[] = [];
  if (isWithin(hunter, wumpus, STENCH_RANGE)) warnings.push("stench");
  if (exitsOf(hunter).some((room) => pits.includes(room))) warnings.push("draft");
  if (exitsOf(hunter).some((room) => bats.includes(room))) warnings.push("flapping");
  return warnings;
}

/** Notes the hunter's room in the trail. One that bats snatch them from shows no warnings. */
export function leaveFootprint(state: WumpusState, by: Arrival, snatched = false): WumpusState {
  const room = state.hunter;
  const print = packFootprint({ room, by, snatched, warnings: snatched ? [] : warningsOf(state) });
  const known = state.visits.findIndex((visit) => unpackFootprint(visit).room === room);
  return {
    ...state,
    visits: known < 0 ? [...state.visits, print] : state.visits.with(known, print),
    trail: [...state.trail, print].slice(-TRAIL_LENGTH),
  };
}

/** A new cave. */
export function dealCave(mode: string, rng: Rng): WumpusState {
  const [hunter, wumpus, ...rest] = rng.shuffle(ROOMS);
  return leaveFootprint({
    labels: mode === "shuffled" ? rng.shuffle(ROOMS) : ROOMS,
    lettering: mode === "lettered" ? rng.pick(allLetterings()) : null,
    hunter,
    wumpus,
    pits: rest.slice(0, PITS),
    bats: rest.slice(PITS, PITS + BAT_COLONIES),
    arrows: ARROWS,
    marks: {},
    visits: [],
    trail: [],
    flights: [],
    ending: null,
  }, "start");
}
