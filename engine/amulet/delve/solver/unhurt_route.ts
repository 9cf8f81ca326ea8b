/**
 * Finds a shortest route to a delve level's exit with no wound, by A* search. Dealing uses the
 * result to accept a level and set its par, so the search is frozen with the rules.
 */
import { encodePosition } from "../../levels/level.ts";
import { type Action, actionsWith } from "../rules/actions.ts";
import type { DelvePosition } from "../rules/effects.ts";
import type { DelveFigures } from "../rules/figures.ts";
import { takeTurn } from "../rules/turn.ts";
import { estimateFor } from "./estimates.ts";

/** The actions of a route, or "none" if no route exists, or "unknown" if the budget ran out first. */
export type RouteResult = readonly Action[] | "none" | "unknown";

interface Node {
  readonly position: DelvePosition;
  readonly moves: number;
  /** Names the tools that have been used so far, and the cell of any new wall. */
  readonly spent: string;
  /** The actions that the unused tools allow. */
  readonly actions: readonly Action[];
  /** The action that led to this node, and the previous node. */
  readonly via?: { readonly action: Action; readonly from: Node };
}

function routeTo(last: Node): Action[] {
  const actions: Action[] = [];
  for (let node = last; node.via; node = node.via.from) actions.push(node.via.action);
  return actions.reverse();
}

function nodeAfter(from: Node, action: Action, position: DelvePosition): Node {
  const [moves, via] = [from.moves + 1, { action, from }];
  if (!action.tool) return { position, moves, spent: from.spent, actions: from.actions, via };
  const { level, at } = position;
  const wall = action.tool === "block" ? level.figures.grid.beside(at, action.key) : "";
  const spent = [...from.spent.split(" "), `${action.tool}${wall}`].sort().join(" ");
  return { position, moves, spent, actions: actionsWith(position.tools), via };
}

/**
 * Searches for a shortest route with no wound, using any of the position's tools. `budget` is the
 * most positions to expand. It counts positions rather than time, so that the result is the same on
 * every machine.
 */
export function findUnhurtRoute(
  figures: DelveFigures,
  start: DelvePosition,
  budget: number,
): RouteResult {
  const estimate = estimateFor(figures, start.level);
  const visited = new Set<string>();
  // A bucket queue, indexed by moves made plus the estimate. The newest node in a bucket is nearest
  // to the exit, so it is taken first.
  const waiting: Node[][] = [];
  const least = estimate(start.at, start.tools);
  waiting[least] = [{ position: start, moves: 0, spent: "", actions: actionsWith(start.tools) }];

  for (let total = least; total < waiting.length; total++) {
    for (let node = waiting[total]?.pop(); node; node = waiting[total].pop()) {
      if (node.position.at === start.level.exit) return routeTo(node);
      const name = encodePosition(node.position) + node.spent;
      if (visited.has(name)) continue;
      if (visited.add(name).size > budget) return "unknown";
      for (const action of node.actions) {
        const turn = takeTurn(figures, node.position, action);
        if (typeof turn === "string" || turn.attackers.length > 0) continue;
        const bucket = node.moves + 1 + estimate(turn.at, turn.tools);
        (waiting[bucket] ??= []).push(nodeAfter(node, action, turn));
      }
    }
  }
  return "none";
}
