/** Starts a vault, and dispatches each move to the function that plays it. */
import type { Step } from "../../../game.ts";
import { counted } from "../../../text.ts";
import { type Cells, coverAt, glyphAt, isNumber, makeCells, REVEALED } from "../../rules/cells.ts";
import { cellOfTarget, type DungeonMove } from "../../rules/moves.ts";
import { nearestApproach } from "../../rules/pathfinding.ts";
import { refusalsOf, testRangesOf } from "../../rules/refusals.ts";
import { lastDeedOf } from "../../rules/state.ts";
import { findSafeAlternative } from "../solver/safe_alternative.ts";
import { flag, go, sweep } from "./act.ts";
import { CHEST, type VaultFigures } from "./figures.ts";
import { flood } from "./flood.ts";
import type { Judge, VaultMove, VaultState } from "./state.ts";
import { viewVault } from "./view.ts";

const AIDS = { flag, go, sweep } as const;

const VAULT_REFUSALS = {
  "no-fights": "There are no fights in a vault. A monster is a wall.",
  "no-exploring": "There is no exploring in a vault. Sweep one number at a time.",
  "no-such-test": "The only test commands in a vault are @hp and @reveal.",
} as const;

type VaultRefusal = keyof typeof VAULT_REFUSALS | "off-map" | "no-hint" | "range-hp";

export function vaultRefusalsOf(figures: VaultFigures): Readonly<Record<string, string>> {
  return { ...refusalsOf(figures), ...VAULT_REFUSALS };
}

/** Returns the state before the first move, after flooding from every revealed 0. */
export function startVault(
  { grid, startHp }: VaultFigures,
  floor: { readonly board: Cells; readonly at: number },
): VaultState {
  const numbers = grid.cells.filter((cell) => isNumber(floor.board, cell));
  const { board } = flood(grid, floor.board, numbers);
  const counts = { chests: 0, slips: 0, efforts: 0 };
  return { board, at: floor.at, hp: startHp, ...counts, last: null, hint: null };
}

function canHint({ figures, state }: VaultMove): boolean {
  const isWanted = (cell: number): boolean =>
    coverAt(state.board, cell) !== REVEALED || state.board[cell] === CHEST;
  return nearestApproach(figures.grid, state, isWanted) !== undefined;
}

function setHp({ figures, state, messages }: VaultMove, hp: number): VaultRefusal | undefined {
  const [min, max] = testRangesOf(figures).hp;
  if (!(hp >= min && hp <= max)) return "range-hp";
  state.hp = hp;
  messages.push(`Test mode: hp is now ${hp}.`);
}

function revealAll({ figures: { grid }, state, messages }: VaultMove): undefined {
  state.board = makeCells(grid.cells.map((cell) => glyphAt(state.board, cell)), () => REVEALED);
  messages.push("Test mode: the vault is revealed.");
}

function dispatch(pending: VaultMove, move: DungeonMove): VaultRefusal | undefined {
  const { figures: { grid }, state } = pending;
  switch (move.kind) {
    case "key":
      go(pending, grid.beside(state.at, move.direction) ?? state.at);
      return undefined;
    case "flag":
    case "go":
    case "sweep": {
      const cell = cellOfTarget(grid, state.at, move.target);
      if (cell === undefined) return "off-map";
      AIDS[move.kind](pending, cell);
      return undefined;
    }
    case "fight":
      return "no-fights";
    case "explore":
      return "no-exploring";
    case "hint":
      return canHint(pending) ? undefined : "no-hint";
    case "reveal":
      return revealAll(pending);
    case "set":
      return move.setting === "hp" ? setHp(pending, move.value) : "no-such-test";
  }
}

/** Returns the sentence that says what a slip cost and why it was a slip. */
function describeSlip({ figures, state }: VaultMove, { kind }: DungeonMove): string {
  const cost = `+${figures.slipSeconds} s`;
  if (lastDeedOf(state)?.deed === "ambush") {
    return `Ambush! -${figures.ambushHp} hp, and a slip: ${cost}.`;
  }
  return `A slip, ${cost}: ${kind === "sweep" ? "a flag was not proved" : "that was a guess"}.`;
}

export function playVault(
  figures: VaultFigures,
  judge: Judge,
  before: VaultState,
  move: DungeonMove,
): Step<VaultState, VaultRefusal> {
  const pending: VaultMove = { figures, judge, state: { ...before }, messages: [], revealed: 0 };
  const refusal = dispatch(pending, move);
  if (refusal) return { refusal };

  const { state, messages, revealed, slip } = pending;
  if (revealed > 0) state.efforts++;
  if (state.last === before.last) state.last = null;
  // A marked tile stays marked while the player walks to it, and is cleared when the board changes.
  if (state.board !== before.board) state.hint = null;
  if (slip) {
    const { hint, words } = findSafeAlternative(viewVault(figures, slip.before), slip.cell);
    state.hint = hint;
    messages.push(`${describeSlip(pending, move)} ${words}`);
  } else if (revealed > 1 && messages.length === 0) {
    messages.push(`You reveal ${counted(revealed, "tile")}.`);
  }
  return { state, messages, surprise: slip !== undefined };
}
