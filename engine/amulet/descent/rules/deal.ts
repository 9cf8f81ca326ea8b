/**
 * Deals a level by rejection sampling. A random level is kept if all its floor is connected,
 * walking straight to the exit gets the player hurt, and the solver finds a route with no wound.
 */
import type { Chance, Rng } from "../../../rng.ts";
import type { Glyph } from "../../levels/kinds.ts";
import type { DescentFigures } from "./figures.ts";
import {
  AMULET,
  FLOOR,
  type Level,
  levelOf,
  newMonster,
  type Position,
  STAIRS,
  stepsToExit,
  WALL,
} from "../../levels/level.ts";
import { findUnhurtRoute, straightKey } from "../solver/unhurt_route.ts";
import { takeTurn } from "./turn.ts";

/**
 * More than one try in five is kept at every depth, so the chance that all tries fail is under
 * 10^-90.
 */
const MAX_TRIES = 1_000;

/** A level with its starting position. */
export interface Dealt {
  readonly level: Level;
  readonly start: Position;
  /** The fewest moves that reach the exit without a wound. */
  readonly par: number;
}

function randomLevel(figures: DescentFigures, depth: number, rng: Rng): Omit<Dealt, "par"> {
  const { grid, levels, mostWalls, firstMonsterColumn } = figures;
  const cellIn = (x: number): number => grid.cellOf({ x, y: rng.int(0, grid.height - 1) });
  const ground = grid.cells.map((): string => FLOOR);
  const at = cellIn(0);
  ground[cellIn(grid.width - 1)] = depth === levels.length ? AMULET : STAIRS;
  for (let wall = 0; wall < mostWalls; wall++) ground[cellIn(rng.int(1, grid.width - 2))] = WALL;

  const free = grid.cells.filter((cell) =>
    ground[cell] === FLOOR && cell % grid.width >= firstMonsterColumn
  );
  const monsters = [...levels[depth - 1]].map((glyph) =>
    newMonster(figures, glyph as Glyph, free.splice(rng.int(0, free.length - 1), 1)[0])
  );
  return { level: levelOf(figures, ground.join("")), start: { at, monsters } };
}

/**
 * Returns whether a player who always heads straight for the exit is wounded. The loop ends because
 * every move either hits a monster or steps nearer to the exit.
 */
function hurtsDirectWalker(level: Level, steps: readonly number[], start: Position): boolean {
  for (let position = start; position.at !== level.exit;) {
    const turn = takeTurn(level, position, straightKey(level, steps, position.at))!;
    if (turn.attackers.length > 0) return true;
    position = turn;
  }
  return false;
}

/** Deals the level at `depth`, which counts from 1. */
export function dealLevel(figures: DescentFigures, chance: Chance, depth: number): Dealt {
  const rng = chance(`level ${depth}`);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { level, start } = randomLevel(figures, depth, rng);
    const steps = stepsToExit(level);
    const isConnected = steps.every((count, cell) =>
      count < Infinity || level.ground[cell] === WALL
    );
    if (!isConnected || !hurtsDirectWalker(level, steps, start)) continue;
    const way = findUnhurtRoute(level, start, figures.provingStates);
    if (typeof way !== "string") return { level, start, par: way.length };
  }
  throw new Error(`Level ${depth} could not be dealt.`);
}
