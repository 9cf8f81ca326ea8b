/** Reads a batch of moves from the texts that a player sent. */
import type { Game, Move } from "./game.ts";
import { fold } from "./text.ts";

/** The most moves in one batch. */
export const MAX_BATCH = 64;

/** The move that every game has. */
export const QUIT: Move = { text: "quit" };

/** A batch, or why there is none. */
export type Reading =
  | { readonly moves: readonly Move[] }
  | { readonly problem: "unreadable"; readonly text: string }
  | { readonly problem: "empty" | "too-many" };

/** Reads one move that is already folded, such as a logged one. */
export function parseMove(game: Game, mode: string, text: string): Move | undefined {
  return text === QUIT.text ? QUIT : game.parseMove(text, mode);
}

/** Reads every move or none. Each text may hold several, parted by `;` or line ends. */
export function readMoves(game: Game, mode: string, texts: readonly string[]): Reading {
  const moves: Move[] = [];
  for (const part of texts.flatMap((text) => text.split(/[;；\r\n]/))) {
    const text = fold(part);
    if (text === "") continue;
    const words = game.grid && /^[wasd ]+$/.test(text) ? text.replaceAll(" ", "") : [text];
    for (const word of words) {
      const move = parseMove(game, mode, word);
      if (!move) return { problem: "unreadable", text: part.trim() };
      if (moves.push(move) > MAX_BATCH) return { problem: "too-many" };
    }
  }
  return moves.length === 0 ? { problem: "empty" } : { moves };
}
