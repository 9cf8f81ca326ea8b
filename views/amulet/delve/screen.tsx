/** The screen of the delve, Amulet's mode with tools. */
import type { Child } from "hono/jsx";
import { describeMove, describeMoves } from "../../../engine/amulet/delve/rules/describe_moves.ts";
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import type { DelveView } from "../../../engine/amulet/delve/rules/view.ts";
import { FLOOR } from "../../../engine/amulet/levels/level.ts";
import { DIRECTIONS } from "../../../engine/grid.ts";
import { Pad } from "../../components/directions.tsx";
import { HintButton } from "../../components/forms.tsx";
import { TileBoard } from "../../components/tile_board.tsx";
import type { Screen } from "../../screen.ts";
import { delveCover } from "../cover.tsx";
import {
  AllClear,
  askedAbout,
  HOW_TO_STEP,
  levelSquares,
  LevelStatus,
  momentOf,
  MonsterNote,
  runFigures,
  share,
} from "../levels/parts.tsx";
import { describeNearby, describeStatus, describeSurroundings } from "../levels/words.ts";
import { tilesOf } from "./board.ts";
import { DelveHelp } from "./help.tsx";
import { Kit, Offer } from "./tools.tsx";
import { describeTools } from "./words.ts";
import { levelIllustrator, SCENES } from "../illustrator.ts";

function adviceFor({ pickLevels }: DelveFigures, view: DelveView): Child {
  const { level, monsters, hurts, route, offer, tools } = view;
  if (route) return `The way out: ${describeMoves(route)}.`;
  if (offer) {
    return "Either tool can get you through this level unhurt. You keep it for the whole run.";
  }
  if (monsters.length === 0) return AllClear();
  if (level === pickLevels[0] && !tools[0].used) {
    const how = tools[0].name === "guard"
      ? "Press it when every step is red."
      : "Press it, then give a direction.";
    return `You need your tool to cross unhurt. ${how}`;
  }
  if (level > 1) return "";
  if (hurts.length > 0) return "A red tile costs hp. Let a monster step up to you, then strike.";
  return "Reach the stairs. Step, or strike by stepping into a monster.";
}

/** With `hasFrames`, steps are shown at once and moves can be previewed. */
export function delveScreen(figures: DelveFigures, { hasFrames = false } = {}): Screen<DelveView> {
  const cover = delveCover(figures);
  return {
    ...cover,

    Board({ scene, focus, playing }) {
      const { view } = scene;
      const about = askedAbout(view, focus);
      return [
        LevelStatus("delve", view, runFigures(figures, view)),
        new TileBoard(tilesOf(figures, view, { playing, about }), {
          width: figures.grid.width,
          label: `Level ${view.level}`,
          floor: FLOOR,
        }),
        playing && (view.offer ? Offer(figures, scene, view.offer) : Kit(figures, scene)),
        playing && MonsterNote(figures, view, about),
      ];
    },
    moment: momentOf,
    framedMoves: hasFrames ? DIRECTIONS : undefined,
    prize: "amulet",
    Controls: () => [<Pad />, " ", <HintButton />],
    pointing: "sides",

    advice: ({ view }) => adviceFor(figures, view),
    basics: [
      "Reach the stairs on each level. A red tile would cost hp.",
      HOW_TO_STEP,
      "You pick up tools on the way. Each works once on a level.",
    ],
    example: "leap w",
    helpTitle: cover.name,
    Help: () => <DelveHelp figures={figures} hasPreviews={hasFrames} />,

    illustrator: levelIllustrator(SCENES.delve, figures.kinds),
    lines: ({ rows }) => rows,
    status: (view) => describeStatus(figures, view),
    nearby: (view) =>
      [
        view.hint && `The hint says ${describeMove(view.hint)}.`,
        describeNearby(figures, view),
        describeTools(figures, view),
      ].filter(Boolean).join(" "),
    surroundings: (view) => describeSurroundings(figures, view),

    progress: (level) => `level ${level}`,
    share: (view, outcome) => share(figures.levelScore, view, outcome),
    squares: (view) =>
      levelSquares(figures.levelScore, view) +
      "⬛".repeat(figures.levels.length - view.crossed.length),
  };
}
