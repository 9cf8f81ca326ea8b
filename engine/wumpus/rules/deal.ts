/** Starts a hunt, either by dealing a cave at random or from a diagram. */
import { linesOf } from "../../diagram.ts";
import type { Setup } from "../../game.ts";
import type { Rng } from "../../rng.ts";
import { allLetterings, ROOMS } from "./cave.ts";
import { NO_CLUES } from "./clues.ts";
import { isFair } from "../solver/fair.ts";
import { isMapped, type WumpusFigures } from "./figures.ts";
import { leaveFootprint, type Places, type WumpusState } from "./state.ts";

/** Assigns `rooms`, in order, to the hunter, the Wumpus, the pits and the bats. */
function placesOf(figures: WumpusFigures, rooms: readonly number[]): Places {
  const [hunter, wumpus, ...rest] = rooms;
  return {
    hunter,
    wumpus,
    pits: rest.slice(0, figures.pits),
    bats: rest.slice(figures.pits, figures.pits + figures.batColonies),
  };
}

function startHunt(figures: WumpusFigures, places: Places, rng: Rng): WumpusState {
  return leaveFootprint(figures, {
    ...isMapped(figures)
      ? { clues: NO_CLUES }
      : { labels: figures.naming === "shuffled" ? rng.shuffle(ROOMS) : ROOMS },
    lettering: figures.naming === "lettered" ? rng.pick(allLetterings()) : null,
    ...places,
    arrows: figures.arrows,
    marks: {},
    visits: [],
    trail: [],
    flights: [],
    ending: null,
  }, "start");
}

/**
 * About one shuffle in five is fair, so this limit is reached only if the figures allow no fair
 * cave.
 */
const MAX_SHUFFLES = 10_000;

export function dealCave(figures: WumpusFigures, rng: Rng): WumpusState {
  for (let shuffles = 0; shuffles < MAX_SHUFFLES; shuffles++) {
    const places = placesOf(figures, rng.shuffle(ROOMS));
    if (!figures.fair || isFair(figures, places)) return startHunt(figures, places, rng);
  }
  throw new Error("These figures allow no fair cave.");
}

/** Reads a diagram, which uses Yob's numbers: `hunter 1 / wumpus 20 / pits 13 16 / bats 14 19`. */
export function readDiagram(figures: WumpusFigures, diagram: string, rng: Rng): Setup<WumpusState> {
  const lines = linesOf(diagram).map((line) => line.toLowerCase().split(/[ ,]+/));
  const wanted = { hunter: 1, wumpus: 1, pits: figures.pits, bats: figures.batColonies };
  const rooms: number[] = [];
  for (const [name, count] of Object.entries(wanted)) {
    const named = lines.filter(([first]) => first === name).flatMap((line) =>
      line.slice(1).map(Number)
    );
    if (named.length !== count || !named.every((room) => ROOMS.includes(room))) {
      return { problem: `A line "${name}" must name ${count} of rooms 1 to ${ROOMS.length}.` };
    }
    rooms.push(...named);
  }
  if (
    lines.some(([first]) => !Object.hasOwn(wanted, first)) || new Set(rooms).size < rooms.length
  ) {
    return { problem: "A cave has only a hunter, a Wumpus, pits and bats, each in its own room." };
  }
  return { state: startHunt(figures, placesOf(figures, rooms), rng) };
}
