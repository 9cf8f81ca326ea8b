/** Deals a floor from the seed and the floor's number. */
import type { Chance, Rng } from "../../rng.ts";
import { EMPTY, HIDDEN, makeCells, REVEALED } from "./cells.ts";
import { makeFair } from "./fair.ts";
import type { Figures, FloorState } from "./state.ts";

/** If `makeFair` gives up, the floor is dealt again, up to this many times. */
const MAX_DEALS = 20;

/** Places the floor's tiles at random outside `opening`, the 3 x 3 cells around the start. */
function scatter(
  { grid, tiles }: Figures,
  floor: number,
  opening: readonly number[],
  rng: Rng,
): string[] {
  const glyphs = grid.cells.map(() => EMPTY);
  const free = rng.shuffle(grid.cells.filter((cell) => !opening.includes(cell)));
  for (const tile of tiles) {
    for (const cell of free.splice(0, tile.countOn(floor))) glyphs[cell] = tile.glyph;
  }
  return glyphs;
}

export function dealFloor(figures: Figures, chance: Chance, floor: number): FloorState {
  const { grid, fair } = figures;
  const rng = chance(`floor ${floor}`);
  const at = rng.int(1, grid.height - 2) * grid.width + rng.int(1, grid.width - 2);
  const opening = [at, ...grid.neighbours[at]];
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    const scattered = scatter(figures, floor, opening, rng);
    const glyphs = fair ? makeFair(grid, fair.share, scattered, opening, rng) : scattered;
    if (!glyphs) continue;
    const board = makeCells(glyphs, (cell) => opening.includes(cell) ? REVEALED : HIDDEN);
    return { board, at, floor, dealt: floor, foes: {}, last: null };
  }
  throw new Error(`Floor ${floor} could not be made fair.`);
}
