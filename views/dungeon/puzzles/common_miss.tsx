/** Draws a puzzle that racers missed, with their commonest wrong tile and the proof of a right one. */
import type { Reason } from "../../../engine/dungeon/puzzles/explain.ts";
import { type PuzzleView, shownMonstersIn } from "../../../engine/dungeon/puzzles/position.ts";
import { counted, listed } from "../../../engine/text.ts";
import type { Explanation } from "../../race/mistakes.tsx";
import { Proof } from "./proof.tsx";
import { namesOf } from "./words.ts";

/** `choosers` is how many racers chose the reason's wrong tile. */
export function drawMiss(
  number: number,
  view: PuzzleView,
  reason: Reason,
  choosers: number,
): Explanation {
  const { chosen, safe } = reason;
  return {
    title: `Puzzle ${number}`,
    deed: "missed it",
    board: Proof(view, reason, `puzzle-${number}-`),
    words: [
      chosen
        ? `${counted(choosers, "racer")} chose ${namesOf([chosen])}, marked "you".`
        : "It was given up, with no tile chosen.",
      `${safe.length > 1 ? "The safe tiles were" : "The safe tile was"} ${listed(namesOf(safe))}.`,
    ],
    note: `Monsters: ${view.monsters}. Unfound: ${view.monsters - shownMonstersIn(view)}.`,
  };
}
