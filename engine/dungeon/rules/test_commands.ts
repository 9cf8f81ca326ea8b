/** The test commands, such as `@reveal` and `@hp 10`. Using one makes a run unranked. */
import type { Point } from "../../grid.ts";
import { uncover } from "./act.ts";
import { coverAt, EMPTY, REVEALED, withCell } from "./cells.ts";
import { type Refusal, type Setting, testRangesOf } from "./refusals.ts";
import { type PendingMove, wound } from "./state.ts";

export function revealFloor(pending: PendingMove): undefined {
  for (const cell of pending.figures.grid.cells) {
    if (coverAt(pending.state.board, cell) !== REVEALED) uncover(pending, cell);
  }
  pending.messages.push("Test mode: the floor is revealed.");
}

function teleport({ figures: { grid }, state }: PendingMove, to: Partial<Point>): void {
  const cell = grid.cellOf({ ...grid.pointOf(state.at), ...to });
  const { [cell]: _displaced, ...foes } = state.foes;
  state.foes = foes;
  state.board = withCell(state.board, cell, EMPTY, REVEALED);
  state.at = cell;
}

const SETTERS: Readonly<Record<Setting, (pending: PendingMove, value: number) => void>> = {
  hp(pending, hp) {
    Object.assign(pending.state, { hp, maxHp: Math.max(pending.state.maxHp, hp) });
    wound(pending, 0, "Ended by a test command");
  },
  max_hp: ({ state }, maxHp) => Object.assign(state, { maxHp, hp: Math.min(state.hp, maxHp) }),
  x: (pending, x) => teleport(pending, { x }),
  y: (pending, y) => teleport(pending, { y }),
  floor: ({ state }, floor) => state.floor = floor,
  score: ({ state }, score) => state.score = score,
};

/**
 * Plays a command that sets a value. `value` is `NaN` if the player did not type a whole number.
 */
export function set(pending: PendingMove, setting: Setting, value: number): Refusal | undefined {
  const [min, max] = testRangesOf(pending.figures)[setting];
  if (!(value >= min && value <= max)) return `range-${setting}`;
  SETTERS[setting](pending, value);
  pending.messages.push(`Test mode: ${setting} is now ${value}.`);
}
