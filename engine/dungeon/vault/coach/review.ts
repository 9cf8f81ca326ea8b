/** Reviews a vault. Each revealed tile is judged by what the player could see at the time. */
import type { Ending, Reviewer } from "../../../coach.ts";
import type { Point } from "../../../grid.ts";
import type { Run } from "../../../run.ts";
import type { Steps } from "../../../steps.ts";
import { counted, percent } from "../../../text.ts";
import { EPSILON } from "../../coach/guess_alternatives.ts";
import { blameFlags, type Fatal } from "../../coach/wrong_flags.ts";
import { glyphAt, MONSTER } from "../../rules/cells.ts";
import { parseDungeonMove } from "../../rules/moves.ts";
import { isHiddenGlyph, positionOf, withinReach } from "../../solver/position.ts";
import { solve } from "../../solver/solve.ts";
import { CHEST, type VaultFigures } from "../rules/figures.ts";
import { judgeOf } from "../rules/mod.ts";
import { playVault } from "../rules/play.ts";
import type { Judge, VaultState } from "../rules/state.ts";
import { chestsInReach, type VaultView, viewVault } from "../rules/view.ts";
import { isCertainlySafe } from "../solver/certainty.ts";
import { type Advice, findSafeAlternative } from "../solver/safe_alternative.ts";

export const VAULT_VERDICTS = ["certain", "slip"] as const;

/**
 * The details of a slip: the view before it, the tile's probability of a monster, and the safe
 * alternative.
 */
export interface Slip {
  readonly view: VaultView;
  readonly risk: number;
  /** False where `risk` is an estimate. */
  readonly exact: boolean;
  readonly instead: Advice;
}

/** What the player saw during a pause, and a tile that they could have proved safe from it. */
export interface PauseStudy {
  readonly view: VaultView;
  readonly advice: Advice;
}

/** One tile that the player revealed, other than by a flood. */
export interface VaultDecision extends Point, Fatal {
  /** The run's turn before the move. */
  readonly turn: number;
  readonly verdict: typeof VAULT_VERDICTS[number];
  /** Whether the tile did hold a monster. */
  readonly monster: boolean;
  readonly slip: Slip | null;
}

/** A tile that a move revealed, the state just before, and whether the tile was certainly safe. */
interface Reveal {
  readonly before: VaultState;
  readonly cell: number;
  readonly certain: boolean;
}

/** Replays a logged move, and returns the tiles that it reveals and the state after it. */
export function replayReveals(
  figures: VaultFigures,
  state: VaultState,
  text: string,
): { reveals: Reveal[]; after: VaultState } {
  const reveals: Reveal[] = [];
  const recordingJudge: Judge = (before, cell) => {
    const certain = judgeOf(figures)(before, cell);
    reveals.push({ before, cell, certain });
    return certain;
  };
  const move = parseDungeonMove(text);
  const step = move && playVault(figures, recordingJudge, state, move);
  return { reveals, after: step && "state" in step ? step.state : state };
}

function studySlip(figures: VaultFigures, { before, cell }: Reveal): Slip {
  const view = viewVault(figures, before);
  const { risks, exact } = solve(positionOf(view));
  return { view, risk: risks.get(cell)!, exact, instead: findSafeAlternative(view, cell) };
}

/** Returns a decision for each tile that a logged move reveals. */
export function* judgeVaultMove(
  figures: VaultFigures,
  { state, turn }: Run<VaultState>,
  text: string,
): Steps<VaultDecision[]> {
  const decisions: VaultDecision[] = [];
  for (const reveal of replayReveals(figures, state, text).reveals) {
    yield;
    decisions.push({
      turn,
      ...figures.grid.pointOf(reveal.cell),
      verdict: reveal.certain ? "certain" : "slip",
      monster: glyphAt(reveal.before.board, reveal.cell) === MONSTER,
      slip: reveal.certain ? null : studySlip(figures, reveal),
    });
  }
  return decisions;
}

/**
 * A move that would have avoided a fatal slip: a clause that describes it, and the advice that
 * marks it.
 */
interface Escape {
  readonly clause: string;
  readonly instead: Advice;
}

/**
 * Finds a better move than a fatal slip. It reuses the slip's advice if that marked a tile.
 * Otherwise it checks every tile in reach exactly, since the advice has a budget and can miss a
 * safe tile.
 */
function* findEscape({ view, risk, instead }: Slip): Steps<Escape | undefined> {
  const position = positionOf(view);
  const { grid, shown } = position;
  const marking = (cell: number, chance: number, was: string): Escape => ({
    clause: `${grid.nameOf(cell)} was ${was}`,
    instead: {
      hint: { cell, risk: chance, proof: [] },
      words: `The marked tile, ${grid.nameOf(cell)}, was ${was}.`,
    },
  });
  if (instead.hint) {
    const tile = grid.nameOf(instead.hint.cell);
    const isChest = shown[instead.hint.cell] === CHEST;
    const clause = isChest ? `the chest at ${tile} was in reach` : `${tile} was certainly safe`;
    return { clause, instead };
  }
  const choices = withinReach(view).filter((cell) => isHiddenGlyph(shown[cell]));
  for (const cell of choices) {
    yield;
    if (isCertainlySafe(position, cell)) return marking(cell, 0, "certainly safe");
  }
  yield;
  const { risks } = solve(position);
  const [safest] = choices.sort((a, b) => risks.get(a)! - risks.get(b)!);
  const lowest = risks.get(safest)!;
  return lowest < risk - EPSILON
    ? marking(safest, lowest, `a safer guess, at ${percent(lowest)}`)
    : undefined;
}

function describeWin({ slipSeconds }: VaultFigures, { slips }: VaultState): string {
  if (slips === 0) return "A clean robbery: every tile that you revealed was certain.";
  return `You got away, but ${counted(slips, "slip")} cost you ${
    counted(slips * slipSeconds, "second")
  }.`;
}

/** Explains how a run ended, given the run before its last move and that move. */
export function* explainVaultEnd(
  figures: VaultFigures,
  { state, turn }: Run<VaultState>,
  text: string,
): Steps<Ending<VaultDecision>> {
  const { reveals, after } = replayReveals(figures, state, text);
  const fatal = reveals.at(-1);
  if (!after.board.includes(CHEST)) return { text: describeWin(figures, after), death: null };
  if (after.hp > 0) {
    return { text: `You stopped with ${counted(after.chests, "chest")} taken.`, death: null };
  }
  if (!fatal) return { text: "A test command ended the run.", death: null };

  const { before, cell } = fatal;
  yield;
  const slip = studySlip(figures, fatal);
  const escape = yield* findEscape(slip);
  yield;
  // A flood during the move may have removed the flag, so flags are read from the state before the
  // move.
  const blame = blameFlags(
    viewVault(figures, state),
    viewVault(figures, after),
    before.board,
    cell,
  );
  const tile = figures.grid.nameOf(cell);
  const verdict = escape
    ? `Avoidable: nothing proved ${tile} safe, while ${escape.clause}.`
    : `Bad luck: nothing in reach was certain when you tried ${tile}.`;
  return {
    text: blame ? `${verdict} ${blame.words}` : verdict,
    death: { turn, avoidable: escape !== undefined },
    shown: {
      turn,
      ...figures.grid.pointOf(cell),
      verdict: "slip",
      monster: true,
      slip: { ...slip, instead: escape?.instead ?? slip.instead },
      blame,
      midMove: before.board !== state.board,
    },
  };
}

/** Of the tiles that are equally easy to prove, it prefers those near where the player went next. */
function* studyVaultPause(
  figures: VaultFigures,
  { state }: Run<VaultState>,
  text: string,
): Steps<PauseStudy> {
  const view = viewVault(figures, state);
  const [next] = replayReveals(figures, state, text).reveals;
  yield;
  const { hint, words } = findSafeAlternative(view, next?.cell ?? figures.grid.cellOf(view));
  const [chest] = chestsInReach(view);
  const aside = chest === undefined || chest === hint?.cell
    ? ""
    : ` The chest at ${figures.grid.nameOf(chest)} was in reach too.`;
  return { view, advice: { hint, words: words + aside } };
}

export function vaultReviewer(
  figures: VaultFigures,
): Reviewer<VaultState, VaultDecision, PauseStudy> {
  return {
    decidedBetween: (earlier, later) => later.efforts > earlier.efforts,
    judge: (before, move) => judgeVaultMove(figures, before, move),
    explainEnd: (before, move) => explainVaultEnd(figures, before, move),
    studyPause: (before, move) => studyVaultPause(figures, before, move),
    measure: ({ hp, chests, slips }) => ({ hp, chests, slips }),
  };
}
