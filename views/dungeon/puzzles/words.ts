/** Puts each step of a proof into words that a child can follow. */
import type { ProofStep } from "../../../engine/dungeon/puzzles/explain.ts";
import { type PuzzleView, shownMonstersIn } from "../../../engine/dungeon/puzzles/position.ts";
import type { Point } from "../../../engine/grid.ts";
import { counted, listed } from "../../../engine/text.ts";
import { capitalised } from "../../format.ts";

type Proof = readonly ProofStep[];

const SMALL_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

export function namesOf(points: readonly Point[]): string[] {
  return points.map(({ x, y }) => `${x},${y}`);
}

/** Whether a step says of each of its tiles what is there. Otherwise its tiles are a group. */
export function isSettled({ tiles, monsters }: ProofStep): boolean {
  return monsters === 0 || monsters === tiles.length;
}

/** Groups are lettered in the order in which they come up. E is left out, since it is a monster. */
export function letterOf(proof: Proof, group: ProofStep): string {
  return "ABCDFGHJK"[proof.filter((step) => !isSettled(step)).indexOf(group)];
}

function touches(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
}

function tilesAround({ rows }: PuzzleView, centre: Point, glyph: string): number {
  return rows.flatMap((row, y) =>
    [...row].filter((other, x) => other === glyph && touches(centre, { x, y }))
  ).length;
}

/** Returns how many different tiles of these steps touch a number. */
function touching(steps: Proof, number: Point): number {
  const tiles = steps.flatMap(({ tiles }) => tiles.filter((tile) => touches(number, tile)));
  return new Set(namesOf(tiles)).size;
}

/** Returns `2`, `at least 2` or `at most 2`. */
function amountOf({ bound, monsters }: ProofStep): string {
  return bound === "exactly" ? String(monsters) : `${bound} ${monsters}`;
}

function tickedAre(proof: Proof, step: ProofStep): string {
  const isFirst = proof.find(({ monsters }) => monsters === 0) === step;
  const verb = step.tiles.length === 1 ? "tile is" : "tiles are";
  return `the ${isFirst ? "" : "newly "}ticked ${verb} safe`;
}

/** Says what a number still needs. */
function opening(view: PuzzleView, number: Point): string {
  const [value, shown] = [Number(view.rows[number.y][number.x]), tilesAround(view, number, "E")];
  if (shown === 0) return `This ${value} needs ${counted(value, "monster")}.`;
  if (shown === value) return `This ${value} already touches ${counted(value, "monster")}.`;
  return `This ${value} has ${counted(shown, "monster")} showing, so it needs ${
    value - shown
  } more.`;
}

function readWords(proof: Proof, step: ProofStep): string {
  const { tiles, monsters } = step;
  if (monsters === 0) return `It can have no more, so ${tickedAre(proof, step)}.`;
  const group = `the ${SMALL_NUMBERS[tiles.length]} tiles marked ${letterOf(proof, step)}`;
  return monsters === 1 ? `That monster is on one of ${group}.` : `They are somewhere in ${group}.`;
}

/** Says what an earlier group gives to the number that a step reads. */
function shareWords(proof: Proof, step: ProofStep, group: ProofStep): string {
  const letter = letterOf(proof, group);
  if (step.bound === "at least" || step.monsters === step.tiles.length) {
    return `The ${letter} tiles can give it ${group.monsters} at most.`;
  }
  const away = group.tiles.length - touching([group], step.number!);
  if (away === 0) {
    const every = group.tiles.length === 2 ? "both" : "all the";
    const shared = step.uses.length === 1 ? " between them" : "";
    return `It touches ${every} ${letter} tiles, which hold ${amountOf(group)}${shared}.`;
  }
  return `${letter} holds ${amountOf(group)}, and only ${away} can fit outside the dotted box, ` +
    `so at least ${group.monsters - away} must be inside.`;
}

function conclusion(proof: Proof, step: ProofStep): string {
  const { tiles, monsters, bound } = step;
  if (monsters === 0) return `That is all it needs, so ${tickedAre(proof, step)}.`;
  if (monsters === tiles.length) {
    return monsters === 1
      ? "So its last tile must be a monster."
      : `So its other ${SMALL_NUMBERS[monsters]} tiles must be monsters.`;
  }
  const group = `the ${letterOf(proof, step)} tiles`;
  return bound === "at least"
    ? `So at least ${monsters} must be in ${group}.`
    : `That leaves ${bound} ${monsters} for ${group}.`;
}

function deduceWords(proof: Proof, step: ProofStep, uses: Proof): string {
  const settled = uses.filter(isSettled);
  const found = touching(settled.filter(({ monsters }) => monsters > 0), step.number!);
  const safe = touching(settled.filter(({ monsters }) => monsters === 0), step.number!);
  return [
    found > 0 && `It touches ${counted(found, "monster")} that we found.`,
    safe > 0 && `It gets none from the ticked ${safe === 1 ? "tile" : "tiles"}.`,
    ...uses.filter((use) => !isSettled(use)).map((group) => shareWords(proof, step, group)),
    conclusion(proof, step),
  ].filter(Boolean).join(" ");
}

/** The words for a step that follows from a supposed monster. */
function supposedWords(view: PuzzleView, step: ProofStep, uses: Proof): string {
  const [near, isOne] = [touching(uses, step.number!), step.tiles.length === 1];
  const hasMonsters = uses[0].monsters > 0;
  const left = tilesAround(view, step.number!, "?") - near;
  if (step.kind === "clash") {
    const room = left === 0 ? "no tile" : `only ${counted(left, "tile")}`;
    const trouble = hasMonsters
      ? `touch ${counted(near, "pretend monster")}`
      : `have ${room} left without a dash`;
    return `But it would ${trouble}! So our first pretend monster cannot be real. ` +
      "Its tile is safe.";
  }
  return hasMonsters
    ? `It would touch ${counted(near, "pretend monster")} and be full, so the ` +
      `${isOne ? "tile" : "tiles"} with a new dash would be empty.`
    : `It would have just ${counted(left, "tile")} left without a dash, so ` +
      `${isOne ? "that would be a monster" : "those would be monsters"}.`;
}

function countWords(view: PuzzleView, proof: Proof, step: ProofStep, uses: Proof): string {
  const hidden = view.monsters - shownMonstersIn(view);
  const shares = uses.map((use) =>
    isSettled(use) ? `we found ${use.monsters}` : `${letterOf(proof, use)} holds ${amountOf(use)}`
  );
  return `Now count. ${counted(hidden, "monster")} ${hidden === 1 ? "is" : "are"} hidden on ` +
    `the whole board. ${capitalised(listed(shares))}. That is all of them, so ${
      tickedAre(proof, step)
    }.`;
}

export function stepWords(view: PuzzleView, proof: Proof, step: ProofStep): string {
  const uses = step.uses.map((at) => proof[at]);
  if (step.kind === "suppose") {
    return "Let's pretend that a monster is on this tile, and see what goes wrong.";
  }
  if (!step.number) return countWords(view, proof, step, uses);
  const rest = step.kind === "read"
    ? readWords(proof, step)
    : proof[0].kind === "suppose"
    ? supposedWords(view, step, uses)
    : deduceWords(proof, step, uses);
  return `${opening(view, step.number)} ${rest}`;
}
