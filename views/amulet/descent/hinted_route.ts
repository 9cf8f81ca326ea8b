/** The whole of the way whose first move a hint gave. */
import QuickLRU from "quick-lru";
import type { DescentFigures } from "../../../engine/amulet/descent/figures.ts";
import { COACH_STATES } from "../../../engine/amulet/descent/hint.ts";
import { findWay } from "../../../engine/amulet/descent/solver.ts";
import { takeTurn } from "../../../engine/amulet/descent/turn.ts";
import { type DescentView, readView } from "../../../engine/amulet/descent/view.ts";
import type { Direction } from "../../../engine/grid.ts";

export interface Route {
  readonly keys: readonly Direction[];
  /** The cell that each key steps onto or strikes. */
  readonly cells: readonly number[];
}

const NO_ROUTE: Route = { keys: [], cells: [] };

/** A hinted position is drawn again at every reload and for every watcher, and the search is slow. */
const FOUND = new QuickLRU<string, Route>({ maxSize: 500 });

function search(figures: DescentFigures, view: DescentView): Route {
  const { level, position } = readView(figures, view);
  const keys = findWay(level, position, COACH_STATES);
  if (typeof keys === "string") return NO_ROUTE;
  let latest = position;
  const cells = keys.map((key) => {
    const cell = figures.grid.beside(latest.at, key)!;
    latest = takeTurn(level, latest, key)!;
    return cell;
  });
  return { keys, cells };
}

/** It is empty unless the view has a hint. */
export function hintedRoute(figures: DescentFigures, view: DescentView): Route {
  if (!view.hint) return NO_ROUTE;
  const name = JSON.stringify([view.ground, view.x, view.y, view.monsters]);
  const route = FOUND.get(name) ?? search(figures, view);
  FOUND.set(name, route);
  return route;
}
