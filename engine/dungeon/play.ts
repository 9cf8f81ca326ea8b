/** Starts a dungeon run, and hands each move to the rule that plays it. */
import type { Step } from "../game.ts";
import type { Chance } from "../rng.ts";
import { act } from "./act.ts";
import { explore, fight, flag, go, hasHiddenInReach } from "./aids.ts";
import { coverAt, FLAGGED } from "./board.ts";
import { dealFloor } from "./floor.ts";
import type { DungeonMove } from "./moves.ts";
import type { Refusal } from "./refusals.ts";
import { type DungeonMode, FLOOR, MODES, START_HP } from "./rules.ts";
import type { DungeonState, RevealListener, Turn } from "./state.ts";
import { revealFloor, set } from "./test_commands.ts";

const AIDS = { flag, go, fight } as const;

export function startDungeon(mode: DungeonMode, chance: Chance): DungeonState {
  return {
    mode,
    ...dealFloor(chance, 1, MODES[mode].fair),
    hp: START_HP,
    maxHp: START_HP,
    score: 0,
    mistakes: 0,
    stage: 1,
    hint: null,
    lessons: ["number"],
    end: null,
  };
}

function dispatch(turn: Turn, move: DungeonMove): Refusal | undefined {
  const { state } = turn;
  switch (move.kind) {
    case "key": {
      const cell = FLOOR.beside(state.at, move.direction);
      if (cell === undefined) return undefined;
      if (coverAt(state.board, cell) === FLAGGED) return "flagged";
      act(turn, cell);
      return undefined;
    }
    case "flag":
    case "go":
    case "fight": {
      const { target } = move;
      const cell = typeof target === "string"
        ? FLOOR.beside(state.at, target)
        : FLOOR.cellAt(target.x, target.y);
      return cell === undefined ? "off-map" : AIDS[move.kind](turn, cell);
    }
    case "explore":
      return explore(turn);
    case "hint":
      return hasHiddenInReach(state) ? undefined : "no-hint";
    case "reveal":
      return revealFloor(turn);
    case "set":
      return set(turn, move.setting, move.value);
  }
}

export function playDungeon(
  before: DungeonState,
  move: DungeonMove,
  chance: Chance,
  onReveal?: RevealListener,
): Step<DungeonState, Refusal> {
  const turn: Turn = { state: { ...before }, chance, messages: [], onReveal, surprise: false };
  const refusal = dispatch(turn, move);
  if (refusal) return { refusal };
  const { state, messages, surprise } = turn;
  // A hint stays lit while the player walks to it, and goes once the board changes.
  if (state.board !== before.board) state.hint = null;
  if (state.last === before.last) state.last = null;
  return { state, messages, surprise };
}
