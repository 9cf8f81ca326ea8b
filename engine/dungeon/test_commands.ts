/** The commands of the hidden test mode. */
import { uncover } from "./act.ts";
import { coverAt, EMPTY, REVEALED, withCell } from "./board.ts";
import { type Refusal, type Setting, TEST_RANGES } from "./refusals.ts";
import { FLOOR } from "./rules.ts";
import { type Turn, wound } from "./state.ts";

export function revealFloor(turn: Turn): undefined {
  for (const cell of FLOOR.cells) {
    if (coverAt(turn.state.board, cell) !== REVEALED) uncover(turn, cell);
  }
  turn.messages.push("Test mode: the floor is revealed.");
}

function teleport({ state }: Turn, cell: number): void {
  const { [cell]: _displaced, ...foes } = state.foes;
  state.foes = foes;
  state.board = withCell(state.board, cell, EMPTY, REVEALED);
  state.at = cell;
}

const SETTERS: Readonly<Record<Setting, (turn: Turn, value: number) => void>> = {
  hp(turn, hp) {
    Object.assign(turn.state, { hp, maxHp: Math.max(turn.state.maxHp, hp) });
    wound(turn, 0, "Ended by a test command");
  },
  max_hp: ({ state }, maxHp) => Object.assign(state, { maxHp, hp: Math.min(state.hp, maxHp) }),
  x: (turn, x) => teleport(turn, FLOOR.cellOf({ ...FLOOR.pointOf(turn.state.at), x })),
  y: (turn, y) => teleport(turn, FLOOR.cellOf({ ...FLOOR.pointOf(turn.state.at), y })),
  floor: ({ state }, floor) => state.floor = floor,
  score: ({ state }, score) => state.score = score,
};

/** `value` is `NaN` where the player typed something that is no whole number. */
export function set(turn: Turn, setting: Setting, value: number): Refusal | undefined {
  const [min, max] = TEST_RANGES[setting];
  if (!(value >= min && value <= max)) return `range-${setting}`;
  SETTERS[setting](turn, value);
  turn.messages.push(`Test mode: ${setting} is now ${value}.`);
}
