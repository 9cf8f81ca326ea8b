/** Reads a batch of moves from the texts that a player sent. */
import type { Move, Rules } from "./game.ts";
import { fold } from "./text.ts";

/** The largest number of moves in one batch. */
export const MAX_BATCH = 64;

/** The move that gives up a run. Every game has it. */
export const QUIT: Move = { text: "quit" };

export type HintMove = Move & { readonly kind: "hint" };

/** The two spellings of a hint. `hint anyway` confirms that a ranked run may become practice. */
export const HINTS: ReadonlyMap<string, HintMove> = new Map<string, HintMove>([
  ["hint", { kind: "hint", text: "hint", assist: "hint" }],
  ["hint anyway", { kind: "hint", text: "hint", assist: "hint", confirmed: true }],
]);

/** Why the texts that a player sent could not be read as a batch. */
export type BatchProblem =
  | { readonly problem: "unreadable"; readonly text: string }
  | { readonly problem: "empty" | "too-many" };

/** Parses one move whose text has already been through `fold`, such as a logged move. */
export function parseMove(rules: Rules, text: string): Move | undefined {
  return text === QUIT.text ? QUIT : rules.parseMove(text);
}

/**
 * Parses all the moves in `texts`, or returns the first problem. One text may hold several moves,
 * separated by `;` or line ends.
 */
export function readMoves(
  rules: Rules,
  texts: readonly string[],
): { readonly moves: readonly Move[] } | BatchProblem {
  const moves: Move[] = [];
  for (const part of texts.flatMap((text) => text.split(/[;；\r\n]/))) {
    const text = fold(part);
    if (text === "") continue;
    for (const word of rules.splitMoves?.(text) ?? [text]) {
      const move = parseMove(rules, word);
      if (!move) return { problem: "unreadable", text: part.trim() };
      if (moves.push(move) > MAX_BATCH) return { problem: "too-many" };
    }
  }
  return moves.length === 0 ? { problem: "empty" } : { moves };
}
