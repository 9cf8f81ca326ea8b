/** `flag`, `go`, `fight` and `explore`. They know only what the player knows. */
import { counted, listed } from "../text.ts";
import { act } from "./act.ts";
import {
  coverAt,
  FLAGGED,
  glyphAt,
  HIDDEN,
  isNumber,
  MONSTER,
  monstersAround,
  nameCell,
  NEIGHBOURS,
  REVEALED,
  withCell,
} from "./board.ts";
import type { Refusal } from "./refusals.ts";
import { DOOM_CAP, MODES } from "./rules.ts";
import type { DungeonState, Turn } from "./state.ts";
import { tileOf } from "./tiles.ts";
import { type Approach, approaches } from "./ways.ts";

function nearest(state: DungeonState, isWanted: (cell: number) => boolean): Approach | undefined {
  for (const approach of approaches(state.at, (cell) => isNumber(state.board, cell))) {
    if (isWanted(approach.cell)) return approach;
  }
}

export function hasHiddenInReach(state: DungeonState): boolean {
  return nearest(state, (cell) => coverAt(state.board, cell) !== REVEALED) !== undefined;
}

function walkUpTo(turn: Turn, target: number): Refusal | undefined {
  const approach = nearest(turn.state, (cell) => cell === target);
  if (!approach) return "no-way";
  turn.state.at = approach.from;
  act(turn, target);
}

export function flag({ state }: Turn, cell: number): Refusal | undefined {
  const cover = coverAt(state.board, cell);
  if (cover === REVEALED) return "not-hidden";
  const toggled = cover === HIDDEN ? FLAGGED : HIDDEN;
  state.board = withCell(state.board, cell, glyphAt(state.board, cell), toggled);
  state.last = [cell, "flag"];
}

export function go(turn: Turn, cell: number): Refusal | undefined {
  if (cell === turn.state.at) return "here";
  return coverAt(turn.state.board, cell) === FLAGGED ? "flagged" : walkUpTo(turn, cell);
}

export function fight(turn: Turn, cell: number): Refusal | undefined {
  return coverAt(turn.state.board, cell) === FLAGGED ? walkUpTo(turn, cell) : "not-flagged";
}

/** Whether a cell shows a number whose monsters are all seen or flagged. */
function isSatisfied({ board, mode }: DungeonState, cell: number): boolean {
  if (!isNumber(board, cell)) return false;
  const number = monstersAround(board, cell);
  if (MODES[mode].doom && number >= DOOM_CAP) return false;
  let accounted = 0;
  for (const near of NEIGHBOURS[cell]) {
    if (board[near] === MONSTER || coverAt(board, near) === FLAGGED) accounted++;
  }
  return accounted === number;
}

function isWorthExploring(state: DungeonState, cell: number): boolean {
  const cover = coverAt(state.board, cell);
  if (cover === REVEALED) return tileOf(state.board[cell])?.item === "taken";
  return cover === HIDDEN && NEIGHBOURS[cell].some((near) => isSatisfied(state, near));
}

export function explore(turn: Turn): Refusal | undefined {
  const { state, messages } = turn;
  let revealed = 0;
  let taken = 0;
  let ambushed = false;
  while (!ambushed && !state.end) {
    const approach = nearest(state, (cell) => isWorthExploring(state, cell));
    if (!approach) break;
    if (coverAt(state.board, approach.cell) === REVEALED) taken++;
    else revealed++;
    state.at = approach.from;
    // One line sums up the walk. Only an ambush, which ends it, keeps its own words.
    messages.length = 0;
    act(turn, approach.cell);
    ambushed = state.board[approach.cell] === MONSTER;
  }
  if (revealed + taken === 0) return "explored";

  if (!ambushed) messages.length = 0;
  const deeds = [`reveal ${counted(revealed, "tile")}`];
  if (taken > 0) deeds.push(`take ${counted(taken, "item")}`);
  messages.unshift(`You ${listed(deeds)}, and stop at ${nameCell(state.at)}.`);
  turn.surprise = true;
}
