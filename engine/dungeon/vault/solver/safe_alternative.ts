/**
 * Finds the safe move that a player missed when they slipped, that is, revealed a tile that was not
 * certainly safe. It reads only the player's view.
 *
 * The result is advice, which `facts` leaves out, so it may improve without a new rules version. It
 * is not in the coach because the move that slips shows it at once, before any coach has loaded.
 */
import { Grid } from "../../../grid.ts";
import type { Hint } from "../../rules/state.ts";
import { positionOf, withinReach } from "../../solver/position.ts";
import { describeProof, prove } from "../../solver/prove.ts";
import { solve } from "../../solver/solve.ts";
import { chestsInReach, type VaultView } from "../rules/view.ts";

/** A slip's message must fit under the board on a phone, so it lists at most this many numbers. */
const MAX_NAMED = 2;

/** A message, and the tile that it marks, if any. */
export interface Advice {
  readonly hint: Hint | null;
  readonly words: string;
}

/** Marks the nearest chest in reach, or returns undefined if there is none. */
export function pointAtChest(view: VaultView, tense: "is" | "was"): Advice | undefined {
  const [cell] = chestsInReach(view);
  if (cell === undefined) return undefined;
  const words = `The marked chest, ${
    Grid.under(view).nameOf(cell)
  }, ${tense} there for the taking.`;
  return { hint: { cell, risk: 0, proof: [] }, words };
}

/**
 * Returns what a player who saw `view` could have done instead of revealing `slip`. That is the
 * safe tile in reach with the smallest proof, preferring tiles near the slip, or else a chest.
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
