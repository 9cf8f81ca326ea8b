/** The state of a hunt, and what the hunter senses and remembers. */
import { exitsOf, isWithin } from "./cave.ts";
import type { WumpusFigures } from "./figures.ts";
import { type Arrival, packFootprint, unpackFootprint, type Warning } from "./footprint.ts";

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
  /** The number shown for each room, in the order of Yob's numbers. */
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
export function warningsOf(
  { stenchRange }: WumpusFigures,
  { hunter, wumpus, pits, bats }: WumpusState,
): Warning[] {
  const warnings: Warning[] = [];
  if (isWithin(hunter, wumpus, stenchRange)) warnings.push("stench");
  if (exitsOf(hunter).some((room) => pits.includes(room))) warnings.push("draft");
  if (exitsOf(hunter).some((room) => bats.includes(room))) warnings.push("flapping");
  return warnings;
}

/** Notes the hunter's room in the trail. One that bats snatch them from shows no warnings. */
export function leaveFootprint(
  figures: WumpusFigures,
  state: WumpusState,
  by: Arrival,
  snatched = false,
): WumpusState {
  const room = state.hunter;
  const print = packFootprint({
    room,
    by,
    snatched,
    warnings: snatched ? [] : warningsOf(figures, state),
  });
  const known = state.visits.findIndex((visit) => unpackFootprint(visit).room === room);
  return {
    ...state,
    visits: known < 0 ? [...state.visits, print] : state.visits.with(known, print),
    trail: [...state.trail, print].slice(-TRAIL_LENGTH),
  };
}
