/** Finds the cells along a hint's route, so that the board can mark them. */
import type { DescentFigures } from "../../../engine/amulet/descent/rules/figures.ts";
import { takeTurn } from "../../../engine/amulet/descent/rules/turn.ts";
import { readView } from "../../../engine/amulet/levels/view.ts";
import type { DescentView } from "../../../engine/amulet/descent/rules/view.ts";
import type { Direction } from "../../../engine/grid.ts";

export interface Route {
  readonly keys: readonly Direction[];
  /** The cell that each key steps onto or strikes. */
  readonly cells: readonly number[];
}

const NO_ROUTE: Route = { keys: [], cells: [] };

/** Plays the hinted keys to find their cells. The route is empty unless the view has a hint. */
export function hintedRoute(figures: DescentFigures, view: DescentView): Route {
  const keys = view.route;
  if (!keys) return NO_ROUTE;
  const { level, position } = readView(figures, view);
  let latest = position;
  const cells = keys.map((key) => {
    const cell = figures.grid.beside(latest.at, key)!;
    latest = takeTurn(level, latest, key)!;
    return cell;
  });
  return { keys, cells };
}
