/**
 * What the hunter can do next. Aiming and marking take several presses; the part-made choice lives
 * in the URL's query, so it needs no script and changes nothing stored.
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
  /** What it is, on every screen that has it. A quick tap is looked up by this. */
  readonly name: string;
  readonly label: string;
  /** A move, or a query that leads to the next choices. */
  readonly does: string;
  readonly keys?: string;
  readonly picture?: Note;
  /** The room or passage that it picks. */
  readonly place?: string;
  /** Its key stands for its position among rooms, which a move changes. */
  readonly isPositional?: boolean;
}

export interface Menu {
  readonly task: "walk" | "aim" | "mark";
  readonly prompt: string;
  /** Why the shot should not be fired without a thought. */
  readonly warning?: string;
  /** Up to three exits or notes. */
  readonly options: readonly Choice[];
  /** Aim, Shoot and the rest, each of which has a place of its own. */
  readonly tools: readonly Choice[];
  /** The last place among the tools goes to Hint. */
  readonly offersHint?: boolean;
  /** The name of the choice that follows the hint on show. */
  readonly hinted?: string;
  /** What picking a room does, if anything. */
  readonly pick?: (place: string) => string;
  /** The rooms that are picked: the arrow's path, or the room to be marked. */
  readonly path: readonly string[];
}

const AIM: Choice = { name: "aim", label: "Aim", does: "?aim=" };
const SHOOT: Choice = { name: "shoot", label: "Shoot", does: "?aim=" };
const MARK: Choice = { name: "mark", label: "Mark", does: "?mark=", keys: "m" };
const CANCEL: Choice = { name: "cancel", label: "Cancel", does: "?", keys: "escape" };

/** The tools while no arrow is being aimed. */
const AT_REST: readonly Choice[] = [{ ...AIM, keys: "f" }, SHOOT];

/** The query for an arrow's path. */
export function aimQuery(path: readonly string[]): string {
  return `?aim=${path.join("-")}`;
}

/** Rooms are picked by their position in the list, and passages by their letter too. */
function optionsOf(
  view: WumpusView,
  places: readonly string[],
  pick: (place: string) => string,
): Choice[] {
  const noun = view.room === null ? "passage" : "room";
  return places.map((place, index) => ({
    name: `${noun} ${place}`,
    label: `${capitalised(noun)} ${place}`,
    does: pick(place),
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
    const does = aimQuery(hint.shot.map(String));
    const tools = [...AT_REST.map((tool) => ({ ...tool, does })), MARK];
    return { ...menu, prompt: "Aim lines up the hinted shot.", tools, hinted: AIM.name };
  }
  const hinted = options.find(({ place }) => Number(place) === hint?.way[0])?.name;
  return { ...menu, prompt: "", tools: room === null ? AT_REST : [...AT_REST, MARK], hinted };
}

function aimMenu(figures: WumpusFigures, view: WumpusView, chart: Chart, query: string): Menu {
  const { path, onward, warning } = aimOf(figures, view, chart, query);
  const pick = (place: string): string => aimQuery([...path, place]);
  const menu = { task: "aim", options: optionsOf(view, onward, pick), pick, path } as const;
  const stakes = view.arrows > 1
    ? ""
    : ` ${figures.arrows > 1 ? "Last" : "Only"} arrow: a miss loses.`;
  if (path.length === 0) {
    const places = view.room === null ? "passages" : "rooms";
    const prompt = `Aim: pick up to ${figures.arrowRange} ${places}.${stakes}`;
    return { ...menu, prompt, tools: [AIM, { ...SHOOT, keys: "f" }, CANCEL] };
  }

  const shoot = { ...SHOOT, does: `shoot ${path.join(" ")}`, keys: "f" };
  const undo = { name: "undo", label: "Undo", does: aimQuery(path.slice(0, -1)), keys: "u" };
  const isFull = path.length === figures.arrowRange;
  return {
    ...menu,
    prompt: `Arrow through ${path.join(", ")}${isFull ? ", as far as it flies" : ""}.${stakes}`,
    warning,
    tools: [AIM, shoot, undo, CANCEL],
    pick: isFull ? undefined : pick,
  };
}

function markMenu(view: WumpusView, room: string): Menu {
  const pick = (place: string): string => `?mark=${place}`;
  const menu = { task: "mark", tools: [...AT_REST, CANCEL], pick } as const;
  if (!ROOMS.map(String).includes(room)) {
    const options = optionsOf(view, view.exits, pick);
    return { ...menu, prompt: "Mark which room?", options, path: [] };
  }
  const options = NOTES.map((note, index) => ({
    name: `note ${note}`,
    label: view.marks[room] === note ? "Clear" : capitalised(note),
    does: `mark ${room} ${note}`,
    keys: `${index + 1}`,
    picture: note,
  }));
  return { ...menu, prompt: `Mark room ${room} as what?`, options, path: [room] };
}

export function menuOf(
  figures: WumpusFigures,
  view: WumpusView,
  chart: Chart,
  { aim, mark }: Focus,
): Menu {
  if (aim !== undefined) return aimMenu(figures, view, chart, aim);
  return mark !== undefined && view.room !== null ? markMenu(view, mark) : walkMenu(view);
}
