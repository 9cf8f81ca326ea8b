/** The screen of Hunt the Wumpus, in all of its modes. */
import type { Child } from "hono/jsx";
import { listed } from "../../engine/text.ts";
import { ROOMS } from "../../engine/wumpus/rules/cave.ts";
import { isMapped, type WumpusFigures } from "../../engine/wumpus/rules/figures.ts";
import type { WumpusView } from "../../engine/wumpus/rules/view.ts";
import { Status } from "../components/status.tsx";
import type { Screen } from "../screen.ts";
import { menuOf } from "./actions/menu.ts";
import { MenuButtons } from "./actions/menu_buttons.tsx";
import { waysBack } from "./actions/way_back.ts";
import { wumpusCover } from "./cover.tsx";
import { WumpusHelp } from "./help.tsx";
import { chartOf } from "./layout/chart.ts";
import { CavePassages } from "./maps/cave_map.tsx";
import { KnownMap } from "./maps/known_map.tsx";
import type { HazardOf } from "./maps/lesson_hazards.ts";
import { TrailMap } from "./maps/trail_map.tsx";
import { MapKey, TrueMap } from "./maps/true_map.tsx";
import { Sign } from "./signs.tsx";
import {
  adviceOn,
  describeKnowledge,
  describeMenu,
  describePassages,
  describeStatus,
  describeTruth,
  describeWarnings,
} from "./speech.ts";
import { HUNT_ILLUSTRATOR } from "./illustrator.ts";

function HuntStatus({ view: { room, arrows, warnings } }: { view: WumpusView }): Child {
  const senses = warnings.map((warning) => (
    <>
      <Sign of={warning} /> {warning}
      {" "}
    </>
  ));
  return (
    <Status
      figures={{
        Room: room ?? "?",
        Arrows: arrows,
        Sensing: senses.length > 0 ? senses : "nothing",
      }}
    />
  );
}

/**
 * `hazardOf` is given for a lesson, whose task tells the player where a pit or the Wumpus may be.
 */
export function wumpusScreen(
  mode: string,
  figures: WumpusFigures,
  hazardOf?: HazardOf,
): Screen<WumpusView> {
  return {
    ...wumpusCover(mode, figures),
    scripts: ["arrivals", "boards/cave_slides", "refocus"],
    pointing: figures.naming === "lettered" ? undefined : "rooms",
    // A text browser draws no passages, so where the whole map is known they are also listed.
    Backdrop: () => (
      <>
        <CavePassages />
        {isMapped(figures) && <p class="sr">{describePassages(ROOMS)}</p>}
      </>
    ),

    Board({ scene, focus, playing }) {
      const { view, outcome } = scene;
      const chart = chartOf(figures, view);
      const status = <HuntStatus view={view} />;
      if (view.cave) {
        const truth = {
          view,
          cave: view.cave,
          hunter: outcome?.won === false ? "skull" : "hero",
        } as const;
        return [status, <TrueMap {...truth} chart={chart} />, <MapKey {...truth} />];
      }
      const menu = playing ? menuOf(figures, view, chart, focus) : undefined;
      const map = view.room === null
        ? <TrailMap scene={scene} figures={figures} menu={menu} />
        : (
          <KnownMap
            scene={scene}
            figures={figures}
            chart={chart}
            menu={menu}
            hazard={hazardOf?.(scene)}
          />
        );
      return menu ? [status, map, <MenuButtons scene={scene} menu={menu} />] : [status, map];
    },

    // A fair hunt starts with no warnings, so they are explained at every turn and not only the
    // first.
    advice: ({ turn, view }) =>
      turn === 0 || (figures.fair && !view.hint) ? adviceOn(figures, view) : "",
    basics: [
      "Find the Wumpus, and shoot it from another room.",
      "A warning means that a pit, bats or the Wumpus is one room away.",
      "Pick a room to walk there, or Aim to plan an arrow's path.",
    ],
    example: figures.naming === "lettered" ? "shoot abc" : "shoot 2 3",
    Help: ({ modes }) => <WumpusHelp figures={figures} modes={modes} />,
    illustrator: HUNT_ILLUSTRATOR,
    lines: (view) => [describeKnowledge(view)],
    status: describeStatus,

    nearby(view, focus) {
      if (view.cave) return describeTruth(view.cave);
      if (focus.aim === undefined && focus.mark === undefined) {
        const room = view.room === null ? "" : `Room ${view.room}. `;
        return `${room}${describeWarnings(view)} Exits ${listed(view.exits)}.`;
      }
      return describeMenu(menuOf(figures, view, chartOf(figures, view), focus));
    },

    surroundings(view) {
      const canWalk = view.room !== null && !view.cave && !hazardOf;
      const farRooms = canWalk ? [...waysBack(figures, view, chartOf(figures, view)).keys()] : [];
      const offer = farRooms.length > 0
        ? ` The map can walk you back to ${listed(farRooms.map(String))}.`
        : "";
      return describeKnowledge(view) + offer;
    },
  };
}
