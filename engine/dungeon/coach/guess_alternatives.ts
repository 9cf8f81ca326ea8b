/**
 * Finds what a player could do instead of guessing, such as taking an item to reach a safe tile.
 * Hints and reviews both use it. It reads only the player's view.
 */
import { listed, percent } from "../../text.ts";
import { DOOM_CAP, MONSTER, STAIRS } from "../rules/cells.ts";
import { type ClearingRoute, clearingRoutesOf } from "../rules/clearing_routes.ts";
import { Budget } from "../solver/budget.ts";
import { countPlacings } from "../solver/count.ts";
import { settleObvious } from "../solver/obvious.ts";
import { isHiddenGlyph, type Position, positionOf } from "../solver/position.ts";
import type { FloorPlan } from "../rules/state.ts";
import { tileOf } from "../rules/tiles.ts";
import type { DungeonView } from "../rules/view.ts";

/** Chances closer than this differ only by rounding. */
export const EPSILON = 1e-9;

/**
 * The budget for checking whether covered numbers are informative. Once it runs out, all are
 * assumed to be.
 */
const INFORMATION_STEPS = 20_000;

/**
 * What an alternative achieves: reaching a tile that is certainly `safe`, reaching the `stairs`,
 * uncovering an informative `number`, gaining `health`, taking `loot`, or reaching a safer `guess`.
 */
export type Aim = "safe" | "stairs" | "number" | "health" | "loot" | "guess";

/** An aim, and whether the route to it must be free or may cost hp in fights. */
export type Preference = readonly [aim: Aim, means: "free" | "fight"];

/** A clearing route (items to take and monsters to slay), and what the route achieves. */
export interface GuessAlternative extends Pick<ClearingRoute, "steps" | "cost"> {
  readonly aim: Aim;
  /** The goal: a hidden tile, the stairs, or the last of `steps`. */
  readonly cell: number;
  /** The probability of an ambush at the goal. */
  readonly risk: number;
}

/**
 * Returns a test of whether the number on `source` would be informative once the `gone` cells are
 * cleared. A number is informative if it has at least two possible values.
 */
function informativenessTest(
  { grid, shown, hidden, monsters, clues }: Position,
  doom: boolean,
): (source: number, gone: readonly number[]) => boolean {
  const settled = new Map<number, number>();
  const open = settleObvious(clues, settled);
  for (const found of settled.values()) monsters -= found;
  const totals = { cells: hidden.length - settled.size, monsters };
  const budget = new Budget(INFORMATION_STEPS);

  return (source, gone) => {
    const around = grid.neighbours[source].filter((cell) => !gone.includes(cell));
    const cells = around.filter((cell) => isHiddenGlyph(shown[cell]) && !settled.has(cell));
    const known = around.filter((cell) => shown[cell] === MONSTER || settled.get(cell)).length;
    const most = doom ? Math.min(cells.length, DOOM_CAP - known) : cells.length;
    if (most <= 0) return false;
    let readings = 0;
    for (let min = 0; min <= most && readings < 2; min++) {
      const reading = { source, cells, min, max: min === most ? cells.length : min };
      const count = countPlacings([...open, reading], totals, budget);
      if (!count) return true;
      // If no placing fits this value, every probability is 0 / 0.
      if (!Number.isNaN(count.risks.get(cells[0]))) readings++;
    }
    return readings > 1;
  };
}

/**
 * Returns the cheapest alternative for the first of `preferences` that has any. `risks` come from
 * `solve`. Another guess counts only if its risk is lower than `toBeat`.
 */
export function findGuessAlternative(
  plan: FloorPlan,
  view: DungeonView,
  risks: ReadonlyMap<number, number>,
  toBeat: number,
  preferences: readonly Preference[],
): GuessAlternative | undefined {
  const position = positionOf(view);
  const { grid, shown } = position;
  const isInformative = informativenessTest(position, view.doom);
  const riskAt = (cell: number): number => risks.get(cell) ?? Infinity;
  const routes = clearingRoutesOf(plan, view);

  function uncoversInformation({ steps }: ClearingRoute, last: number): boolean {
    const capped = view.doom && shown[last] === MONSTER
      ? grid.neighbours[last].filter((cell) =>
        shown[cell] === `${DOOM_CAP}` || steps.includes(cell)
      )
      : [];
    return [last, ...capped].some((source) => isInformative(source, steps));
  }

  function endOf(route: ClearingRoute, aim: Aim, lowest: number): number | undefined {
    const { steps, reach, hp } = route;
    if (aim === "safe") return reach.find((cell) => riskAt(cell) === 0);
    if (aim === "stairs") return reach.find((cell) => shown[cell] === STAIRS);
    if (aim === "guess") {
      return reach.find((cell) => riskAt(cell) < Math.min(toBeat - EPSILON, lowest + EPSILON));
    }
    const last = steps.at(-1);
    if (last === undefined) return undefined;
    if (aim === "number") return uncoversInformation(route, last) ? last : undefined;
    const isOfUse = aim === "health" ? hp > view.hp : tileOf(plan, shown[last])?.item === "taken";
    return isOfUse ? last : undefined;
  }

  for (const [aim, means] of preferences) {
    const allowed = routes.filter(({ cost }) => means === "fight" || cost === 0);
    const lowest = aim === "guess"
      ? Math.min(...allowed.map(({ reach }) => Math.min(...reach.map(riskAt))))
      : 0;
    for (const route of allowed) {
      const cell = endOf(route, aim, lowest);
      if (cell === undefined) continue;
      return { aim, cell, risk: risks.get(cell) ?? 0, steps: route.steps, cost: route.cost };
    }
  }
  return undefined;
}

/** Names a revealed tile, such as `potion` or `monster of strength 3`. */
export function nameTile(plan: FloorPlan, view: DungeonView, cell: number): string {
  const foe = view.foes.find((foe) => plan.grid.cellOf(foe) === cell);
  const { name } = tileOf(plan, view.rows.join("")[cell])!;
  return foe ? `${name} of strength ${foe.strength}` : name;
}

/**
 * Returns a clause such as `you could have taken the potion at 1,2, to uncover a number before any
 * guess`.
 */
export function describeGuessAlternative(
  plan: FloorPlan,
  view: DungeonView,
  way: GuessAlternative,
): string {
  const { aim, steps, cost, risk } = way;
  const end = plan.grid.nameOf(way.cell);
  if (steps.length === 0) {
    if (aim === "stairs") return `you could have taken the staircase at ${end}`;
    return `${end} was ${aim === "safe" ? "certainly safe" : `only ${percent(risk)}`}`;
  }
  const deeds = steps.map((cell) =>
    `${view.rows.join("")[cell] === MONSTER ? "slain" : "taken"} the ${
      nameTile(plan, view, cell)
    } at ${plan.grid.nameOf(cell)}`
  );
  const purposes: Record<Aim, string> = {
    safe: `to reach ${end}, which was certainly safe`,
    stairs: `to reach the staircase at ${end}`,
    number: "to uncover a number before any guess",
    health: "to gain hp before any guess",
    loot: "before any guess",
    guess: `to reach ${end}, which was only ${percent(risk)}`,
  };
  return `${cost > 0 ? `at ${view.hp} hp ` : ""}you could have ${listed(deeds)}, ${purposes[aim]}`;
}
