/**
 * Deals a vault in which reasoning alone reaches every chest, and needs the mode's number of
 * insights. An insight is a point where only two numbers read together allow progress.
 */
import type { Chance, Rng } from "../../../rng.ts";
import { type Cells, EMPTY, HIDDEN, makeCells, MONSTER, REVEALED } from "../../rules/cells.ts";
import { CHEST, CHESTS, type VaultFigures } from "./figures.ts";
import { simulateRobbery } from "../solver/careful_robber.ts";

/**
 * The work is limited by counts rather than by time, so that a seed always deals the same vault.
 * When a search is stuck, scattering the monsters again is quicker than going on.
 */
const TRIES_PER_SCATTER = 200;
const MAX_SCATTERS = 100;

function placeStart({ grid, startSquare }: VaultFigures, rng: Rng): number {
  const middleOf = (length: number): number =>
    Math.floor((length - startSquare) / 2) + rng.int(0, startSquare - 1);
  return grid.cellOf({ x: middleOf(grid.width), y: middleOf(grid.height) });
}

function placeChests({ grid, chestSquare }: VaultFigures, rng: Rng): number[] {
  const within = (first: number): number => first + rng.int(0, chestSquare - 1);
  return [0, grid.height - chestSquare].flatMap((top) =>
    [0, grid.width - chestSquare].map((left) => grid.cellOf({ x: within(left), y: within(top) }))
  );
}

/**
 * Returns the number of unreachable chests plus the number of missing insights. A valid vault has
 * 0.
 */
function shortfallOf(figures: VaultFigures, glyphs: readonly string[], at: number): number {
  const { chests, insights } = simulateRobbery(figures.grid, glyphs, at);
  return CHESTS - chests + Math.max(0, figures.insights - insights);
}

/**
 * Scatters the monsters over `free`, then hill-climbs: moves one monster at a time, and undoes any
 * move that raises the shortfall. Returns undefined after `TRIES_PER_SCATTER` tries.
 */
function search(
  figures: VaultFigures,
  at: number,
  chests: readonly number[],
  free: readonly number[],
  rng: Rng,
): string[] | undefined {
  const { grid, monsters } = figures;
  const glyphs = grid.cells.map((cell): string => chests.includes(cell) ? CHEST : EMPTY);
  // The first `monsters` cells of this list hold the monsters.
  const places = rng.shuffle(free);
  for (const cell of places.slice(0, monsters)) glyphs[cell] = MONSTER;
  function exchange(taken: number, vacant: number): void {
    [glyphs[places[taken]], glyphs[places[vacant]]] = [EMPTY, MONSTER];
    [places[taken], places[vacant]] = [places[vacant], places[taken]];
  }

  let shortfall = shortfallOf(figures, glyphs, at);
  for (let tries = 1; shortfall > 0 && tries < TRIES_PER_SCATTER; tries++) {
    const [taken, vacant] = [rng.int(0, monsters - 1), rng.int(monsters, places.length - 1)];
    exchange(taken, vacant);
    const after = shortfallOf(figures, glyphs, at);
    if (after <= shortfall) shortfall = after;
    else exchange(taken, vacant);
  }
  return shortfall === 0 ? glyphs : undefined;
}

/** Deals a vault in which only the chests and the player's own tile, a 0, are revealed. */
export function dealVault(figures: VaultFigures, chance: Chance): { board: Cells; at: number } {
  const { grid } = figures;
  // Each mode has a stream of its own, so that one seed deals three unrelated vaults.
  const rng = chance(`vault of ${figures.monsters}`);
  const at = placeStart(figures, rng);
  const chests = placeChests(figures, rng);
  const inSight = [at, ...chests];
  const free = grid.cells.filter((cell) =>
    !inSight.includes(cell) && !grid.neighbours[at].includes(cell)
  );
  for (let scatter = 0; scatter < MAX_SCATTERS; scatter++) {
    const glyphs = search(figures, at, chests, free, rng);
    if (!glyphs) continue;
    return { board: makeCells(glyphs, (cell) => inSight.includes(cell) ? REVEALED : HIDDEN), at };
  }
  throw new Error("No vault could be made to keep the promise.");
}
