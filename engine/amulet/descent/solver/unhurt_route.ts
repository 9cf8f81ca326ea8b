/**
 * Finds a shortest way out of a level without a wound, by A*.
 *
 * A position's estimate is its moves so far plus the steps from there to the exit, as if there were no
 * monsters. A move brings the exit at most one step nearer, so the estimate never falls along a way.
 * Taking positions in order of it therefore reaches each, and the exit, by a shortest way first.
 */
import { type Direction, DIRECTIONS } from "../../../grid.ts";
import { GLYPHS } from "../rules/figures.ts";
import { type Level, type Position, stepsToExit } from "../rules/level.ts";
import { takeTurn } from "../rules/turn.ts";

/** The most positions that the coach searches. The hint and the review share it, so they find the same ways. */
export const ADVICE_SEARCH_LIMIT = 6_000;

/** The keys of a way; or that there is none; or that the budget ran out first. */
export type RouteResult = readonly Direction[] | "none" | "unknown";

interface Node {
  readonly position: Position;
  readonly moves: number;
  /** The key that led here, and from where. */
  readonly via?: { readonly key: Direction; readonly from: Node };
}

/** Two positions have the same name only if they are the same. A monster takes one character of it. */
function encodePosition({ at, monsters }: Position): string {
  const codes = [at];
  for (const { glyph, cell, blows, awake } of monsters) {
    codes.push(cell + 256 * (Number(awake) + 2 * (GLYPHS.indexOf(glyph) + GLYPHS.length * blows)));
  }
  return String.fromCharCode(...codes);
}

function keysTo(last: Node): Direction[] {
  const keys: Direction[] = [];
  for (let node = last; node.via; node = node.via.from) keys.push(node.via.key);
  return keys.reverse();
}

/** `budget` is the most positions to look on from, so that the answer never depends on the clock. */
export function findUnhurtRoute(level: Level, start: Position, budget: number): RouteResult {
  const steps = stepsToExit(level);
  if (steps[start.at] === Infinity) return "none";
  const visited = new Set<string>();
  // The nodes that wait, by estimate. Within one, the latest is nearest to the exit, so it goes first.
  const waiting: Node[][] = [];
  waiting[steps[start.at]] = [{ position: start, moves: 0 }];

  for (let estimate = steps[start.at]; estimate < waiting.length; estimate++) {
    for (let node = waiting[estimate]?.pop(); node; node = waiting[estimate].pop()) {
      if (node.position.at === level.exit) return keysTo(node);
      const name = encodePosition(node.position);
      if (visited.has(name)) continue;
      if (visited.add(name).size > budget) return "unknown";
      for (const key of DIRECTIONS) {
        const position = takeTurn(level, node.position, key);
        if (!position || position.attackers.length > 0) continue;
        const moves = node.moves + 1;
        (waiting[moves + steps[position.at]] ??= []).push({
          position,
          moves,
          via: { key, from: node },
        });
      }
    }
  }
  return "none";
}

/** The first of w, a, s and d whose tile is nearest to the exit. */
export function straightKey(
  { figures: { grid } }: Level,
  steps: readonly number[],
  at: number,
): Direction {
  const stepsBy = (key: Direction): number => steps[grid.beside(at, key) ?? -1] ?? Infinity;
  return DIRECTIONS.reduce((best, key) => stepsBy(key) < stepsBy(best) ? key : best);
}
