/**
 * The dungeon's hint: one tile to act on, the reason, and the numbers to highlight. It reads only
 * the player's view.
 */
import type { Hinter } from "../../coach.ts";
import { percent } from "../../text.ts";
import { MONSTER } from "../rules/cells.ts";
import { countDice } from "../rules/dice.ts";
import type { DungeonState, Figures, Hint } from "../rules/state.ts";
import { type DungeonView, viewDungeon } from "../rules/view.ts";
import { type Position, positionOf, type Sight, withinReach } from "../solver/position.ts";
import { describeProof, type Proof, prove } from "../solver/prove.ts";
import { type Solution, solve } from "../solver/solve.ts";
import {
  type Aim,
  findGuessAlternative,
  type GuessAlternative,
  nameTile,
  type Preference,
} from "./guess_alternatives.ts";

/** A proof with more numbers than this highlights them, but does not list them in the message. */
const MAX_NAMED = 4;

/**
 * What to advise when no safe tile is in reach, best first. Free aims come before fights. The
 * stairs are last among the free aims, since taking them abandons the rest of the floor.
 */
const PREFERENCES: readonly Preference[] = [
  ["safe", "free"],
  ["number", "free"],
  ["health", "free"],
  ["loot", "free"],
  ["stairs", "free"],
  ["safe", "fight"],
  ["stairs", "fight"],
  ["number", "fight"],
  ["health", "fight"],
  ["guess", "free"],
  ["guess", "fight"],
];

/** A tile to mark, and the message about it. */
export interface Pointer {
  readonly hint: Hint;
  readonly words: string;
}

/** A view's position, with the solver's result. */
interface SolvedView extends Solution {
  readonly position: Position;
  /**
   * The hidden tiles in reach, nearest first. `safest` is the nearest of those with the lowest
   * risk.
   */
  readonly choices: readonly number[];
  readonly safest: number;
}

function solveView(sight: Sight): SolvedView {
  const position = positionOf(sight);
  const { risks, exact } = solve(position);
  const choices = withinReach(sight).filter((cell) => risks.has(cell));
  const safest = choices.reduce((best, cell) => risks.get(cell)! < risks.get(best)! ? cell : best);
  return { position, risks, exact, choices, safest };
}

function explain(position: Position, proof: Proof, risk: number): string {
  const safe = position.shown[proof.cell] === "F" ? "safe, flag or no flag" : "safe";
  const verdict = risk === 1 ? "a monster" : safe;
  const why = describeProof(position, proof, MAX_NAMED);
  return `The marked tile, ${position.grid.nameOf(proof.cell)}, is ${verdict}: ${why}.`;
}

/** Marks a safe tile or an unflagged monster in reach, whichever has the smaller proof. */
function pointAtCertainty({ position, risks, choices }: SolvedView): Pointer | undefined {
  const certain = [
    ...choices.filter((cell) => risks.get(cell) === 0),
    ...choices.filter((cell) => risks.get(cell) === 1 && position.shown[cell] !== "F"),
  ];
  if (certain.length === 0) return undefined;
  const proof = prove(position, certain);
  const risk = risks.get(proof.cell)!;
  const hint = { cell: proof.cell, risk, proof: proof.numbers };
  return { hint, words: explain(position, proof, risk) };
}

function pointAtGuess({ position: { grid }, risks, exact, safest }: SolvedView): Pointer {
  const [risk, tile] = [risks.get(safest)!, grid.nameOf(safest)];
  const chance = `${exact ? "" : "an estimated "}${percent(risk)}`;
  const words = risk === 1
    ? `Every hidden tile in reach is a monster; the nearest is the marked one, ${tile}.`
    : `The safest guess is the marked tile, ${tile}: ${chance} chance of a monster.`;
  return { hint: { cell: safest, risk, proof: [] }, words };
}

/** Marks the first step of an alternative to guessing. */
function pointAlong(figures: Figures, view: DungeonView, way: GuessAlternative): Pointer {
  const { grid } = figures;
  const [cell = way.cell] = way.steps;
  const [end, isOneStep] = [grid.nameOf(way.cell), way.steps.length === 1];
  const leads = isOneStep ? "it opens the way to" : "it is the first step to";
  const reasons: Record<Aim, string> = {
    safe: `${leads} ${end}, which is safe`,
    stairs: cell === way.cell
      ? "no tile in reach is certainly safe"
      : `${leads} the stairs at ${end}`,
    number: isOneStep ? "it hides a number" : `${leads} the number under ${end}`,
    health: isOneStep ? "it heals you" : `${leads} more hp, at ${end}`,
    loot: isOneStep ? "it costs nothing" : `${leads} the item at ${end}`,
    guess: `${leads} ${end}, a safer guess at ${percent(way.risk)}`,
  };
  const verb = view.rows.join("")[cell] === MONSTER ? "Slay" : "Take";
  const tile = `${nameTile(figures, view, cell)} at ${grid.nameOf(cell)}`;
  return {
    hint: { cell, risk: 0, proof: [] },
    words: `${verb} the marked ${tile}: ${reasons[way.aim]}.`,
  };
}

/**
 * For when every hidden tile in reach is a monster: marks the one that opens up the most tiles, and
 * says what the fight may cost.
 */
function pointAtHiddenMonster(
  figures: Figures,
  view: DungeonView,
  { risks, choices }: SolvedView,
): Pointer {
  const beyond = choices.map((cell) =>
    withinReach(view, [cell]).filter((other) => risks.get(other) !== 1).length
  );
  const cell = choices[beyond.indexOf(Math.max(...beyond))];
  const { count, faces } = countDice(figures, view.dealt);
  return {
    hint: { cell, risk: 1, proof: [] },
    words: "Every hidden tile in reach is a monster. " +
      `Fighting the marked one, ${figures.grid.nameOf(cell)}, costs ${count} to ${
        count * faces
      } hp, and then its strength.`,
  };
}

/** Returns a hint that ignores items and fights, as in a vault. A hidden tile must be in reach. */
export function hintFromNumbers(sight: Sight): Pointer {
  const solved = solveView(sight);
  return pointAtCertainty(solved) ?? pointAtGuess(solved);
}

/**
 * Returns a hint: a safe tile if one is in reach, else an alternative to guessing, else a certain
 * monster or the safest guess. A hidden tile must be in reach.
 */
export function giveHint(figures: Figures, view: DungeonView): Pointer {
  const solved = solveView(view);
  const risk = solved.risks.get(solved.safest)!;
  const way = risk > 0
    ? findGuessAlternative(figures, view, solved.risks, risk, PREFERENCES)
    : undefined;
  if (way) {
    // A guess that cannot kill is weighed against a fight by the hp that each costs on average.
    const { count, faces } = countDice(figures, view.dealt);
    const isGuessCheaper = risk < 1 && view.hp > count * faces &&
      risk * count * (faces + 1) / 2 < way.cost;
    if (!isGuessCheaper) return pointAlong(figures, view, way);
  }
  return pointAtCertainty(solved) ??
    (risk === 1 ? pointAtHiddenMonster(figures, view, solved) : pointAtGuess(solved));
}

export function dungeonHinter(figures: Figures): Hinter<DungeonState> {
  return (state) => {
    const { hint, words } = giveHint(figures, viewDungeon(figures, state));
    return { state: { ...state, hint }, message: words };
  };
}
