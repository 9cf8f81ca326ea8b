/** Reviews a dungeon run. Each revealed tile is judged by what the player could see at the time. */
import type { Ending, Reviewer } from "../../coach.ts";
import type { Point } from "../../grid.ts";
import { chanceOf } from "../../rng.ts";
import type { Run } from "../../run.ts";
import type { Steps } from "../../steps.ts";
import { percent } from "../../text.ts";
import { coverAt, glyphAt, MONSTER, REVEALED } from "../rules/cells.ts";
import { cellOfTarget, type DungeonMove, parseDungeonMove } from "../rules/moves.ts";
import { playDungeon } from "../rules/play.ts";
import type { DungeonState, Figures, RevealListener } from "../rules/state.ts";
import { type DungeonView, viewDungeon } from "../rules/view.ts";
import { positionOf, withinReach } from "../solver/position.ts";
import { solve } from "../solver/solve.ts";
import {
  describeGuessAlternative,
  EPSILON,
  findGuessAlternative,
  type GuessAlternative,
  type Preference,
} from "./guess_alternatives.ts";
import { blameFlags, type Fatal } from "./wrong_flags.ts";

export const VERDICTS = ["certain", "best-guess", "fight", "needless"] as const;
export type Verdict = typeof VERDICTS[number];

/**
 * What could have avoided a death, best first: sure progress, and then anything that improved the
 * odds.
 */
const DEATH_ALTERNATIVES: readonly Preference[] = [
  ["safe", "free"],
  ["stairs", "free"],
  ["safe", "fight"],
  ["stairs", "fight"],
  ["number", "free"],
  ["health", "free"],
  ["guess", "free"],
  ["number", "fight"],
  ["health", "fight"],
  ["guess", "fight"],
];

/**
 * The alternatives that a best guess is compared with. The first are taking an item to reach a tile
 * behind it, and taking one to uncover the number under it.
 */
const GUESS_ALTERNATIVES: readonly Preference[] = [
  ["safe", "free"],
  ["number", "free"],
  ...DEATH_ALTERNATIVES.slice(1),
];

/** The player's decision to reveal one tile. */
export interface Decision extends Point, Fatal {
  /** The run's turn before the move. */
  readonly turn: number;
  readonly risk: number;
  /** The lowest risk among the hidden tiles in reach, and a cell that had it. */
  readonly bestRisk: number;
  readonly bestCell: number;
  readonly exact: boolean;
  readonly verdict: Verdict;
  /** Whether the tile did hold a monster. */
  readonly monster: boolean;
  /**
   * The view before the reveal. `risks` has each cell's risk at that time, with 0 for a revealed
   * cell.
   */
  readonly view: DungeonView;
  readonly risks: readonly number[];
  /** For a best guess or a death: what could have been done instead. */
  readonly wayOut: GuessAlternative | null;
  /**
   * Whether this best guess was made while an item in reach covered an informative number, or
   * blocked the way to a safe tile.
   */
  readonly hasty: boolean;
}

/** Returns whether any tile was revealed between two states of one floor. */
export function revealedBetween(earlier: DungeonState, later: DungeonState): boolean {
  const isOpen = ({ board }: DungeonState, cell: number): boolean =>
    coverAt(board, cell) === REVEALED;
  return [...earlier.board].some((_, cell) => isOpen(earlier, cell) !== isOpen(later, cell));
}

/** A tile that a move reveals, with the state just before. */
type Reveal = Parameters<RevealListener>;

/**
 * Judges one reveal. A fatal attack on a visible monster is also judged here, as a chosen fight.
 */
function judgeStep(
  figures: Figures,
  turn: number,
  [before, cell, onPurpose]: Reveal,
  fatal = false,
): Decision {
  const { grid } = figures;
  const view = viewDungeon(figures, before);
  const { risks, exact } = solve(positionOf(view));
  const riskAt = (other: number): number => risks.get(other) ?? 1;
  const risk = riskAt(cell);
  const bestCell = withinReach(view).reduce(
    (best, other) => riskAt(other) < riskAt(best) - EPSILON ? other : best,
    cell,
  );
  let verdict: Verdict = bestCell === cell ? "best-guess" : "needless";
  if (risk === 0) verdict = "certain";
  if (onPurpose) verdict = "fight";
  const wayOut = fatal || verdict === "best-guess"
    ? findGuessAlternative(
      figures,
      view,
      risks,
      risk,
      fatal ? DEATH_ALTERNATIVES : GUESS_ALTERNATIVES,
    )
    : undefined;
  return {
    turn,
    ...grid.pointOf(cell),
    risk,
    bestRisk: riskAt(bestCell),
    bestCell,
    exact,
    verdict,
    monster: glyphAt(before.board, cell) === MONSTER,
    view,
    risks: grid.cells.map((cell) => risks.get(cell) ?? 0),
    wayOut: wayOut ?? null,
    hasty: verdict === "best-guess" && wayOut?.cost === 0 &&
      ["safe", "number"].includes(wayOut.aim),
  };
}

/** Replays a logged move, and returns the tiles that it reveals and the state after it. */
function replayReveals(
  figures: Figures,
  { state, seed }: Run<DungeonState>,
  text: string,
): { reveals: Reveal[]; after: DungeonState } {
  const reveals: Reveal[] = [];
  const move = parseDungeonMove(text);
  const step = move &&
    playDungeon(figures, state, move, chanceOf(seed), (...reveal) => reveals.push(reveal));
  return { reveals, after: step && "state" in step ? step.state : state };
}

/** Returns a decision for each tile that a logged move reveals. */
export function* judge(
  figures: Figures,
  before: Run<DungeonState>,
  text: string,
): Steps<Decision[]> {
  const decisions: Decision[] = [];
  for (const reveal of replayReveals(figures, before, text).reveals) {
    yield;
    decisions.push(judgeStep(figures, before.turn, reveal));
  }
  return decisions;
}

/** Returns the needless risks and the hasty guesses, worst first. */
export function worstOf(decisions: readonly Decision[]): Decision[] {
  const excess = (made: Decision): number => made.risk - (made.hasty ? 0 : made.bestRisk);
  return decisions.filter((made) => made.verdict === "needless" || made.hasty)
    .sort((a, b) => excess(b) - excess(a) || Number(b.monster) - Number(a.monster));
}

function describeFatalStep({ x, y, view, verdict, risk, exact }: Decision): string {
  const foe = view.foes.find((foe) => foe.x === x && foe.y === y);
  const withHp = `at ${x},${y} with only ${view.hp} hp`;
  if (foe) return `you attacked the monster of strength ${foe.strength} ${withHp}`;
  if (verdict === "fight") return `you chose to fight ${withHp}`;
  if (risk === 1) return `${x},${y} was certainly a monster`;
  return `${x},${y} was ${exact ? "" : "about "}${percent(risk)} likely to be a monster`;
}

function describeDeath(figures: Figures, decision: Decision): string {
  const { x, y, view, risk, exact, wayOut } = decision;
  if (wayOut) {
    return `Avoidable: ${describeFatalStep(decision)}, while ${
      describeGuessAlternative(figures, view, wayOut)
    }.`;
  }
  if (risk === 1) {
    return "Bad luck: you were cornered, with no way on but through a monster that could kill you.";
  }
  return exact
    ? `Bad luck: nothing in reach was safer than ${x},${y}, at ${percent(risk)}.`
    : `Bad luck, as far as can be told: nothing in reach looked safer than ${x},${y}, at about ${
      percent(risk)
    }.`;
}

/**
 * Describes a fatal attack on a visible monster as a `Reveal`, made from the cell where the player
 * died.
 */
function attackOf(
  { grid }: Figures,
  before: DungeonState,
  after: DungeonState,
  move: DungeonMove,
): Reveal {
  const target = "target" in move ? move.target : "direction" in move ? move.direction : "here";
  return [{ ...before, at: after.at }, cellOfTarget(grid, before.at, target)!, true];
}

/** Explains how a run ended, given the run before its last move and that move. */
export function* explainEnd(
  figures: Figures,
  before: Run<DungeonState>,
  text: string,
): Steps<Ending<Decision>> {
  const noDeath = (why: string): Ending => ({ text: `No death to explain: ${why}`, death: null });
  const { reveals, after } = replayReveals(figures, before, text);
  const move = parseDungeonMove(text);
  if (after.end?.won) return noDeath("you got out alive.");
  if (after.hp > 0) return noDeath(`you stopped with ${after.hp} hp left.`);
  if (!move || move.assist) return noDeath("a test command ended the run.");

  const fatal = reveals.at(-1) ?? attackOf(figures, before.state, after, move);
  const [{ board }, cell, onPurpose] = fatal;
  yield;
  const decision = judgeStep(figures, before.turn, fatal, true);
  yield;
  const blame = onPurpose
    ? null
    : blameFlags(decision.view, viewDungeon(figures, after), board, cell);
  const verdict = describeDeath(figures, decision);
  return {
    text: blame ? `${verdict} ${blame.words}` : verdict,
    death: { turn: before.turn, avoidable: decision.wayOut !== null },
    shown: { ...decision, blame, midMove: board !== before.state.board },
  };
}

export function dungeonReviewer(figures: Figures): Reviewer<DungeonState, Decision> {
  return {
    decidedBetween: revealedBetween,
    judge: (before, move) => judge(figures, before, move),
    explainEnd: (before, move) => explainEnd(figures, before, move),
    measure: ({ hp, score }) => ({ hp, score }),
  };
}
