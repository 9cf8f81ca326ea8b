/** Deals a floor from the seed and the floor's number. */
import type { Chance, Rng } from "../rng.ts";
import { EMPTY, HIDDEN, makeBoard, NEIGHBOURS, REVEALED } from "./board.ts";
import { makeFair } from "./fair.ts";
import { FLOOR } from "./rules.ts";
import type { DungeonState } from "./state.ts";
import { TILES } from "./tiles.ts";

/** A floor that repair gives up on is dealt afresh, this many times at the most. */
const MAX_DEALS = 20;

function scatter(floor: number, opening: readonly number[], rng: Rng): string[] {
  const glyphs = FLOOR.cells.map(() => EMPTY);
  const free = rng.shuffle(FLOOR.cells.filter((cell) => !opening.includes(cell)));
  for (const tile of TILES) {
    for (const cell of free.splice(0, tile.countOn(floor))) glyphs[cell] = tile.glyph;
  }
  return glyphs;
}

/** The part of the state that a new floor replaces. */
export function dealFloor(
  chance: Chance,
  floor: number,
  fair: boolean,
): Pick<DungeonState, "board" | "at" | "floor" | "dealt" | "foes" | "last"> {
  const rng = chance(`floor ${floor}`);
  const at = rng.int(1, FLOOR.height - 2) * FLOOR.width + rng.int(1, FLOOR.width - 2);
  const opening = [at, ...NEIGHBOURS[at]];
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    const scattered = scatter(floor, opening, rng);
    const glyphs = fair ? makeFair(scattered, opening, rng) : scattered;
    if (!glyphs) continue;
    const board = makeBoard(glyphs, (cell) => opening.includes(cell) ? REVEALED : HIDDEN);
    return { board, at, floor, dealt: floor, foes: {}, last: null };
  }
  throw new Error(`Floor ${floor} could not be made fair.`);
}
