/** Turns the reason for an answer into slides, each with a few sentences and marks for the board. */
import type { ProofStep, Reason } from "../../../engine/dungeon/puzzles/explain.ts";
import type { PuzzleView } from "../../../engine/dungeon/puzzles/position.ts";
import type { Point } from "../../../engine/grid.ts";
import { isSettled, letterOf, namesOf, stepWords } from "./words.ts";

export interface Mark extends Point {
  /** Its classes in `puzzles.css`. */
  readonly kind: string;
  readonly letter?: string;
}

export interface Slide {
  readonly words: string;
  /** Says where the marks are, for a reader who cannot see them. */
  readonly places: string;
  readonly marks: readonly Mark[];
}

const MONSTER = "lurks p-monster";

function placingSlide({ chosen }: Reason, placing: readonly Point[]): Slide {
  return {
    words: "The hidden monsters could be like this. Every number and the count would be right, " +
      "and one is on your tile. So what was safe?",
    places: `Monsters on ${namesOf(placing).join("; ")}.`,
    marks: [...placing.map((tile) => ({ ...tile, kind: MONSTER })), { ...chosen!, kind: "yours" }],
  };
}

/** Marks what a step says of its tiles. What is only supposed to be empty must not look safe. */
function marksOf(proof: readonly ProofStep[], step: ProofStep, age: string): Mark[] {
  const isSupposed = proof[0].kind === "suppose" && step.kind !== "clash";
  const empty = isSupposed ? "bare" : "clear";
  const kind = !isSettled(step) ? "group" : step.monsters > 0 ? MONSTER : empty;
  const letter = kind === "group" ? letterOf(proof, step) : undefined;
  return step.tiles.map((tile) => ({ ...tile, kind: `${kind} ${age}`.trim(), letter }));
}

function placesOf(proof: readonly ProofStep[], step: ProofStep): string {
  const what = !isSettled(step)
    ? letterOf(proof, step)
    : step.monsters > 0
    ? "Monster"
    : "No monster";
  const number = step.number
    ? `The number is at ${namesOf([step.number])}, in the middle of the box. `
    : "";
  return `${number}${what}: ${namesOf(step.tiles).join("; ")}.`;
}

function stepSlide(view: PuzzleView, { proof, chosen }: Reason, at: number): Slide {
  const step = proof[at];
  // Settled tiles stay marked. A group is marked only while it is spoken of.
  const earlier = proof.slice(0, at)
    .filter((other, index) => isSettled(other) || step.uses.includes(index));
  const byTile = new Map(
    [...earlier.flatMap((other) => marksOf(proof, other, "")), ...marksOf(proof, step, "new")]
      .map((mark) => [namesOf([mark])[0], mark]),
  );
  if (step.kind === "clash") {
    // The supposed monster may be one of those that the number counts, so it stays, with a tick.
    byTile.set(namesOf(step.tiles)[0], { ...step.tiles[0], kind: `${MONSTER} refuted` });
  }
  const isChosenSafe = at === proof.length - 1 && chosen &&
    namesOf(step.tiles).includes(namesOf([chosen])[0]);
  return {
    words: stepWords(view, proof, step),
    places: placesOf(proof, step),
    marks: [
      ...byTile.values(),
      ...step.number ? [{ ...step.number, kind: "ring" }] : [],
      ...isChosenSafe ? [{ ...chosen, kind: "yours" }] : [],
    ],
  };
}

export function slidesOf(view: PuzzleView, reason: Reason): Slide[] {
  return [
    ...reason.placing ? [placingSlide(reason, reason.placing)] : [],
    ...reason.proof.map((_, at) => stepSlide(view, reason, at)),
  ];
}
