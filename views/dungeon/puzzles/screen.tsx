/** The dungeon's part of the screen of a set of puzzles or a climb. */
import type { Child } from "hono/jsx";
import type { Reason } from "../../../engine/dungeon/puzzles/explain.ts";
import { type PuzzleView, shownMonstersIn } from "../../../engine/dungeon/puzzles/position.ts";
import type { PuzzleMode } from "../../../engine/puzzles/figures.ts";
import type { SetView } from "../../../engine/puzzles/view.ts";
import { MoveForm } from "../../components/forms.tsx";
import type { PuzzleScreen } from "../../puzzles/puzzle_screen.ts";
import { puzzleCover } from "../cover.tsx";
import { PuzzleBoard } from "./board.tsx";
import { PuzzleHelp } from "./help.tsx";
import { Proof } from "./proof.tsx";
import { namesOf } from "./words.ts";
import { floorIllustrator, SCENES } from "../illustrator.ts";
import { DUNGEON_1 } from "../../../engine/dungeon/rules/figures.ts";

export const TASK = "Choose a hidden tile that is certainly safe.";

const GLYPH_NAMES: Readonly<Record<string, string>> = { "?": "hidden", "E": "monster" };

function describeRows({ rows }: PuzzleView): string {
  return rows.map((row, y) =>
    `Row ${y}: ${[...row].map((glyph) => GLYPH_NAMES[glyph] ?? glyph).join(", ")}.`
  ).join(" ");
}

function verdict({ answer }: SetView<Reason>): string {
  if (answer!.right) return "That tile is certainly safe.";
  return answer!.chosen ? "A monster could be there." : "Here is the proof.";
}

/** Says how an answer went. The page shows this on the board, but plain text has only these words. */
function describeAnswer({ right, safe }: NonNullable<SetView<Reason>["answer"]>): string {
  return `${right ? "Right" : "Not solved"}. Safe: ${namesOf(safe).join(" and ")}.`;
}

function Controls(): Child {
  return <button type="submit" name="moves" value="hint" data-key="h">Show me (a miss)</button>;
}

export function dungeonPuzzleScreen(mode: PuzzleMode): PuzzleScreen<PuzzleView, Reason> {
  return {
    ...puzzleCover(mode),

    Board({ scene, scene: { view }, playing }) {
      if (view.answer) return [Proof(view, view.answer, "step")];
      const board = PuzzleBoard(view, playing);
      return [
        playing
          ? <MoveForm run={scene} class="riddle">{board}</MoveForm>
          : <div class="riddle">{board}</div>,
      ];
    },
    figures: (view) => ({
      Monsters: view.monsters,
      Unfound: view.monsters - shownMonstersIn(view),
    }),
    verdict,
    Controls,
    scripts: ["boards/cursor"],

    advice: ({ view }) => view.answer ? "" : TASK,
    basics: [
      "A number counts the monsters on the eight tiles around it.",
      "Pick one hidden tile that cannot hold a monster.",
      "A guess is a miss, even if the tile is empty.",
    ],
    example: "go 3 4",
    helpTitle: "Dungeon puzzles",
    Help: PuzzleHelp,

    illustrator: floorIllustrator(DUNGEON_1.tiles, SCENES.puzzle),
    lines: ({ rows }) => rows,
    nearby: ({ answer, number, rows }) =>
      answer
        ? describeAnswer(answer)
        : `Puzzle ${number}: ${rows[0].length} columns and ${rows.length} rows.`,
    surroundings: describeRows,
  };
}
