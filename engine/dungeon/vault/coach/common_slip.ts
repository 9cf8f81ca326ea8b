/** Explains a tile on which a racer slipped, for others to learn from. */
import type { Steps } from "../../../steps.ts";
import { percent } from "../../../text.ts";
import { coverAt, FLAGGED, withFlagToggled } from "../../rules/cells.ts";
import { positionOf } from "../../solver/position.ts";
import { describeProof, prove } from "../../solver/prove.ts";
import { solve } from "../../solver/solve.ts";
import type { VaultFigures } from "../rules/figures.ts";
import type { VaultState } from "../rules/state.ts";
import { type VaultView, viewVault } from "../rules/view.ts";
import { type Advice, findSafeAlternative } from "../solver/safe_alternative.ts";

const MOST_NUMBERS_NAMED = 4;

export interface SlipLesson {
  readonly view: VaultView;
  /** Why the tile was not safe, as a clause that follows its name. */
  readonly why: string;
  readonly instead: Advice;
}

/** `before` is the vault just before the slip on `cell`. */
export function* explainSlip(
  figures: VaultFigures,
  before: VaultState,
  cell: number,
): Steps<SlipLesson> {
  yield;
  const position = positionOf(viewVault(figures, before));
  const { risks, exact } = solve(position);
  // A flag that nothing proves would mislead whoever reads the board.
  const board = figures.grid.cells
    .filter((other) => coverAt(before.board, other) === FLAGGED && risks.get(other) !== 1)
    .reduce(withFlagToggled, before.board);
  const [view, risk] = [viewVault(figures, { ...before, board }), risks.get(cell)!];
  yield;
  const why = risk === 1
    ? `was certainly a monster: ${
      describeProof(position, prove(position, [cell]), MOST_NUMBERS_NAMED)
    }`
    : `was a guess. Of all the ways to place the monsters that fit the numbers, ${
      exact ? "" : "about "
    }${percent(risk)} put one there`;
  yield;
  return { view, why, instead: findSafeAlternative(view, cell) };
}
