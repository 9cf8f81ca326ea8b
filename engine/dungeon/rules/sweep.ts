/**
 * The `sweep` move, which reveals or flags the hidden tiles around one number when that number
 * alone decides them. It uses only the player's view, and trusts the player's flags.
 */
import { Grid } from "../../grid.ts";
import { counted } from "../../text.ts";
import { actOnEach, flag } from "./aids.ts";
import { coverAt, DOOM_CAP, HIDDEN, MONSTER } from "./cells.ts";
import { obstacleTo } from "./choose_refusal.ts";
import type { Refusal, REFUSALS } from "./refusals.ts";
import type { Sight } from "../solver/position.ts";
import type { PendingMove } from "./state.ts";
import { viewDungeon } from "./view.ts";

/**
 * Characters are compared by their codes for speed, since drawing a floor plans a sweep of every
 * cell.
 */
const ZERO = "0".charCodeAt(0);
const EIGHT = "8".charCodeAt(0);
const UNMARKED = "?".charCodeAt(0);
const FLAG = "F".charCodeAt(0);
const SEEN_MONSTER = MONSTER.charCodeAt(0);

/** What sweeping a cell would do, or the refusal that says why it would do nothing. */
type Plan = "reveal" | "flag" | keyof typeof REFUSALS;

function isDigit(code: number): boolean {
  return code >= ZERO && code <= EIGHT;
}

/**
 * Returns an array with 1 for each cell that the player can walk onto or up to, and 0 elsewhere.
 */
function floodFrom({ sides }: Grid, shown: string, start: number): number[] {
  const reached = new Array<number>(shown.length).fill(0);
  const frontier = [start];
  while (frontier.length > 0) {
    for (const cell of sides[frontier.pop()!]) {
      if (reached[cell]) continue;
      reached[cell] = 1;
      if (isDigit(shown.charCodeAt(cell))) frontier.push(cell);
    }
  }
  return reached;
}

/**
 * Returns a function that plans a sweep of any cell in this view. The cells in reach are computed
 * at most once.
 */
export function sweepPlannerOf(view: Sight, grid: Grid): (cell: number) => Plan {
  const { neighbours } = grid;
  const shown = view.rows.join("");
  const player = grid.cellOf(view);
  let reached: number[] | undefined;

  return (cell) => {
    const code = cell === player ? ZERO + view.here : shown.charCodeAt(cell);
    if (!isDigit(code)) return "not-a-number";
    const number = code - ZERO;
    let unmarked = 0;
    let marked = 0;
    for (const near of neighbours[cell]) {
      const other = shown.charCodeAt(near);
      if (other === UNMARKED) unmarked++;
      else if (other === FLAG || other === SEEN_MONSTER) marked++;
    }
    if (unmarked === 0) return "swept";
    // This holds for doom's "3 or more" too: with only three places, all three are monsters.
    if (marked + unmarked === number) return "flag";
    if (view.doom && number === DOOM_CAP) return "three-or-more";
    if (marked !== number) return marked < number ? "too-few-flags" : "too-many-flags";

    reached ??= floodFrom(grid, shown, player);
    for (const near of neighbours[cell]) {
      if (reached[near] && shown.charCodeAt(near) === UNMARKED) return "reveal";
    }
    return "out-of-reach";
  };
}

/**
 * Returns the cells on which `sweep` would do something, which may include the player's own cell.
 */
export function sweepableCells(view: Sight): Set<number> {
  const grid = Grid.under(view);
  const planAt = sweepPlannerOf(view, grid);
  const cells = new Set<number>();
  for (let cell = 0; cell < grid.cells.length; cell++) {
    const plan = planAt(cell);
    if (plan === "reveal" || plan === "flag") cells.add(cell);
  }
  return cells;
}

export function sweep(pending: PendingMove, cell: number): Refusal | undefined {
  const { figures, state, messages } = pending;
  const { grid } = figures;
  const plan = sweepPlannerOf(viewDungeon(figures, state), grid)(cell);
  const isTarget = (other: number): boolean =>
    coverAt(state.board, other) === HIDDEN && grid.neighbours[cell].includes(other);

  if (plan === "reveal") {
    actOnEach(pending, isTarget);
  } else if (plan === "flag") {
    const targets = grid.neighbours[cell].filter(isTarget);
    for (const target of targets) flag(pending, target);
    messages.push(`You flag ${counted(targets.length, "tile")} round ${grid.nameOf(cell)}.`);
  } else {
    return plan === "out-of-reach" ? obstacleTo(pending, isTarget) ?? plan : plan;
  }
}
