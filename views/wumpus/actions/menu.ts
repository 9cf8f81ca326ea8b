/**
 * Works out the choices that the hunter is offered. Aiming and marking take several presses. The
 * unfinished choice is kept in the URL's query, so it needs no JavaScript and changes nothing
 * stored.
 */
import { ROOMS } from "../../../engine/wumpus/rules/cave.ts";
import type { WumpusFigures } from "../../../engine/wumpus/rules/figures.ts";
import { type Note, NOTES } from "../../../engine/wumpus/rules/state.ts";
import type { WumpusView } from "../../../engine/wumpus/rules/view.ts";
import { capitalised } from "../../format.ts";
import type { Focus } from "../../screen.ts";
import { aimOf } from "./aim.ts";
import type { Chart } from "../layout/chart.ts";

export interface Choice {
  /** Identifies the choice across redraws, so that a press which had to wait can find it again. */
  readonly name: string;
  readonly label: string;
  /** A move, or a `?query` that opens the next step of the menu. */
  readonly action: string;
  /** The keyboard shortcuts, separated by spaces. */
  readonly keys?: string;
  readonly picture?: Note;
  /** The room or passage that this choice picks. */
  readonly place?: string;
  /**
   * Whether the shortcut is only a position in a list of rooms, whose meaning a move would change.
   */
  readonly isPositional?: boolean;
}

export interface Menu {
  readonly task: "walk" | "aim" | "mark";
  readonly prompt: string;
  /** A warning, if the arrow may stray or come back to the hunter. */
  readonly warning?: string;
  /** Up to three exits or notes. */
  readonly options: readonly Choice[];
  /** The second row of buttons: Aim, Shoot and the rest. Each always has the same position. */
  readonly tools: readonly Choice[];
  /** Whether a Hint button follows the tools. */
  readonly offersHint?: boolean;
  /** The name of the choice that the current hint advises. */
  readonly hinted?: string;
  /** Returns the action for a tap on a room of the map. It is unset if no room can be picked. */
  readonly pick?: (place: string) => string;
  /** The rooms that are picked: the arrow's path, or the room to be marked. */
  readonly path: readonly string[];
}

const AIM: Choice = { name: "aim", label: "Aim", action: "?aim=" };
const SHOOT: Choice = { name: "shoot", label: "Shoot", action: "?aim=" };
const MARK: Choice = { name: "mark", label: "Mark", action: "?mark=", keys: "m" };
const CANCEL: Choice = { name: "cancel", label: "Cancel", action: "?", keys: "escape" };

/** The tools while no arrow is being aimed. */
const IDLE_TOOLS: readonly Choice[] = [{ ...AIM, keys: "f" }, SHOOT];

/** Returns the query that aims an arrow along `path`. */
export function aimQuery(path: readonly string[]): string {
  return `?aim=${path.join("-")}`;
}

/**
 * Returns a choice for each place. Its shortcut is its position, and for a passage also its letter.
 */
function optionsOf(
  view: WumpusView,
  places: readonly string[],
  pick: (place: string) => string,
): Choice[] {
  const noun = view.room === null ? "passage" : "room";
  return places.map((place, index) => ({
    name: `${noun} ${place}`,
    label: `${capitalised(noun)} ${place}`,
    action: pick(place),
    place,
    picture: view.rooms.some(({ room, bats }) => bats && `${room}` === place)
      ? "bats"
      : view.marks[place],
    isPositional: view.room !== null,
    keys: view.room === null
      ? `${place.toLowerCase()} ${view.exits.indexOf(place) + 1}`
      : `${index + 1}`,
  }));
}

function walkMenu(view: WumpusView): Menu {
  const { room, exits, hint } = view;
  const pick = (place: string): string => `move ${place}`;
  const options = optionsOf(view, exits, pick);
  const menu = { task: "walk", options, pick, path: [], offersHint: hint !== undefined } as const;
  if (hint?.way.length === 0) {
    const action = aimQuery(hint.shot.map(String));
    const tools = [...IDLE_TOOLS.map((tool) => ({ ...tool, action })), MARK];
    return { ...menu, prompt: "Aim lines up the hinted shot.", tools, hinted: AIM.name };
  }
  const hinted = options.find(({ place }) => Number(place) === hint?.way[0])?.name;
  return { ...menu, prompt: "", tools: room === null ? IDLE_TOOLS : [...IDLE_TOOLS, MARK], hinted };
}

function aimMenu(figures: WumpusFigures, view: WumpusView, chart: Chart, query: string): Menu {
  const { path, onward, warning } = aimOf(figures, view, chart, query);
  const pick = (place: string): string => aimQuery([...path, place]);
  const menu = { task: "aim", options: optionsOf(view, onward, pick), pick, path } as const;
  const lastArrowNote = view.arrows > 1
    ? ""
    : ` ${figures.arrows > 1 ? "Last" : "Only"} arrow: a miss loses.`;
  if (path.length === 0) {
    const places = view.room === null ? "passages" : "rooms";
    const prompt = `Aim: pick up to ${figures.arrowRange} ${places}.${lastArrowNote}`;
    return { ...menu, prompt, tools: [AIM, { ...SHOOT, keys: "f" }, CANCEL] };
  }

  const shoot = { ...SHOOT, action: `shoot ${path.join(" ")}`, keys: "f" };
  const undo = { name: "undo", label: "Undo", action: aimQuery(path.slice(0, -1)), keys: "u" };
  const isFull = path.length === figures.arrowRange;
  return {
    ...menu,
    prompt: `Arrow through ${path.join(", ")}${
      isFull ? ", as far as it flies" : ""
    }.${lastArrowNote}`,
    warning,
    tools: [AIM, shoot, undo, CANCEL],
    pick: isFull ? undefined : pick,
  };
}

function markMenu(view: WumpusView, room: string): Menu {
  const pick = (place: string): string => `?mark=${place}`;
  const menu = { task: "mark", tools: [...IDLE_TOOLS, CANCEL], pick } as const;
  if (!ROOMS.map(String).includes(room)) {
    const options = optionsOf(view, view.exits, pick);
    return { ...menu, prompt: "Mark which room?", options, path: [] };
  }
  const options = NOTES.map((note, index) => ({
    name: `note ${note}`,
    label: view.marks[room] === note ? "Clear" : capitalised(note),
    action: `mark ${room} ${note}`,
    keys: `${index + 1}`,
    picture: note,
  }));
  return { ...menu, prompt: `Mark room ${room} as what?`, options, path: [room] };
}

/** Returns the menu for a view, given the query parameters of the run's URL. */
export function menuOf(
  figures: WumpusFigures,
  view: WumpusView,
  chart: Chart,
  { aim, mark }: Focus,
): Menu {
  if (aim !== undefined) return aimMenu(figures, view, chart, aim);
  return mark !== undefined && view.room !== null ? markMenu(view, mark) : walkMenu(view);
}
