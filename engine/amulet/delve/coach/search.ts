/**
 * The search behind the delve's hints and reviews. No rule depends on it, so it is free to improve.
 */
import { finish, type Steps } from "../../../steps.ts";
import type { DelvePosition } from "../rules/effects.ts";
import type { DelveFigures } from "../rules/figures.ts";
import { findUnhurtRoute, type RouteResult } from "../solver/unhurt_route.ts";

/** The most positions to expand with all the tools at once. */
const SEARCH_LIMIT = 1_500;

/**
 * Finds a route with no wound. It is a shortest one if the search can afford every tool at once.
 * Otherwise it tries each tool alone, newest first, with the limit that dealing used. So it always
 * finds a route from the start of a level.
 */
export function* searchInSteps(
  figures: DelveFigures,
  position: DelvePosition,
): Steps<{ readonly route: RouteResult; readonly isShortest: boolean }> {
  yield;
  const best = findUnhurtRoute(figures, position, SEARCH_LIMIT);
  if (best !== "unknown" || position.tools.length < 2) return { route: best, isShortest: true };
  for (const tool of position.tools.toReversed()) {
    yield;
    const route = findUnhurtRoute(figures, { ...position, tools: [tool] }, figures.provingStates);
    if (typeof route !== "string") return { route, isShortest: false };
  }
  return { route: "unknown", isShortest: false };
}

/** Makes the same search without pausing. */
export function adviseRoute(figures: DelveFigures, position: DelvePosition): RouteResult {
  return finish(searchInSteps(figures, position)).route;
}
