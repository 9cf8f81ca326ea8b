/**
 * The aids `flag`, `go`, `fight`, `explore` and `hint`. An aid is a move that saves keystrokes, and
 * uses only what the player can see. Each function changes the pending move, or returns a refusal.
 */
import { counted, listed } from "../../text.ts";
import { act } from "./act.ts";
import {
  coverAt,
  DOOM_CAP,
  FLAGGED,
  HIDDEN,
  isNumber,
  MONSTER,
  monstersAround,
  REVEALED,
  withFlagToggled,
} from "./cells.ts";
import { obstacleTo, whyNoExploring, whyNoHint } from "./choose_refusal.ts";
import { type Approach, nearestApproach } from "./pathfinding.ts";
import type { Refusal } from "./refusals.ts";
import { type PendingMove, recordDeed } from "./state.ts";
import { tileOf } from "./tiles.ts";

function nearest(
  { figures, state }: PendingMove,
  isWanted: (cell: number) => boolean,
): Approach | undefined {
  return nearestApproach(figures.grid, state, isWanted);
}

/** Accepts a hint if any hidden tile is in reach. The coach supplies the advice. */
export function hint(pending: PendingMove): Refusal | undefined {
  const isHidden = (cell: number): boolean => coverAt(pending.state.board, cell) !== REVEALED;
  return nearest(pending, isHidden) ? undefined : whyNoHint(pending, isHidden);
}

function walkUpTo(pending: PendingMove, target: number): Refusal | undefined {
  const approach = nearest(pending, (cell) => cell === target);
  if (!approach) return obstacleTo(pending, (cell) => cell === target) ?? "no-way";
  pending.state.at = approach.from;
  act(pending, target);
}

export function flag({ state }: PendingMove, cell: number): Refusal | undefined {
  if (coverAt(state.board, cell) === REVEALED) return "not-hidden";
  state.board = withFlagToggled(state.board, cell);
  recordDeed(state, cell, "flag");
}

export function go(pending: PendingMove, cell: number): Refusal | undefined {
  if (cell === pending.state.at) return "here";
  return coverAt(pending.state.board, cell) === FLAGGED ? "flagged" : walkUpTo(pending, cell);
}

export function fight(pending: PendingMove, cell: number): Refusal | undefined {
  const { board } = pending.state;
  const isFoe = coverAt(board, cell) === FLAGGED || board[cell] === MONSTER;
  return isFoe ? walkUpTo(pending, cell) : "not-flagged";
}

/** Returns whether a cell shows a number that equals its adjacent flags and revealed monsters. */
function isSatisfied({ figures, state: { board } }: PendingMove, cell: number): boolean {
  if (!isNumber(board, cell)) return false;
  const number = monstersAround(figures.grid, board, cell);
  if (figures.doom && number >= DOOM_CAP) return false;
  let accounted = 0;
  for (const near of figures.grid.neighbours[cell]) {
    if (board[near] === MONSTER || coverAt(board, near) === FLAGGED) accounted++;
  }
  return accounted === number;
}

function isWorthExploring(pending: PendingMove, cell: number): boolean {
  const { figures, state } = pending;
  const cover = coverAt(state.board, cell);
  if (cover === REVEALED) return tileOf(figures, state.board[cell])?.item === "taken";
  return cover === HIDDEN &&
    figures.grid.neighbours[cell].some((near) => isSatisfied(pending, near));
}

/**
 * Walks up to each wanted tile in reach, nearest first, and acts on it, stopping at an ambush.
 * Returns false if no wanted tile was in reach.
 */
export function actOnEach(pending: PendingMove, isWanted: (cell: number) => boolean): boolean {
  const { state, messages } = pending;
  let revealed = 0;
  let taken = 0;
  let ambushed = false;
  while (!ambushed && !state.end) {
    const approach = nearest(pending, isWanted);
    if (!approach) break;
    if (coverAt(state.board, approach.cell) === REVEALED) taken++;
    else revealed++;
    state.at = approach.from;
    // One message sums up the whole walk. Only a final ambush keeps its own message.
    messages.length = 0;
    act(pending, approach.cell);
    ambushed = state.board[approach.cell] === MONSTER;
  }
  if (revealed + taken === 0) return false;

  if (!ambushed) messages.length = 0;
  const deeds = revealed > 0 ? [`reveal ${counted(revealed, "tile")}`] : [];
  if (taken > 0) deeds.push(`take ${counted(taken, "item")}`);
  messages.unshift(`You ${listed(deeds)}, and stop at ${pending.figures.grid.nameOf(state.at)}.`);
  return true;
}

export function explore(pending: PendingMove): Refusal | undefined {
  const isWanted = (cell: number): boolean => isWorthExploring(pending, cell);
  if (!actOnEach(pending, isWanted)) return whyNoExploring(pending, isWanted);
  pending.surprise = true;
}
