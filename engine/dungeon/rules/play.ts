/** Starts a dungeon run, and dispatches each move to the function that plays it. */
import type { Step } from "../../game.ts";
import type { Chance } from "../../rng.ts";
import { act } from "./act.ts";
import { explore, fight, flag, go, hint } from "./aids.ts";
import { coverAt, FLAGGED } from "./cells.ts";
import { cellOfTarget, type DungeonMove } from "./moves.ts";
import type { Refusal } from "./refusals.ts";
import type { DungeonState, Figures, FloorState, PendingMove, RevealListener } from "./state.ts";
import { sweep } from "./sweep.ts";
import { revealFloor, set } from "./test_commands.ts";

const AIDS = { flag, go, fight, sweep } as const;

export function startDungeon({ startHp }: Figures, mode: string, floor: FloorState): DungeonState {
  return {
    mode,
    ...floor,
    hp: startHp,
    maxHp: startHp,
    score: 0,
    mistakes: 0,
    stage: 1,
    hint: null,
    lessons: ["number"],
    end: null,
  };
}

function dispatch(pending: PendingMove, move: DungeonMove): Refusal | undefined {
  const { figures: { grid }, state } = pending;
  switch (move.kind) {
    case "key": {
      const cell = grid.beside(state.at, move.direction);
      if (cell === undefined) return undefined;
      if (coverAt(state.board, cell) === FLAGGED) return "flagged";
      act(pending, cell);
      return undefined;
    }
    case "flag":
    case "go":
    case "fight":
    case "sweep": {
      const cell = cellOfTarget(grid, state.at, move.target);
      return cell === undefined ? "off-map" : AIDS[move.kind](pending, cell);
    }
    case "explore":
      return explore(pending);
    case "hint":
      return hint(pending);
    case "reveal":
      return revealFloor(pending);
    case "set":
      return set(pending, move.setting, move.value);
  }
}

/** Plays one move. The review passes `onReveal` to learn which tiles the move revealed. */
export function playDungeon(
  figures: Figures,
  before: DungeonState,
  move: DungeonMove,
  chance: Chance,
  onReveal?: RevealListener,
): Step<DungeonState, Refusal> {
  const pending: PendingMove = {
    figures,
    state: { ...before },
    chance,
    messages: [],
    onReveal,
    surprise: false,
  };
  const refusal = dispatch(pending, move);
  if (refusal) return { refusal };
  const { state, messages, surprise } = pending;
  // A hint stays marked while the player walks to it, and is cleared when the board changes.
  if (state.board !== before.board) state.hint = null;
  if (state.last === before.last) state.last = null;
  return { state, messages, surprise };
}
