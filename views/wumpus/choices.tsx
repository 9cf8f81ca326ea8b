/**
 * What the hunter can do next, as buttons with keys. Aiming and marking take several presses; the
 * part-made choice lives in the URL's query, so it needs no script and changes nothing stored.
 */
import type { Child } from "hono/jsx";
import { listed } from "../../engine/text.ts";
import type { WumpusFigures } from "../../engine/wumpus/figures.ts";
import { NOTES } from "../../engine/wumpus/state.ts";
import type { WumpusView } from "../../engine/wumpus/view.ts";
import { capitalised } from "../format.ts";
import { MoveForm } from "../forms.tsx";
import type { Focus, Scene } from "../screen.ts";
import type { Chart } from "./chart.ts";

/** `does` is a move, or a query that leads to the next choices. */
interface Choice {
  readonly keys: string;
  readonly label: string;
  readonly does: string;
}

export interface Menu {
  readonly prompt: string;
  readonly choices: readonly Choice[];
  /** What a tap on the map does, up to the room's number. */
  readonly tap: string;
  /** The arrow's path so far. */
  readonly path: readonly string[];
}

const CANCEL: Choice = { keys: "escape", label: "Cancel", does: "?" };

/** Places are picked by their position in the list, and passages by their letter too. */
function pick(
  view: WumpusView,
  places: readonly string[],
  does: (place: string) => string,
): Choice[] {
  return places.map((place, index) =>
    view.room === null
      ? {
        keys: `${place.toLowerCase()} ${view.exits.indexOf(place) + 1}`,
        label: `Passage ${place}`,
        does: does(place),
      }
      : { keys: `${index + 1}`, label: `Room ${place}`, does: does(place) }
  );
}

function aimMenu({ arrowRange }: WumpusFigures, view: WumpusView, chart: Chart, aim: string): Menu {
  const exists = (place: string): boolean =>
    view.room === null
      ? view.exits.includes(place)
      : /^[1-9]\d?$/.test(place) && chart.spots.has(+place);
  const path = aim.split("-").filter((place, at, all) => exists(place) && place !== all[at - 1])
    .slice(0, arrowRange);

  const rooms = [view.room, ...path.map(Number)];
  const onward = view.room === null
    ? view.exits.filter((letter) => letter !== path.at(-1))
    : chart.exits.get(rooms.at(-1)!)!.filter((room) => room !== rooms.at(-2))
      .sort((a, b) => a - b).map(String);
  const tap = `?aim=${path.map((place) => `${place}-`).join("")}`;
  const choices = pick(view, path.length < arrowRange ? onward : [], (place) => tap + place);
  if (path.length === 0) {
    return { prompt: "Aim the arrow.", choices: [...choices, CANCEL], tap, path };
  }

  const shoot = { keys: "f", label: "Shoot", does: `shoot ${path.join(" ")}` };
  return {
    prompt: `Arrow through ${listed(path)}.`,
    choices: [...choices, shoot, CANCEL],
    tap,
    path,
  };
}

function markMenu(view: WumpusView, room: string): Menu {
  const menu = { tap: "?mark=", path: [] };
  if (!/^\d{1,2}$/.test(room)) {
    const choices = pick(view, view.exits, (place) => `?mark=${place}`);
    return { ...menu, prompt: "Mark which room?", choices: [...choices, CANCEL] };
  }
  const choices = NOTES.map((note, index) => ({
    keys: `${index + 1}`,
    label: view.marks[room] === note ? "Clear" : capitalised(note),
    does: `mark ${room} ${note}`,
  }));
  return { ...menu, prompt: `Mark room ${room} as what?`, choices: [...choices, CANCEL] };
}

export function menuOf(
  figures: WumpusFigures,
  view: WumpusView,
  chart: Chart,
  { aim, mark }: Focus,
): Menu {
  if (aim !== undefined) return aimMenu(figures, view, chart, aim);
  if (mark !== undefined && view.room !== null) return markMenu(view, mark);
  const choices = pick(view, view.exits, (place) => `move ${place}`);
  choices.push({ keys: "f", label: "Aim", does: "?aim=" });
  if (view.room !== null) choices.push({ keys: "m", label: "Mark", does: "?mark=" });
  return { prompt: "", choices, tap: "move ", path: [] };
}

/** The ids keep the focus on a choice across a swap. */
export function Choices({ scene, menu }: { scene: Scene<WumpusView>; menu: Menu }): Child {
  return (
    <MoveForm run={scene} class="choices">
      <p data-tap={menu.tap}>{menu.prompt}</p>
      {menu.choices.map(({ keys, label, does }, index) => (
        <>
          {does.startsWith("?")
            ? <a id={`c${index}`} data-key={keys} href={does}>{label}</a>
            : (
              <button id={`c${index}`} data-key={keys} type="submit" name="moves" value={does}>
                {label}
              </button>
            )}
          {" "}
        </>
      ))}
    </MoveForm>
  );
}
