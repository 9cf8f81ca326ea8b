/**
 * The moves `go`, `flag` and `sweep` in a vault. A move that can do nothing is accepted with a
 * message rather than refused. A quick player taps ahead of the screen, and a refusal would drop
 * the taps that follow.
 */
import { counted } from "../../../text.ts";
import {
  coverAt,
  EMPTY,
  FLAGGED,
  glyphAt,
  HIDDEN,
  MONSTER,
  REVEALED,
  withCell,
  withFlagToggled,
} from "../../rules/cells.ts";
import { type Approach, nearestApproach } from "../../rules/pathfinding.ts";
import { REFUSALS } from "../../rules/refusals.ts";
import { recordDeed } from "../../rules/state.ts";
import { sweepPlannerOf } from "../../rules/sweep.ts";
import { CHEST } from "./figures.ts";
import { flood } from "./flood.ts";
import type { VaultDeed, VaultMove } from "./state.ts";
import { viewVault } from "./view.ts";

/**
 * Turns a cell into a revealed number, moves the player onto it, and floods from it if it is a 0.
 */
function stepOnto(move: VaultMove, cell: number, deed: VaultDeed): void {
  const { figures: { grid }, state } = move;
  const { board, revealed } = flood(grid, withCell(state.board, cell, EMPTY, REVEALED), [cell]);
  move.revealed += revealed;
  Object.assign(state, { board, at: cell });
  recordDeed(state, cell, deed);
}

function takeChest(move: VaultMove, cell: number): void {
  const { state, messages } = move;
  stepOnto(move, cell, "chest");
  state.chests++;
  const left = state.board.split(CHEST).length - 1;
  messages.push(left === 0 ? "You take the last chest." : `You take a chest: ${left} to go.`);
}

function reveal(move: VaultMove, cell: number): void {
  const { figures, state } = move;
  const before = { ...state };
  if (!move.judge(before, cell)) {
    state.slips++;
    move.slip = { cell, before };
  }
  move.revealed++;
  if (glyphAt(state.board, cell) !== MONSTER) {
    return stepOnto(move, cell, move.slip ? "slip" : "step");
  }
  state.board = withCell(state.board, cell, MONSTER, REVEALED);
  state.hp = Math.max(0, state.hp - figures.ambushHp);
  recordDeed(state, cell, "ambush");
}

function walkInto(move: VaultMove, { cell, from }: Approach): void {
  const { state } = move;
  state.at = from;
  if (coverAt(state.board, cell) !== REVEALED) reveal(move, cell);
  else if (state.board[cell] === CHEST) takeChest(move, cell);
  else {
    state.at = cell;
    recordDeed(state, cell, "step");
  }
}

export function go(move: VaultMove, cell: number): void {
  const { figures: { grid }, state, messages } = move;
  if (cell === state.at) return;
  const approach = nearestApproach(grid, state, (other) => other === cell);
  if (coverAt(state.board, cell) === FLAGGED) {
    messages.push("That tile is flagged. Flag it again to clear it.");
  } else if (state.board[cell] === MONSTER) {
    messages.push("A monster is a wall here. Find a way round it.");
  } else if (!approach) {
    messages.push("No way leads there yet. You walk over numbers, and never diagonally.");
  } else {
    walkInto(move, approach);
  }
}

export function flag({ state, messages }: VaultMove, cell: number): void {
  if (coverAt(state.board, cell) === REVEALED) {
    messages.push("That tile is already open, so it takes no flag.");
    return;
  }
  state.board = withFlagToggled(state.board, cell);
  recordDeed(state, cell, "flag");
}

export function sweep(move: VaultMove, cell: number): void {
  const { figures, state, messages } = move;
  const { grid } = figures;
  const plan = sweepPlannerOf(viewVault(figures, state), grid)(cell);
  const isTarget = (other: number): boolean =>
    coverAt(state.board, other) === HIDDEN && grid.neighbours[cell].includes(other);

  if (plan === "reveal") {
    while (!move.slip) {
      const approach = nearestApproach(grid, state, isTarget);
      if (!approach) break;
      walkInto(move, approach);
    }
  } else if (plan === "flag") {
    const targets = grid.neighbours[cell].filter(isTarget);
    for (const target of targets) flag(move, target);
    messages.push(`You flag ${counted(targets.length, "tile")} round ${grid.nameOf(cell)}.`);
  } else {
    messages.push(REFUSALS[plan]);
  }
}
