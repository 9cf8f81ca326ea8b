/**
 * Shows the reason for an answer on the board, one slide at a time. Every slide is in the page, and
 * radio buttons choose among them, so stepping needs no script and no request. A screen reader or a
 * text browser gets them all in order.
 */
import type { Child } from "hono/jsx";
import type { Reason } from "../../../engine/dungeon/puzzles/explain.ts";
import type { PuzzleView } from "../../../engine/dungeon/puzzles/position.ts";
import { PuzzleBoard } from "./board.tsx";
import { slidesOf } from "./slides.ts";

/** `name` must differ between the proofs on one page. */
export function Proof(view: PuzzleView, reason: Reason, name: string): Child {
  const slides = slidesOf(view, reason);
  const hasSteps = slides.length > 1;
  return (
    <div class="riddle">
      {PuzzleBoard(view, false)}
      {slides.map(({ words, places, marks }, at) => [
        hasSteps && (
          <input
            type="radio"
            name={name}
            id={`${name}${at}`}
            checked={at === 0}
            aria-label={`Step ${at + 1}`}
          />
        ),
        <div class="slide">
          <div class="overlay">
            {marks.map(({ x, y, kind, letter }) => (
              <b class={`x${x} y${y} ${kind}`} data-letter={letter}></b>
            ))}
          </div>
          <p class="say">
            {words} <span class="sr">{places}</span>
          </p>
          {hasSteps && (
            <div class="stepper" aria-hidden="true">
              {at > 0 && <label for={`${name}${at - 1}`} class="back"></label>}
              <label
                for={`${name}${(at + 1) % slides.length}`}
                class={at + 1 < slides.length ? "on" : "again"}
                data-step={`${at + 1}/${slides.length}`}
              >
              </label>
            </div>
          )}
        </div>,
      ])}
    </div>
  );
}
