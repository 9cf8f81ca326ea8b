/** The `hint` move: one tile, why, and the numbers to light. It reads only the player's view. */
import { counted, listed, percent } from "../text.ts";
import { type Position, positionOf, type Sight, withinReach } from "./solver/position.ts";
import { type Proof, prove } from "./solver/prove.ts";
import { solve } from "./solver/solve.ts";
import type { FloorPlan, Hint } from "./state.ts";
import { tileOf } from "./tiles.ts";

/** More numbers than this are lit but not read out one by one. */
const MOST_NAMED = 4;

/** `the 1 at 2,3 proves it`. Past `mostNamed`, the numbers are only counted. */
export function describeProof(
  { grid, shown }: Position,
  { numbers, usesCount }: Proof,
  mostNamed: number,
): string {
  const reasons = numbers.length > mostNamed
    ? [`the ${counted(numbers.length, "lit number")}`]
    : numbers.map((source) => `the ${shown[source]} at ${grid.nameOf(source)}`);
  if (usesCount) reasons.push("the count of monsters left");
  const proves = reasons.length > 1 || numbers.length > 1 ? "prove it together" : "proves it";
  return `${listed(reasons)} ${proves}`;
}

function explain(position: Position, proof: Proof, risk: number): string {
  const safe = position.shown[proof.cell] === "F" ? "safe, flag or no flag" : "safe";
  const verdict = risk === 1 ? "a monster" : safe;
  const why = describeProof(position, proof, MOST_NAMED);
  return `The marked tile, ${position.grid.nameOf(proof.cell)}, is ${verdict}: ${why}.`;
}

/** A safe tile in reach or an unflagged monster, whichever is easier to see; else the best guess. Some hidden tile must be in reach. */
export function giveHint(plan: FloorPlan, sight: Sight): { hint: Hint; words: string } {
  const position = positionOf(sight);
  const { grid, shown } = position;
  const { risks, exact } = solve(position);
  const reach = withinReach(sight);
  const choices = reach.filter((cell) => risks.has(cell));

  const certain = [
    ...choices.filter((cell) => risks.get(cell) === 0),
    ...choices.filter((cell) => risks.get(cell) === 1 && shown[cell] !== "F"),
  ];
  if (certain.length > 0) {
    const proof = prove(position, certain);
    const risk = risks.get(proof.cell)!;
    const hint = { cell: proof.cell, risk, proof: proof.numbers };
    return { hint, words: explain(position, proof, risk) };
  }

  const cell = choices.reduce((best, cell) => risks.get(cell)! < risks.get(best)! ? cell : best);
  const risk = risks.get(cell)!;
  let words = risk === 1
    ? `Every hidden tile in reach is a monster; the nearest is the marked one, ${
      grid.nameOf(cell)
    }.`
    : `The safest guess is the marked tile, ${grid.nameOf(cell)}: ${exact ? "" : "an estimated "}${
      percent(risk)
    } ` +
      "chance of a monster.";
  const item = reach.find((cell) => tileOf(plan, shown[cell])?.item);
  if (item !== undefined) words += ` The item at ${grid.nameOf(item)} hides a number.`;
  return { hint: { cell, risk, proof: [] }, words };
}
