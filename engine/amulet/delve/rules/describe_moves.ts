/** Names the delve's moves in words. */
import { DIRECTION_NAMES } from "../../../grid.ts";
import { ACTIONS } from "./actions.ts";

/** Names a move, as in `up`, `guard` or `leap left`. */
export function describeMove(move: string): string {
  const { tool, key } = ACTIONS.get(move)!;
  return [tool, key && DIRECTION_NAMES[key]].filter(Boolean).join(" ");
}

/** Names a list of moves, as in `up twice, leap left, up`. */
export function describeMoves(moves: readonly string[]): string {
  const stretches: { move: string; count: number }[] = [];
  for (const move of moves) {
    const last = stretches.at(-1);
    if (last?.move === move) last.count++;
    else stretches.push({ move, count: 1 });
  }
  return stretches.map(({ move, count }) =>
    describeMove(move) + (count === 1 ? "" : count === 2 ? " twice" : ` ${count} times`)
  ).join(", ");
}
