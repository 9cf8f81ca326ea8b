/**
 * Finds a shortest route to a level's exit with no wound, by A* search. Dealing uses the result to
 * accept a level and set its par, so the search is frozen with the rules.
 *
 * The heuristic is the walking distance to the exit, ignoring monsters. A move reduces that
 * distance by at most one, so the heuristic is consistent, and the first route found is a shortest
 * one.
 */
import { type Direction, DIRECTIONS } from "../../../grid.ts";
import { encodePosition, type Level, type Position, stepsToExit } from "../../levels/level.ts";
import { takeTurn } from "../rules/turn.ts";

/**
 * The most positions that a search for advice expands. Hints, lessons' clues and the review share
 * the limit, so that they find the same routes. No rule depends on it.
 */
export const ADVICE_SEARCH_LIMIT = 6_000;

/** The keys of a route, or "none" if no route exists, or "unknown" if the budget ran out first. */
export type RouteResult = readonly Direction[] | "none" | "unknown";

interface Node {
  readonly position: Position;
  readonly moves: number;
  /** The key that led to this node, and the previous node. */
  readonly via?: { readonly key: Direction; readonly from: Node };
}

function keysTo(last: Node): Direction[] {
  const keys: Direction[] = [];
  for (let node = last; node.via; node = node.via.from) keys.push(node.via.key);
  return keys.reverse();
}

/**
 * Searches for a shortest route with no wound. `budget` is the most positions to expand. It counts
 * positions rather than time, so that the result is the same on every machine.
 */
export function findUnhurtRoute(level: Level, start: Position, budget: number): RouteResult {
  const steps = stepsToExit(level);
  if (steps[start.at] === Infinity) return "none";
  const visited = new Set<string>();
  // A bucket queue, indexed by moves made plus the heuristic. The newest node in a bucket is
  // nearest to the exit, so it is taken first.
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

/**
 * Returns the key that leads nearest to the exit, ignoring monsters. Ties go in the order w, a, s,
 * d.
 */
export function straightKey(
  { figures: { grid } }: Level,
  steps: readonly number[],
  at: number,
): Direction {
  const stepsBy = (key: Direction): number => steps[grid.beside(at, key) ?? -1] ?? Infinity;
  return DIRECTIONS.reduce((best, key) => stepsBy(key) < stepsBy(best) ? key : best);
}
