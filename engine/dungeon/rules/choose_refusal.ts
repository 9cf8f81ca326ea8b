/**
 * Chooses the most helpful refusal for an aid that cannot be played, such as "a potion is in the
 * way". This file never decides whether a move is refused. It reads only what the player can see,
 * and computes no probabilities, since a refusal must be cheap.
 */
import { isNumber, MONSTER, STAIRS } from "./cells.ts";
import { clearingRoutesOf } from "./clearing_routes.ts";
import type { Refusal } from "./refusals.ts";
import { isOverflagged, positionOf, withinReach } from "../solver/position.ts";
import type { PendingMove } from "./state.ts";
import { tileOf } from "./tiles.ts";
import { viewDungeon } from "./view.ts";

type Wanted = (cell: number) => boolean;

/**
 * Returns a refusal that names the item or monster blocking the cheapest route to a wanted cell.
 * Returns undefined if the player could not clear any route.
 */
export function obstacleTo({ figures, state }: PendingMove, isWanted: Wanted): Refusal | undefined {
  const { grid } = figures;
  const wanted = grid.cells.filter(isWanted);
  if (wanted.length === 0) return undefined;
  const view = viewDungeon(figures, state);
  const shown = view.rows.join("");
  // A wanted number tile is reached by clearing any one of the cells that enclose it.
  const gates = wanted.filter((cell) => isNumber(state.board, cell))
    .flatMap((cell) => withinReach({ ...view, ...grid.pointOf(cell) }));
  const route = clearingRoutesOf(figures, view).find(({ steps, reach }) =>
    reach.some((cell) => wanted.includes(cell)) || steps.some((cell) => gates.includes(cell))
  );
  if (!route) return undefined;
  if (route.cost > 0) return route.cost < view.hp ? "foe-in-way" : "heal-first";
  return tileOf(figures, shown[route.steps[0]])?.item === "left" ? "potion-in-way" : "item-in-way";
}

/** Returns the refusal for `hint` when no hidden tile is in reach. */
export function whyNoHint(pending: PendingMove, isHidden: Wanted): Refusal {
  const view = viewDungeon(pending.figures, pending.state);
  const shown = view.rows.join("");
  const obstacle = obstacleTo(pending, isHidden);
  if (obstacle === "potion-in-way" || obstacle === "item-in-way") return obstacle;
  if (withinReach(view).some((cell) => shown[cell] === STAIRS)) return "only-stairs";
  return obstacle ?? obstacleTo(pending, (cell) => shown[cell] === STAIRS) ?? "no-hint";
}

/** Returns the refusal for `explore` when none of the cells that it would act on is in reach. */
export function whyNoExploring(pending: PendingMove, isWanted: Wanted): Refusal {
  const { figures, state } = pending;
  const view = viewDungeon(figures, state);
  const position = positionOf(view);
  const { grid, shown, clues } = position;
  const obstacle = obstacleTo(pending, isWanted);
  if (obstacle === "potion-in-way") return obstacle;
  if (isOverflagged(position)) return "overflagged";
  const isUnmarked = (cell: number): boolean => shown[cell] === "?";
  if (clues.some(({ cells, min }) => cells.length === min && cells.some(isUnmarked))) {
    return "flags-to-set";
  }

  const reach = withinReach(view);
  const covers = reach.filter((cell) => grid.neighbours[cell].some(isUnmarked));
  if (covers.some((cell) => tileOf(figures, shown[cell])?.item)) return "potion-hides";
  if (obstacle) return obstacle;
  const hasStairs = reach.some((cell) => shown[cell] === STAIRS);
  if (reach.some(isUnmarked)) {
    if (hasStairs) return "try-stairs";
    const canSlay = covers.some((cell) => shown[cell] === MONSTER && state.foes[cell] < view.hp);
    return canSlay ? "try-fight" : "explored";
  }
  if (hasStairs) return "only-stairs";
  return obstacleTo(pending, (cell) => isUnmarked(cell) || shown[cell] === STAIRS) ??
    (reach.some((cell) => shown[cell] === "F") ? "only-flags" : "walled-in");
}
