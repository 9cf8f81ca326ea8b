/** The hint, and what was certain in place of a slip. Both read only the view, and neither is a rule. */
import { Grid } from "../../../grid.ts";
import type { Hint } from "../../rules/state.ts";
import { positionOf, withinReach } from "../../solver/position.ts";
import { describeProof, prove } from "../../solver/prove.ts";
import { solve } from "../../solver/solve.ts";
import { chestsInReach, type VaultView } from "../rules/view.ts";

/** A slip's message must fit under the board on a phone, so it names no more numbers than this. */
const MAX_NAMED = 2;

/** Some words, and the tile that they call marked, if there is one. */
export interface Advice {
  readonly hint: Hint | null;
  readonly words: string;
}

export function pointAtChest(view: VaultView, tense: "is" | "was"): Advice | undefined {
  const [cell] = chestsInReach(view);
  if (cell === undefined) return undefined;
  const words = `The marked chest, ${
    Grid.under(view).nameOf(cell)
  }, ${tense} there for the taking.`;
  return { hint: { cell, risk: 0, proof: [] }, words };
}

/**
 * What a player who saw `view` could have done instead of revealing `slip`: the safe tile in reach
 * with the shortest proof, and of those the closest to the slip; failing that, a chest.
 */
export function findSafeAlternative(view: VaultView, slip: number): Advice {
  const position = positionOf(view);
  const { grid } = position;
  const { risks, exact } = solve(position);
  const from = grid.pointOf(slip);
  function distanceOf(cell: number): number {
    const { x, y } = grid.pointOf(cell);
    return Math.hypot(x - from.x, y - from.y);
  }
  const safe = withinReach(view).filter((cell) => risks.get(cell) === 0)
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  if (safe.length === 0) {
    const words = exact ? "No tile in reach was certain." : "No certain tile could be found.";
    return pointAtChest(view, "was") ?? { hint: null, words };
  }
  const proof = prove(position, safe);
  const why = describeProof(position, proof, MAX_NAMED);
  return {
    hint: { cell: proof.cell, risk: 0, proof: proof.numbers },
    words: `The marked tile, ${grid.nameOf(proof.cell)}, was safe: ${why}.`,
  };
}
