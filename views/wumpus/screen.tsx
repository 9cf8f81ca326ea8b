/** Hunt the Wumpus on screen. */
import { listed } from "../../engine/text.ts";
import type { WumpusFigures } from "../../engine/wumpus/figures.ts";
import type { WumpusView } from "../../engine/wumpus/view.ts";
import { Status } from "../parts.tsx";
import type { Screen } from "../screen.ts";
import { chartOf } from "./chart.ts";
import { Choices, menuOf } from "./choices.tsx";
import { WumpusHelp } from "./help.tsx";
import { CaveEmblem, CavePassages, KnownMap, TrueMap, WalkMap } from "./map.tsx";
import { WUMPUS_PICTURES } from "./pictures.ts";
import { describeKnowledge, describeStatus, describeTruth, describeWarnings } from "./speech.ts";

const TITLE = "Hunt the Wumpus";

const LINES: Readonly<Record<WumpusFigures["naming"], string>> = {
  yob: "The cave of 1972, with its whole map.",
  shuffled: "New room numbers each time. Map it as you go.",
  lettered: "No room numbers, only passages A, B and C.",
};

export function wumpusScreen(mode: string, figures: WumpusFigures): Screen<WumpusView> {
  return {
    title: TITLE,
    name: `${TITLE}, ${mode}`,
    blurb: "Twenty dark rooms, three crooked arrows, and something that smells.",
    line: LINES[figures.naming],
    art: { style: import.meta.resolve("./wumpus.css"), pictures: WUMPUS_PICTURES },
    Emblem: CaveEmblem,
    Backdrop: CavePassages,

    Board({ scene, focus, playing }) {
      const { view } = scene;
      const chart = chartOf(figures, view);
      const menu = playing ? menuOf(figures, view, chart, focus) : undefined;
      const senses = view.warnings.join(", ") || "nothing";
      return [
        <Status figures={{ Room: view.room ?? "?", Arrows: view.arrows, Sensing: senses }} />,
        view.cave
          ? <TrueMap view={view} cave={view.cave} chart={chart} />
          : view.room === null
          ? <WalkMap view={view} />
          : <KnownMap view={view} chart={chart} aim={menu?.path.map(Number) ?? []} />,
        menu && <Choices scene={scene} menu={menu} />,
      ];
    },

    advice: ({ turn }) => turn === 0 ? "Where you sense nothing, every exit is safe." : "",
    example: figures.naming === "lettered" ? "shoot abc" : "shoot 2 3",
    Help: ({ modes }) => <WumpusHelp figures={figures} modes={modes} />,
    lines: (view) => [describeKnowledge(view)],
    status: describeStatus,

    nearby(view, focus) {
      if (view.cave) return describeTruth(view.cave);
      if (focus.aim === undefined && focus.mark === undefined) {
        const room = view.room === null ? "" : `Room ${view.room}. `;
        return `${room}${describeWarnings(view)} Exits ${listed(view.exits)}.`;
      }
      const { prompt, choices } = menuOf(figures, view, chartOf(figures, view), focus);
      const keys = choices.map(({ keys, label }) => `${keys.split(" ")[0]}: ${label}.`);
      return [prompt, ...keys].join(" ");
    },

    surroundings: describeKnowledge,
  };
}
