/** Hunt the Wumpus on screen. */
import { listed } from "../../engine/text.ts";
import type { WumpusView } from "../../engine/wumpus/view.ts";
import { Status } from "../parts.tsx";
import type { Screen } from "../screen.ts";
import { chartOf } from "./chart.ts";
import { Choices, menuOf } from "./choices.tsx";
import { MODE_LINES, WumpusHelp } from "./help.tsx";
import { CaveEmblem, CavePassages, KnownMap, TrueMap, WalkMap } from "./map.tsx";
import { describeKnowledge, describeStatus, describeTruth, describeWarnings } from "./speech.ts";

export const wumpusScreen: Screen<WumpusView> = {
  game: "wumpus",
  title: "Hunt the Wumpus",
  blurb: "Twenty dark rooms, three crooked arrows, and something that smells.",
  modes: MODE_LINES,
  Emblem: CaveEmblem,
  Backdrop: CavePassages,

  Board({ scene, focus, playing }) {
    const { view } = scene;
    const chart = chartOf(scene.mode, view);
    const menu = playing ? menuOf(view, chart, focus) : undefined;
    const senses = view.warnings.join(", ") || "nothing";
    return (
      <>
        <Status figures={{ Room: view.room ?? "?", Arrows: view.arrows, Sensing: senses }} />
        {view.cave
          ? <TrueMap view={view} cave={view.cave} chart={chart} />
          : view.room === null
          ? <WalkMap view={view} />
          : <KnownMap view={view} chart={chart} aim={menu?.path.map(Number) ?? []} />}
        {menu && <Choices scene={scene} menu={menu} />}
      </>
    );
  },

  advice: ({ turn }) => turn === 0 ? "Where you sense nothing, every exit is safe." : "",
  example: (mode) => mode === "lettered" ? "shoot abc" : "shoot 2 3",
  Help: WumpusHelp,
  lines: ({ view }) => [describeKnowledge(view)],
  status: describeStatus,

  nearby({ mode, view }, focus) {
    if (view.cave) return describeTruth(view.cave);
    if (focus.aim === undefined && focus.mark === undefined) {
      const room = view.room === null ? "" : `Room ${view.room}. `;
      return `${room}${describeWarnings(view)} Exits ${listed(view.exits)}.`;
    }
    const { prompt, choices } = menuOf(view, chartOf(mode, view), focus);
    const keys = choices.map(({ keys, label }) => `${keys.split(" ")[0]}: ${label}.`);
    return [prompt, ...keys].join(" ");
  },

  surroundings: ({ view }) => describeKnowledge(view),
};
