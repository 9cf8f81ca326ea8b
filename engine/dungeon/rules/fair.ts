/** Rearranges a randomly dealt floor until a careful player can finish it without a guess. */
import type { Grid } from "../../grid.ts";
import type { Rng } from "../../rng.ts";
import { EMPTY, MONSTER, STAIRS } from "./cells.ts";
import { CarefulPlayer } from "../solver/careful_player.ts";

/**
 * The work is limited by counts rather than by time, so that a seed always deals the same floor.
 */
const MAX_WALKS = 200;
const MAX_REPAIRS_PER_WALK = 40;

/**
 * Picks a tile that has stopped the simulated player. The first choice is a monster in reach that
 * they cannot locate. The second is a monster or staircase that blocks off unreached tiles.
 */
function findObstacle(
  grid: Grid,
  glyphs: readonly string[],
  player: CarefulPlayer,
  rng: Rng,
): number | undefined {
  const near = grid.cells.filter((cell) =>
    (glyphs[cell] === MONSTER || glyphs[cell] === STAIRS) && player.isInReach(cell)
  );
  const unplaced = near.filter((cell) => glyphs[cell] === MONSTER && player.isUndecided(cell));
  if (unplaced.length > 0) return rng.pick(unplaced);
  const walls = near.filter((cell) =>
    grid.neighbours[cell].some((other) => glyphs[other] !== MONSTER && !player.isReached(other))
  );
  return walls.length > 0 ? rng.pick(walls) : undefined;
}

/**
 * Makes `glyphs` fair in place, so that reasoning reaches every item and staircase, and `share` of
 * the monster-free tiles. Returns the glyphs, or undefined after `MAX_WALKS` walks.
 *
 * Tiles are only swapped, so the number of each kind is unchanged. An obstacle moves to an empty
 * tile anywhere on the floor, because moving it only to unexplored tiles would pile monsters up in
 * the far corners.
 */
export function makeFair(
  grid: Grid,
  share: number,
  glyphs: string[],
  opening: readonly number[],
  rng: Rng,
): string[] | undefined {
  const goal = Math.ceil(share * glyphs.filter((glyph) => glyph !== MONSTER).length);
  const outside = grid.cells.filter((cell) => !opening.includes(cell));
  const empties = (): number[] => outside.filter((cell) => glyphs[cell] === EMPTY);

  for (let walks = 0; walks < MAX_WALKS; walks++) {
    const player = new CarefulPlayer(grid, glyphs, opening);
    player.advance();
    let proved = player.reached >= goal;
    for (let repairs = 0; player.reached < goal && repairs < MAX_REPAIRS_PER_WALK; repairs++) {
      const obstacle = findObstacle(grid, glyphs, player, rng);
      if (obstacle === undefined) break;
      player.swap(obstacle, rng.pick(empties()));
      player.advance();
    }
    if (!proved) continue;

    // Move unreached items and stairs into the reached area. A taken item leaves an ordinary
    // number, so the floor stays fair. Stairs block walking, so moving them needs another walk.
    for (const cell of outside) {
      if (glyphs[cell] === EMPTY || glyphs[cell] === MONSTER || player.isReached(cell)) continue;
      if (glyphs[cell] === STAIRS) proved = false;
      glyphs[rng.pick(empties().filter((other) => player.isReached(other)))] = glyphs[cell];
      glyphs[cell] = EMPTY;
    }
    if (proved) return glyphs;
  }
  return undefined;
}
