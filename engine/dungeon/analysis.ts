/** Judges each revealed tile by what the player could see at the time. */
import type { Ending } from "../coach.ts";
import type { Point } from "../grid.ts";
import { chanceOf } from "../rng.ts";
import type { Run } from "../run.ts";
import type { Steps } from "../steps.ts";
import { percent } from "../text.ts";
import { coverAt, glyphAt, MONSTER, REVEALED, STAIRS } from "./cells.ts";
import { parseDungeonMove } from "./moves.ts";
import { playDungeon } from "./play.ts";
import { positionOf, withinReach } from "./solver/position.ts";
import { solve } from "./solver/solve.ts";
import type { DungeonState, Figures, RevealListener } from "./state.ts";
import { tileOf } from "./tiles.ts";
import { type DungeonView, viewDungeon } from "./view.ts";

export const VERDICTS = ["certain", "best-guess", "fight", "needless"] as const;
export type Verdict = typeof VERDICTS[number];

/** Chances closer than this differ only by rounding. */
const EPSILON = 1e-9;

/** One revealed tile. */
export interface Decision extends Point {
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
  /** The board as it stood, and the risk of each cell on it, which is 0 for a revealed one. */
  readonly view: DungeonView;
  readonly risks: readonly number[];
}

/** Whether any tile was revealed between two states of one floor. */
export function revealedBetween(earlier: DungeonState, later: DungeonState): boolean {
  const isOpen = ({ board }: DungeonState, cell: number): boolean =>
    coverAt(board, cell) === REVEALED;
  return [...earlier.board].some((_, cell) => isOpen(earlier, cell) !== isOpen(later, cell));
}

/** A tile that a move reveals, with the state just before. */
type Reveal = Parameters<RevealListener>;

function judgeReveal(figures: Figures, turn: number, [before, cell, onPurpose]: Reveal): Decision {
  const { grid } = figures;
  const view = viewDungeon(figures, before);
  const { risks, exact } = solve(positionOf(view));
  const risk = risks.get(cell)!;
  const bestCell = withinReach(view).reduce(
    (best, other) => (risks.get(other) ?? 1) < risks.get(best)! - EPSILON ? other : best,
    cell,
  );
  let verdict: Verdict = bestCell === cell ? "best-guess" : "needless";
  if (risk === 0) verdict = "certain";
  if (onPurpose) verdict = "fight";
  return {
    turn,
    ...grid.pointOf(cell),
    risk,
    bestRisk: risks.get(bestCell)!,
    bestCell,
    exact,
    verdict,
    monster: glyphAt(before.board, cell) === MONSTER,
    view,
    risks: grid.cells.map((cell) => risks.get(cell) ?? 0),
  };
}

/** Plays a logged move, and gives the tiles that it reveals and the state after it. */
function follow(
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

/** A decision for each tile that a logged move reveals. */
export function* judge(
  figures: Figures,
  before: Run<DungeonState>,
  text: string,
): Steps<Decision[]> {
  const decisions: Decision[] = [];
  for (const reveal of follow(figures, before, text).reveals) {
    yield;
    decisions.push(judgeReveal(figures, before.turn, reveal));
  }
  return decisions;
}

/** The needless risks, worst first. */
export function worstOf(decisions: readonly Decision[]): Decision[] {
  const excess = ({ risk, bestRisk }: Decision): number => risk - bestRisk;
  return decisions.filter(({ verdict }) => verdict === "needless")
    .sort((a, b) => excess(b) - excess(a) || Number(b.monster) - Number(a.monster));
}

function avoidable(turn: number, why: string): Ending {
  return { text: `Avoidable: ${why}`, death: { turn, avoidable: true } };
}

function explainAmbush(figures: Figures, decision: Decision): Ending {
  const { turn, view, verdict, risk, bestRisk, bestCell, x, y } = decision;
  const tile = `${x},${y}`;
  if (verdict === "fight") {
    return avoidable(turn, `you chose to fight at ${tile} with only ${view.hp} hp.`);
  }
  if (verdict === "needless") {
    const chosen = risk === 1 ? "was certainly" : `was ${percent(risk)} likely to be`;
    const best = bestRisk === 0 ? "certainly safe" : `only ${percent(bestRisk)}`;
    return avoidable(
      turn,
      `${tile} ${chosen} a monster, while ${figures.grid.nameOf(bestCell)} was ${best}.`,
    );
  }
  const shown = view.rows.join("");
  const reach = withinReach(view);
  const escape = reach.find((cell) => shown[cell] === STAIRS) ??
    reach.find((cell) => tileOf(figures, shown[cell])?.item);
  if (escape !== undefined) {
    return avoidable(
      turn,
      `${tile} was the best guess at ${percent(risk)}, but you could have taken ` +
        `the ${tileOf(figures, shown[escape])!.name} at ${figures.grid.nameOf(escape)} first.`,
    );
  }
  const text = `Bad luck: nothing in reach was safer than ${tile}, at ${percent(risk)}.`;
  return { text, death: { turn, avoidable: false } };
}

/** How a run ended, from the run before its last move and that move. */
export function* explainEnd(
  figures: Figures,
  before: Run<DungeonState>,
  text: string,
): Steps<Ending> {
  const noDeath = (why: string): Ending => ({ text: `No death to explain: ${why}`, death: null });
  const { reveals, after: state } = follow(figures, before, text);
  if (state.end?.won) return noDeath("you got out alive.");
  if (state.hp > 0) return noDeath(`you stopped with ${state.hp} hp left.`);
  if (parseDungeonMove(text)?.assist) return noDeath("a test command ended the run.");
  const fatal = reveals.at(-1);
  yield;
  if (fatal) return explainAmbush(figures, judgeReveal(figures, before.turn, fatal));
  return avoidable(
    before.turn,
    `you attacked a monster whose strength, shown on its tile, was no less than ` +
      `your ${before.state.hp} hp.`,
  );
}
