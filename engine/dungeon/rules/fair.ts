/** Repairs a classic floor until a careful player can finish it without a guess. */
import type { Grid } from "../../grid.ts";
import type { Rng } from "../../rng.ts";
import { EMPTY, MONSTER, STAIRS } from "./cells.ts";
import { CarefulPlayer } from "../solver/careful_player.ts";

/** Bounds on the work, by count and never by time, so that a seed fixes the floor. */
const MAX_WALKS = 200;
const MAX_REPAIRS_PER_WALK = 40;

/**
 * A tile that holds the walker up: a monster they cannot place, beside ground they have walked;
 * failing that, a monster or staircase that walls off ground they have not.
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
 * Makes `glyphs` fair by exchanging tiles, so every count stays as it was. An obstacle goes to an
 * empty tile anywhere on the floor: sending it only ahead of the walker would heap monsters in the
 * far corners. Gives up, with `undefined`, at the bound.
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

    // A taken item is a number like any other, so moving one keeps the proof. Stairs block the way.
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
