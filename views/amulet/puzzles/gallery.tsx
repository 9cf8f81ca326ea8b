/** How the delve's puzzles are shown outside a run. */
import type { Child } from "hono/jsx";
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import type { DelveView } from "../../../engine/amulet/delve/rules/view.ts";
import type { TacticReason, TacticView } from "../../../engine/amulet/puzzles/kind.ts";
import type { PuzzleKind } from "../../../engine/puzzles/kind.ts";
import type { Gallery } from "../../puzzles/puzzle_screen.ts";
import { StillPosition } from "../delve/played_line.tsx";
import { Lines } from "./lines.tsx";
import { THEMES } from "./themes.ts";
import { toolsLeft } from "./words.ts";

function Terms(view: DelveView): Child {
  return <p class="quiet">Moves: {view.par}. {toolsLeft(view)}</p>;
}

export function tacticGallery(
  figures: DelveFigures,
  kind: PuzzleKind<TacticView, TacticReason>,
): Gallery {
  return {
    themes: THEMES,
    task: "Reach the stairs unhurt, in the moves that you are given.",
    Position(puzzle) {
      const view = kind.view({ puzzle, orientation: 0, moves: [] }, false);
      return <>{Terms(view)}{StillPosition(figures, view)}</>;
    },
    Solution(puzzle) {
      const reason = kind.explain({ puzzle, orientation: 0, moves: [] });
      return <>{Terms(reason.start)}{Lines(figures, reason, puzzle.id)}</>;
    },
  };
}
