/** What the hunter knows. Every room number in a view is the one shown to the player. */
import { exitsOf, follow, LETTERS, ROOMS, setOf } from "./cave.ts";
import { possibleRoomsOf } from "./clues.ts";
import { isMapped, type WumpusFigures } from "./figures.ts";
import type { Arrival, Warning } from "./footprint.ts";
import {
  cluesOf,
  labelsOf,
  type Note,
  type Route,
  trailOf,
  visitsOf,
  warningsOf,
  type WumpusState,
} from "./state.ts";

/** A numbered room that the hunter has been in. */
export interface KnownRoom {
  readonly room: number;
  /** The neighbouring rooms. Empty if bats carried the hunter away before they could look. */
  readonly exits: readonly number[];
  /** The warnings that the hunter sensed on their last visit. */
  readonly warnings: readonly Warning[];
  readonly bats: boolean;
}

/** One step of the walk. */
export interface Stride {
  readonly by: Arrival;
  readonly room: number | null;
  readonly warnings: readonly Warning[];
}

/** The cave as it really is, shown at the end. */
export interface TrueCave {
  /** The number shown for each room, in the order of Yob's numbers. */
  readonly layout: readonly number[];
  /** In the lettered cave, the rooms that A, B and C lead to from each room. */
  readonly passages: readonly (readonly number[])[] | null;
  readonly hunter: number;
  readonly wumpus: number;
  readonly pits: readonly number[];
  readonly bats: readonly number[];
  readonly flights: readonly (readonly number[])[];
}

export interface WumpusView {
  readonly room: number | null;
  readonly exits: readonly string[];
  readonly warnings: readonly Warning[];
  readonly arrows: number;
  readonly marks: Readonly<Record<string, Note>>;
  /** The rooms entered, in order of first entry. Empty in the lettered cave. */
  readonly rooms: readonly KnownRoom[];
  readonly walk: readonly Stride[];
  /**
   * The numbers of the rooms entered, in order of first entry. Empty in the lettered cave until the
   * end.
   */
  readonly entered: readonly number[];
  readonly cave: TrueCave | null;
  /** In a mapped cave, the three neighbours of each room, from room 1. */
  readonly passages?: readonly (readonly number[])[];
  /** In a mapped cave, what a hint advised. */
  readonly hint?: Route | null;
  /** In a mapped cave, the rooms entered that have no bats, and where the Wumpus cannot be. */
  readonly safe?: readonly number[];
}

function safeRoomsOf(figures: WumpusFigures, state: WumpusState): number[] {
  const lairs = possibleRoomsOf(cluesOf(figures, state));
  return visitsOf(state)
    .filter(({ room, snatched }) => !snatched && (lairs & setOf([room])) === 0)
    .map(({ room }) => room).filter((room) => state.ending === null || room !== state.hunter);
}

export function viewWumpus(
  figures: WumpusFigures,
  state: WumpusState,
  reveal: boolean,
): WumpusView {
  const { lettering } = state;
  const visits = visitsOf(state);
  const label = (room: number): number => labelsOf(state)[room - 1];
  const exits = (room: number): number[] => exitsOf(room).map(label).sort((a, b) => a - b);
  const passages = (lettering: string): number[][] =>
    ROOMS.map((room) => [...LETTERS].map((letter) => follow(lettering, room, letter)));

  return {
    room: lettering ? null : label(state.hunter),
    exits: lettering ? [...LETTERS.toUpperCase()] : exits(state.hunter).map(String),
    warnings: warningsOf(figures, state),
    arrows: state.arrows,
    marks: { ...state.marks },
    rooms: (lettering ? [] : visits).map((visit) => ({
      room: label(visit.room),
      exits: visit.snatched ? [] : exits(visit.room),
      warnings: visit.warnings,
      bats: visit.snatched,
    })),
    walk: trailOf(state).map(({ by, room, warnings }) => ({
      by,
      room: lettering && !reveal ? null : label(room),
      warnings,
    })),
    entered: (lettering && !reveal ? [] : visits).map((visit) => label(visit.room)),
    cave: !reveal ? null : {
      layout: [...labelsOf(state)],
      passages: lettering ? passages(lettering) : null,
      hunter: label(state.hunter),
      wumpus: label(state.wumpus),
      pits: state.pits.map(label),
      bats: state.bats.map(label),
      flights: state.flights.map((flight) => flight.map(label)),
    },
    ...isMapped(figures) &&
      { passages: ROOMS.map(exits), hint: state.hint ?? null, safe: safeRoomsOf(figures, state) },
  };
}
