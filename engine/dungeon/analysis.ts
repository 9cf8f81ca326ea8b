/** The coach: judges each revealed tile by what the player could see at the time. */
import type { Point } from "../grid.ts";
import { chanceOf } from "../rng.ts";
import { replayMove, type Run } from "../run.ts";
import type { Steps } from "../steps.ts";
import { percent } from "../text.ts";
import { coverAt, glyphAt, MONSTER, nameCell, REVEALED, STAIRS } from "./board.ts";
import { parseDungeonMove } from "./moves.ts";
import { playDungeon } from "./play.ts";
import { FLOOR } from "./rules.ts";
import { positionOf, withinReach } from "./solver/position.ts";
import { solve } from "./solver/solve.ts";
import type { DungeonState, RevealListener } from "./state.ts";
import { tileOf } from "./tiles.ts";
import { type DungeonView, viewDungeon } from "./view.ts";

export type DungeonRun = Run<DungeonState>;

export type Verdict = "certain" | "best-guess" | "fight" | "needless";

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
  /** The board as it stood, and the risk of each hidden cell on it. */
  readonly view: DungeonView;
  readonly risks: ReadonlyMap<number, number>;
}

export function isDungeonRun(run: Run): run is DungeonRun {
  return run.game === "dungeon";
}

/** Whether any tile was revealed between two turns on one floor. */
export function revealedBetween(earlier: DungeonRun, later: DungeonRun): boolean {
  const isOpen = (run: DungeonRun, cell: number): boolean =>
    coverAt(run.state.board, cell) === REVEALED;
  return FLOOR.cells.some((cell) => isOpen(earlier, cell) !== isOpen(later, cell));
}

function judge(turn: number, before: DungeonState, cell: number, onPurpose: boolean): Decision {
  const view = viewDungeon(before);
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
    ...FLOOR.pointOf(cell),
    risk,
    bestRisk: risks.get(bestCell)!,
    bestCell,
    exact,
    verdict,
    monster: glyphAt(before.board, cell) === MONSTER,
    view,
    risks,
  };
}

/** The tiles that one logged move reveals, each with the state just before it. */
function revealsOf(run: DungeonRun, text: string): Parameters<RevealListener>[] {
  const reveals: Parameters<RevealListener>[] = [];
  const move = parseDungeonMove(text);
  if (move) playDungeon(run.state, move, chanceOf(run.seed), (...reveal) => reveals.push(reveal));
  return reveals;
}

/** Every tile that these logged moves reveal, played on from `run`. */
export function* analyse(run: DungeonRun, texts: readonly string[]): Steps<Decision[]> {
  const decisions: Decision[] = [];
  for (const text of texts) {
    for (const reveal of revealsOf(run, text)) {
      yield;
      decisions.push(judge(run.turn, ...reveal));
    }
    yield;
    run = replayMove(run, text) as DungeonRun;
  }
  return decisions;
}

/** The needless risks, worst first. */
export function worstOf(decisions: readonly Decision[]): Decision[] {
  const excess = ({ risk, bestRisk }: Decision): number => risk - bestRisk;
  return decisions.filter(({ verdict }) => verdict === "needless")
    .sort((a, b) => excess(b) - excess(a) || Number(b.monster) - Number(a.monster));
}

function explainAmbush({ view, verdict, risk, bestRisk, bestCell, x, y }: Decision): string {
  const tile = `${x},${y}`;
  if (verdict === "fight") {
    return `Avoidable: you chose to fight at ${tile} with only ${view.hp} hp.`;
  }
  if (verdict === "needless") {
    const chosen = risk === 1 ? "was certainly" : `was ${percent(risk)} likely to be`;
    const best = bestRisk === 0 ? "certainly safe" : `only ${percent(bestRisk)}`;
    return `Avoidable: ${tile} ${chosen} a monster, while ${nameCell(bestCell)} was ${best}.`;
  }
  const shown = view.rows.join("");
  const reach = withinReach(view);
  const escape = reach.find((cell) => shown[cell] === STAIRS) ??
    reach.find((cell) => tileOf(shown[cell])?.item);
  if (escape !== undefined) {
    return `Avoidable: ${tile} was the best guess at ${percent(risk)}, but you could have taken ` +
      `the ${tileOf(shown[escape])!.name} at ${nameCell(escape)} first.`;
  }
  return `Bad luck: nothing in reach was safer than ${tile}, at ${percent(risk)}.`;
}

/** One sentence on how a run ended, from the run before its last move and that move. */
export function* explainEnd(before: DungeonRun, text: string): Steps<string> {
  const { state, outcome } = replayMove(before, text) as DungeonRun;
  if (outcome?.won) return "No death to explain: you got out alive.";
  if (state.hp > 0) return `No death to explain: you stopped with ${state.hp} hp left.`;
  if (parseDungeonMove(text)?.assist) return "No death to explain: a test command ended the run.";
  const fatal = revealsOf(before, text).at(-1);
  yield;
  if (fatal) return explainAmbush(judge(before.turn, ...fatal));
  return `Avoidable: you attacked a monster whose strength, shown on its tile, was no less than ` +
    `your ${before.state.hp} hp.`;
}
