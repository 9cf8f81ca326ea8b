/** The state of a hunt, and what the hunter senses and remembers. */
import { exitsOf, isWithin, ROOMS } from "./cave.ts";
import { afterFootprint, type Clues, cluesFromTrail } from "./clues.ts";
import { isMapped, type WumpusFigures } from "./figures.ts";
import {
  type Arrival,
  type Footprint,
  packFootprint,
  printsOf,
  type Trail,
  trailAsText,
  unpackFootprint,
  type Warning,
} from "./footprint.ts";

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

/** The rooms of the hunter, the Wumpus, the pits and the bats. */
export interface Places {
  readonly hunter: number;
  readonly wumpus: number;
  readonly pits: readonly number[];
  readonly bats: readonly number[];
}

/**
 * The rooms to walk through (`way`), and then the rooms to shoot through. Either list may be empty.
 */
export interface Route {
  readonly way: readonly number[];
  readonly shot: readonly number[];
}

export interface WumpusState extends Places {
  /** The number shown for each room, in the order of Yob's numbers. Read it with `labelsOf`. */
  readonly labels?: readonly number[];
  /** The passages' letters, in the lettered cave. */
  readonly lettering: string | null;
  readonly arrows: number;
  /** The player's notes, by the number shown. */
  readonly marks: Readonly<Record<string, Note>>;
  /** One packed footprint for each room entered. Read it with `visitsOf`. */
  readonly visits: readonly number[];
  /** The most recent footprints, packed. Read it with `trailOf`. */
  readonly trail: Trail;
  /** The rooms each arrow passed through, starting with the hunter's. */
  readonly flights: readonly (readonly number[])[];
  readonly ending: keyof typeof ENDINGS | null;
  /**
   * What a mapped hunt has shown about the Wumpus. Read it with `cluesOf`, since a hunt stored by
   * the first release lacks it until its next step or shot.
   */
  readonly clues?: Clues;
  /** What a hint advised, until the next step or shot. */
  readonly hint?: Route;
}

/**
 * Returns the number shown for each room. A mapped cave stores none, since it shows Yob's numbers.
 */
export function labelsOf({ labels = ROOMS }: WumpusState): readonly number[] {
  return labels;
}

/** Returns the latest footprint in each room entered, in the order that the rooms were first entered. */
export function visitsOf({ visits }: WumpusState): Footprint[] {
  return visits.map(unpackFootprint);
}

/** Returns the hunter's most recent footprints, oldest first. */
export function trailOf({ trail }: WumpusState): Footprint[] {
  return printsOf(trail).map(unpackFootprint);
}

/** Returns the clues of a mapped hunt, rebuilding them from the trail if none are stored. */
export function cluesOf(figures: WumpusFigures, state: WumpusState): Clues {
  return state.clues ?? cluesFromTrail(figures, trailOf(state));
}

/** Applies `change` to the state's clues. A state without clues is returned unchanged. */
export function withClue(state: WumpusState, change: (clues: Clues) => Clues): WumpusState {
  return state.clues ? { ...state, clues: change(state.clues) } : state;
}

/** Returns what the hunter senses in their current room. */
export function warningsOf(
  { stenchRange }: WumpusFigures,
  { hunter, wumpus, pits, bats }: Places,
): Warning[] {
  const warnings: Warning[] = [];
  if (isWithin(hunter, wumpus, stenchRange)) warnings.push("stench");
  if (exitsOf(hunter).some((room) => pits.includes(room))) warnings.push("draft");
  if (exitsOf(hunter).some((room) => bats.includes(room))) warnings.push("flapping");
  return warnings;
}

/**
 * Records the hunter's current room in the trail, the visits and the clues. If bats snatch the
 * hunter from the room, no warnings are recorded.
 */
export function leaveFootprint(
  figures: WumpusFigures,
  state: WumpusState,
  by: Arrival,
  snatched = false,
): WumpusState {
  const room = state.hunter;
  const footprint = { room, by, snatched, warnings: snatched ? [] : warningsOf(figures, state) };
  const print = packFootprint(footprint);
  const known = state.visits.findIndex((visit) => unpackFootprint(visit).room === room);
  const trail = [...printsOf(state.trail), print].slice(-TRAIL_LENGTH);
  return {
    ...withClue(state, (clues) => afterFootprint(figures, clues, footprint)),
    visits: known < 0 ? [...state.visits, print] : state.visits.with(known, print),
    trail: isMapped(figures) ? trailAsText(trail) : trail,
  };
}
