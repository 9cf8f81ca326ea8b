/**
 * Finds a shortest route to a delve level's exit with no wound, by A* search. Dealing uses the
 * result to accept a level and set its par, so the search is frozen with the rules.
 */
import { encodePosition } from "../../levels/level.ts";
import { type Action, actionsWith } from "../rules/actions.ts";
import { type DelvePosition, type Effect, effectOf } from "../rules/effects.ts";
import type { DelveFigures } from "../rules/figures.ts";
import { completeTurn, toolsAfter } from "../rules/turn.ts";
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
  readonly via?: Edge;
}

/** An action that can be taken from a node. */
interface Edge {
  readonly from: Node;
  readonly action: Action;
  readonly effect: Effect;
}

function routeTo(last: Node): Action[] {
  const actions: Action[] = [];
  for (let node = last; node.via; node = node.via.from) actions.push(node.via.action);
  return actions.reverse();
}

/** Returns the node that an edge leads to, unless the player is wounded on the way. */
function nodeAfter(via: Edge): Node | undefined {
  const { from, action, effect } = via;
  const position = completeTurn(from.position, action, effect);
  if (position.attackers.length > 0) return undefined;
  const moves = from.moves + 1;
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
  // A bucket queue, indexed by moves made plus the estimate. The newest edge in a bucket is nearest
  // to the exit, so it is taken first. Most edges are never taken, so the monsters' reply is played
  // only when one is.
  const waiting: Edge[][] = [];

  function expand(from: Node): void {
    for (const action of from.actions) {
      const effect = effectOf(figures, from.position, action);
      if (typeof effect === "string") continue;
      const bucket = from.moves + 1 + estimate(effect.at, toolsAfter(from.position, action));
      (waiting[bucket] ??= []).push({ from, action, effect });
    }
  }

  if (start.at === start.level.exit) return [];
  visited.add(encodePosition(start));
  expand({ position: start, moves: 0, spent: "", actions: actionsWith(start.tools) });
  for (let total = 0; total < waiting.length; total++) {
    for (let edge = waiting[total]?.pop(); edge; edge = waiting[total].pop()) {
      const node = nodeAfter(edge);
      if (!node) continue;
      if (node.position.at === start.level.exit) return routeTo(node);
      const name = encodePosition(node.position) + node.spent;
      if (visited.has(name)) continue;
      if (visited.add(name).size > budget) return "unknown";
      expand(node);
    }
  }
  return "none";
}
