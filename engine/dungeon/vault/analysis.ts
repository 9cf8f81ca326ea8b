/** Looks back over a robbery. It uses only what the player could see at the time of each move. */
import type { Ending } from "../../coach.ts";
import type { Point } from "../../grid.ts";
import type { Run } from "../../run.ts";
import type { Steps } from "../../steps.ts";
import { counted } from "../../text.ts";
import { glyphAt, MONSTER } from "../cells.ts";
import { parseDungeonMove } from "../moves.ts";
import { isHiddenGlyph, positionOf, withinReach } from "../solver/position.ts";
import { solve } from "../solver/solve.ts";
import { type Advice, chestsInReach, findAlternative } from "./advice.ts";
import { isCertainlySafe } from "./certainty.ts";
import { CHEST, type VaultFigures } from "./figures.ts";
import { judgeOf } from "./mod.ts";
import { playVault } from "./play.ts";
import type { Judge, VaultState } from "./state.ts";
import { type VaultView, viewVault } from "./view.ts";

export const VAULT_VERDICTS = ["certain", "slip"] as const;

/** A slip in full: the board as it stood, the tile's chance of a monster, and what was certain instead. */
export interface Slip {
  readonly view: VaultView;
  readonly risk: number;
  /** False where `risk` is an estimate. */
  readonly exact: boolean;
  readonly instead: Advice;
}

/** One tile that the player revealed, other than by a flood. */
export interface VaultDecision extends Point {
  /** The run's turn before the move. */
  readonly turn: number;
  readonly verdict: typeof VAULT_VERDICTS[number];
  /** Whether the tile did hold a monster. */
  readonly monster: boolean;
  readonly slip: Slip | null;
}

/** A tile that a move revealed, the state just before, and the judge's answer. */
interface Reveal {
  readonly before: VaultState;
  readonly cell: number;
  readonly certain: boolean;
}

/** Plays a logged move, and gives the tiles that it reveals and the state after it. */
function follow(
  figures: VaultFigures,
  state: VaultState,
  text: string,
): { reveals: Reveal[]; after: VaultState } {
  const reveals: Reveal[] = [];
  const noting: Judge = (before, cell) => {
    const certain = judgeOf(figures)(before, cell);
    reveals.push({ before, cell, certain });
    return certain;
  };
  const move = parseDungeonMove(text);
  const step = move && playVault(figures, noting, state, move);
  return { reveals, after: step && "state" in step ? step.state : state };
}

function studySlip(figures: VaultFigures, { before, cell }: Reveal): Slip {
  const view = viewVault(figures, before);
  const { risks, exact } = solve(positionOf(view));
  return { view, risk: risks.get(cell)!, exact, instead: findAlternative(view, cell) };
}

/** A decision for each tile that a logged move reveals. */
export function* judgeVaultMove(
  figures: VaultFigures,
  { state, turn }: Run<VaultState>,
  text: string,
): Steps<VaultDecision[]> {
  const decisions: VaultDecision[] = [];
  for (const reveal of follow(figures, state, text).reveals) {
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

/** What could have been done at no risk. Unlike a slip's advice, this never misses anything. */
function* findWayOut(view: VaultView, slip: number): Steps<string | undefined> {
  const position = positionOf(view);
  const { grid, shown } = position;
  // The tile that the player was shown comes first, so that the two accounts agree.
  const advised = findAlternative(view, slip).hint?.cell ?? [];
  for (const cell of [advised, withinReach(view)].flat()) {
    yield;
    if (isHiddenGlyph(shown[cell]) && isCertainlySafe(position, cell)) {
      return `${grid.nameOf(cell)} was certainly safe`;
    }
  }
  const [chest] = chestsInReach(view);
  return chest === undefined ? undefined : `the chest at ${grid.nameOf(chest)} was in reach`;
}

function describeWin({ slipSeconds }: VaultFigures, { slips }: VaultState): string {
  if (slips === 0) return "A clean robbery: every tile that you revealed was certain.";
  return `You got away, but ${counted(slips, "slip")} cost you ${slips * slipSeconds} seconds.`;
}

/** How a run ended, from the run before its last move and that move. */
export function* explainVaultEnd(
  figures: VaultFigures,
  { state, turn }: Run<VaultState>,
  text: string,
): Steps<Ending> {
  const { reveals, after } = follow(figures, state, text);
  const fatal = reveals.at(-1);
  if (!after.board.includes(CHEST)) return { text: describeWin(figures, after), death: null };
  if (after.hp > 0) {
    return { text: `You stopped with ${counted(after.chests, "chest")} taken.`, death: null };
  }
  if (!fatal) return { text: "A test command ended the run.", death: null };

  yield;
  const tile = figures.grid.nameOf(fatal.cell);
  const wayOut = yield* findWayOut(viewVault(figures, fatal.before), fatal.cell);
  return {
    text: wayOut
      ? `Avoidable: nothing proved ${tile} safe, while ${wayOut}.`
      : `Bad luck: nothing in reach was certain when you tried ${tile}.`,
    death: { turn, avoidable: wayOut !== undefined },
  };
}
