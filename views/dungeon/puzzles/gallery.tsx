/** How the dungeon's puzzles are shown outside a run. */
import type { Child } from "hono/jsx";
import { readEntry } from "../../../engine/dungeon/puzzles/entry.ts";
import { explain } from "../../../engine/dungeon/puzzles/explain.ts";
import { type PuzzleView, shownMonstersIn } from "../../../engine/dungeon/puzzles/position.ts";
import type { Gallery } from "../../puzzles/puzzle_screen.ts";
import { PuzzleBoard } from "./board.tsx";
import { Proof } from "./proof.tsx";
import { TASK } from "./screen.tsx";
import { THEMES } from "./themes.ts";

function WithCount(view: PuzzleView, board: Child): Child {
  return (
    <>
      <p class="quiet">
        Monsters: {view.monsters}. Unfound: {view.monsters - shownMonstersIn(view)}.
      </p>
      {board}
    </>
  );
}

export const DUNGEON_GALLERY: Gallery = {
  themes: THEMES,
  task: TASK,
  Position({ text }) {
    const entry = readEntry(text);
    return WithCount(entry, <div class="riddle">{PuzzleBoard(entry, false)}</div>);
  },
  Solution({ id, text }) {
    const entry = readEntry(text);
    return WithCount(entry, Proof(entry, explain(entry, 0, undefined), `${id}-`));
  },
};
