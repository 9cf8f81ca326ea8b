/** The delve's part of the screen of a set of puzzles. */
import type { Child } from "hono/jsx";
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import type { TacticReason, TacticView } from "../../../engine/amulet/puzzles/kind.ts";
import { Pad } from "../../components/directions.tsx";
import { TileBoard } from "../../components/tile_board.tsx";
import type { PuzzleScreen } from "../../puzzles/puzzle_screen.ts";
import { tacticCover } from "../cover.tsx";
import { tilesOf } from "../delve/board.ts";
import { Kit } from "../delve/tools.tsx";
import { describeTools } from "../delve/words.ts";
import { askedAbout, HOW_TO_STEP, levelClasses, MonsterNote } from "../levels/parts.tsx";
import { describeNearby, describeSurroundings } from "../levels/words.ts";
import { TacticHelp } from "./help.tsx";
import { Lines } from "./lines.tsx";
import { describeWay, taskIn, toolsLeft, verdictOn } from "./words.ts";
import { levelIllustrator, SCENES } from "../illustrator.ts";

function Controls(): Child {
  return [
    <Pad />,
    " ",
    <button type="submit" name="moves" value="hint" data-key="h">Show me (a miss)</button>,
  ];
}

export function tacticScreen(delve: DelveFigures): PuzzleScreen<TacticView, TacticReason> {
  // A puzzle is one level, with no tools still to come.
  const figures = { ...delve, pickLevels: [] };
  return {
    ...tacticCover(figures),

    Board({ scene, scene: { view }, focus, playing }) {
      const about = askedAbout(view, focus);
      return [
        new TileBoard(tilesOf(figures, view, { playing, about }), {
          width: figures.grid.width,
          label: `Puzzle ${view.number}`,
        }),
        view.answer?.right === false && Lines(figures, view.answer, "line"),
        !view.answer && (playing ? Kit(figures, scene) : <p class="quiet">{toolsLeft(view)}</p>),
        playing && MonsterNote(figures, view, about),
      ];
    },
    figures: ({ movesLeft }) => ({ "Moves left": movesLeft }),
    statusClasses: (view) => levelClasses("delve tactic", view),
    verdict: ({ answer }) => verdictOn(answer!),
    Controls,
    pointing: "sides",

    advice: ({ view: { answer, moves, par } }) =>
      answer ? "" : moves === 0 ? taskIn(par) : "Right so far.",
    basics: [
      "Reach the stairs unhurt, in the moves that are left.",
      HOW_TO_STEP,
      "To use a tool, press it and then give a direction.",
    ],
    example: "leap w",
    helpTitle: "Amulet puzzles",
    Help: () => <TacticHelp figures={figures} />,

    illustrator: levelIllustrator(SCENES.delve, figures.kinds),
    lines: ({ rows }) => rows,
    nearby: (view) =>
      view.answer ? `${view.answer.right ? "Right" : "Not solved"}. ${describeWay(view.answer)}` : [
        taskIn(view.movesLeft),
        describeNearby(figures, view),
        describeTools(figures, view),
      ]
        .filter(Boolean).join(" "),
    surroundings: (view) => `${toolsLeft(view)} ${describeSurroundings(figures, view)}`,
  };
}
