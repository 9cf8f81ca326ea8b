/** Plays the hunter's moves: walking, shooting and marking a room. */
import type { Accepted, Step } from "../../game.ts";
import type { Chance, Rng } from "../../rng.ts";
import { counted } from "../../text.ts";
import { exitsOf, follow, ROOMS } from "./cave.ts";
import { afterBump, afterMiss } from "./clues.ts";
import { isMapped, type WumpusFigures } from "./figures.ts";
import type { Arrival } from "./footprint.ts";
import type { WumpusMove } from "./moves.ts";
import {
  cluesOf,
  labelsOf,
  leaveFootprint,
  type Note,
  withClue,
  type WumpusState,
} from "./state.ts";

type Refusal = "no-passage" | "no-room" | "range" | "crooked" | "unnumbered";
type WumpusStep = Step<WumpusState, Refusal>;

export function refusalsOf({ arrowRange }: WumpusFigures): Record<Refusal, string> {
  return {
    "no-passage": "No passage leads there from this room.",
    "no-room": `Rooms are numbered 1 to ${ROOMS.length}.`,
    "range": `An arrow flies through 1 to ${arrowRange} rooms.`,
    "crooked": "An arrow cannot stay in a room or turn straight back.",
    "unnumbered": "Rooms in this cave have no numbers to mark.",
  };
}

/**
 * Returns Yob's number for the room that the player knows as `place`, or 0 if there is no such
 * room.
 */
function roomNamed(state: WumpusState, place: string): number {
  return labelsOf(state).indexOf(Number(place)) + 1;
}

/** Returns the room that a bumped or woken Wumpus ends up in, which may be the same room. */
function moveDisturbedWumpus(figures: WumpusFigures, wumpus: number, rng: Rng): number {
  return rng.int(1, figures.stayOdds) === 1 ? wumpus : rng.pick(exitsOf(wumpus));
}

/** Moves the hunter into a room, and applies the Wumpus, a pit and bats there, in that order. */
function enter(
  figures: WumpusFigures,
  before: WumpusState,
  room: number,
  by: Arrival,
  rng: Rng,
): Accepted<WumpusState> {
  let state: WumpusState = { ...before, hunter: room };
  const messages: string[] = [];
  const die = (ending: WumpusState["ending"], message: string): Accepted<WumpusState> => ({
    state: leaveFootprint(figures, { ...state, ending }, by),
    messages: [...messages, message],
    surprise: true,
  });

  if (room === state.wumpus) {
    state = { ...state, wumpus: moveDisturbedWumpus(figures, room, rng) };
    if (state.wumpus === room) return die("bumped", "You bump into the Wumpus. It eats you.");
    state = withClue(state, (clues) => afterBump(clues, room));
    messages.push("You bump into the Wumpus! It lumbers off.");
  }
  if (state.pits.includes(room)) return die("pit", "The floor is gone. You fall.");
  if (!state.bats.includes(room)) {
    return { state: leaveFootprint(figures, state, by), messages, surprise: messages.length > 0 };
  }
  const dropped = enter(
    figures,
    leaveFootprint(figures, state, by, true),
    rng.pick(ROOMS),
    "bats",
    rng,
  );
  messages.push("Bats snatch you and drop you somewhere.", ...dropped.messages);
  return { state: dropped.state, messages, surprise: true };
}

function walk(figures: WumpusFigures, state: WumpusState, place: string, rng: Rng): WumpusStep {
  if (state.lettering) {
    return enter(
      figures,
      state,
      follow(state.lettering, state.hunter, place),
      place as Arrival,
      rng,
    );
  }
  const room = roomNamed(state, place);
  if (!exitsOf(state.hunter).includes(room)) return { refusal: "no-passage" };
  return enter(figures, state, room, "walk", rng);
}

/** Returns the hunter's room, followed by the rooms that a path names. */
function aim(state: WumpusState, path: readonly string[]): number[] {
  const rooms = [state.hunter];
  for (const [index, place] of path.entries()) {
    rooms.push(
      state.lettering ? follow(state.lettering, rooms[index], place) : roomNamed(state, place),
    );
  }
  return rooms;
}

/** Returns the rooms that an arrow really passes through, stopping at the Wumpus or the hunter. */
function fly(state: WumpusState, aimed: readonly number[], rng: Rng): number[] {
  const flight = [state.hunter];
  for (const wanted of aimed.slice(1)) {
    const exits = exitsOf(flight[flight.length - 1]);
    const room = exits.includes(wanted) ? wanted : rng.pick(exits);
    flight.push(room);
    if (room === state.wumpus || room === state.hunter) break;
  }
  return flight;
}

function shoot(
  figures: WumpusFigures,
  before: WumpusState,
  path: readonly string[],
  rng: Rng,
): WumpusStep {
  if (path.length < 1 || path.length > figures.arrowRange) return { refusal: "range" };
  const aimed = aim(before, path);
  if (aimed.includes(0)) return { refusal: "no-room" };
  if (aimed.some((room, index) => room === aimed[index - 1] || room === aimed[index - 2])) {
    return { refusal: "crooked" };
  }

  const flight = fly(before, aimed, rng);
  const state = { ...before, arrows: before.arrows - 1, flights: [...before.flights, flight] };
  const land = (change: Partial<WumpusState>, message: string): WumpusStep => ({
    state: leaveFootprint(figures, { ...state, ...change }, "shot"),
    messages: [message],
    surprise: true,
  });
  if (flight.at(-1) === state.wumpus) return land({ ending: "slain" }, "A roar, then silence.");
  if (flight.at(-1) === state.hunter) return land({ ending: "arrow" }, "The arrow comes back.");
  const wumpus = moveDisturbedWumpus(figures, state.wumpus, rng);
  if (wumpus === state.hunter) return land({ wumpus, ending: "woken" }, "You miss. It finds you.");
  if (state.arrows === 0) return land({ wumpus, ending: "unarmed" }, "Your last arrow misses.");
  return land(
    { ...withClue(state, (clues) => afterMiss(clues, aimed)), wumpus },
    `You miss, and the Wumpus wakes. ${counted(state.arrows, "arrow")} left.`,
  );
}

function mark(state: WumpusState, place: string, note: Note): WumpusStep {
  if (state.lettering) return { refusal: "unnumbered" };
  if (roomNamed(state, place) === 0) return { refusal: "no-room" };
  const { [place]: old, ...others } = state.marks;
  const marks = old === note ? others : { ...others, [place]: note };
  const message = old === note ? `Room ${place}: mark cleared.` : `Room ${place}: marked ${note}.`;
  return { state: { ...state, marks }, messages: [message], surprise: false };
}

/**
 * Prepares a mapped hunt for a step or a shot: clears any hint, and rebuilds the clues if they are
 * missing.
 */
function readyForAction(figures: WumpusFigures, state: WumpusState): WumpusState {
  if (!isMapped(figures)) return state;
  const { hint: _hint, ...rest } = state;
  return { ...rest, clues: cluesOf(figures, state) };
}

export function playWumpus(
  figures: WumpusFigures,
  state: WumpusState,
  move: WumpusMove,
  chance: Chance,
  turn: number,
): WumpusStep {
  const rng = chance(`turn ${turn}`);
  switch (move.kind) {
    case "move":
      return walk(figures, readyForAction(figures, state), move.place, rng);
    case "shoot":
      return shoot(figures, readyForAction(figures, state), move.path, rng);
    case "mark":
      return mark(state, move.place, move.note);
    case "hint":
      return { state, messages: [], surprise: false };
  }
}
