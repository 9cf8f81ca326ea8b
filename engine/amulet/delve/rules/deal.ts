/**
 * Deals a level by rejection sampling. A random level is kept if its floor is connected and the
 * solver proves the promise: that it cannot be crossed unhurt without a tool, and can with either
 * tool of the latest pair alone. Before the first pair, it only has to be crossable.
 */
import type { Chance, Rng } from "../../../rng.ts";
import type { Steps } from "../../../steps.ts";
import type { Glyph } from "../../levels/kinds.ts";
import {
  AMULET,
  CHASM,
  distance,
  FLOOR,
  levelOf,
  STAIRS,
  stepsToExit,
  WALL,
} from "../../levels/level.ts";
import { findUnhurtRoute } from "../solver/unhurt_route.ts";
import { type Tool, TOOLS } from "./actions.ts";
import { type DelvePosition, isConnected } from "./effects.ts";
import type { DelveFigures } from "./figures.ts";

/**
 * More than one try in 500 is kept at every depth and with every pair, so the chance that all tries
 * fail is under 10^-80.
 */
const MAX_TRIES = 100_000;

/** A level's starting position, with no tools. */
export interface Dealt {
  readonly start: DelvePosition;
  readonly par: number;
}

/** Returns the pair of tools that was offered last, on or before this level. Level 1 has none. */
export function latestPair({ pickLevels }: DelveFigures, chance: Chance, depth: number): Tool[] {
  const picks = pickLevels.filter((level) => level <= depth).length;
  return picks === 0 ? [] : chance("tools").shuffle(TOOLS).slice(2 * picks - 2, 2 * picks);
}

function randomStart(figures: DelveFigures, depth: number, rng: Rng): DelvePosition {
  const { grid, levels, kinds, mostWalls, mostChasms, headStart } = figures;
  const cellIn = (y: number): number => grid.cellOf({ x: rng.int(0, grid.width - 1), y });
  const ground = grid.cells.map((): string => FLOOR);
  const at = cellIn(grid.height - 1);
  ground[cellIn(0)] = depth === levels.length ? AMULET : STAIRS;
  for (const tile of WALL.repeat(mostWalls) + CHASM.repeat(mostChasms)) {
    ground[cellIn(rng.int(1, grid.height - 2))] = tile;
  }

  const free = grid.cells.filter((cell) =>
    ground[cell] === FLOOR && distance(grid, at, cell) >= headStart
  );
  const monsters = ([...levels[depth - 1]] as Glyph[]).map((glyph) => {
    const [cell] = free.splice(rng.int(0, free.length - 1), 1);
    return { glyph, cell, blows: kinds[glyph].blows, awake: true };
  });
  return { level: levelOf(figures, ground.join("")), at, monsters, tools: [] };
}

/** Returns a level's par if the solver proves the promise for it. */
function* provenPar(
  figures: DelveFigures,
  start: DelvePosition,
  pair: readonly Tool[],
): Steps<number | undefined> {
  yield;
  const withoutTools = findUnhurtRoute(figures, start, figures.provingStates);
  if (pair.length === 0) {
    // A first level that a plain walk crosses, with no blow and no detour, would teach nothing.
    const isTrivial = withoutTools.length === stepsToExit(start.level)[start.at];
    return typeof withoutTools === "string" || isTrivial ? undefined : withoutTools.length;
  }
  if (withoutTools !== "none") return undefined;

  let par = 0;
  for (const tool of pair) {
    yield;
    const route = findUnhurtRoute(figures, { ...start, tools: [tool] }, figures.provingStates);
    if (typeof route === "string") return undefined;
    par = Math.max(par, route.length);
  }
  return par;
}

/** Deals the level at `depth`, which counts from 1. It depends on the seed alone. */
export function* dealLevel(figures: DelveFigures, chance: Chance, depth: number): Steps<Dealt> {
  const [rng, pair] = [chance(`level ${depth}`), latestPair(figures, chance, depth)];
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const start = randomStart(figures, depth, rng);
    const par = isConnected(start.level) ? yield* provenPar(figures, start, pair) : undefined;
    if (par !== undefined) return { start, par };
  }
  throw new Error(`Level ${depth} could not be dealt.`);
}
