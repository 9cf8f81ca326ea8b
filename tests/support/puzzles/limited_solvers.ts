/** Players of the dungeon's puzzles who can reason only so far, by the independent checker. */
import { chanceOf } from "../../../engine/rng.ts";
import { depthOf, readPuzzle, safeTiles } from "../checkers/dungeon_puzzle_checker.ts";
import { simulateSets } from "./simulation.ts";

/** The depths of proof that each solver can find. */
export const LIMITS = {
  "one number": [1],
  "two numbers": [1, 2],
  "three numbers or the count": [1, 2, 3, "count"],
};

/** Returns a solver's rating after ten sets. Past its limit, it guesses a tile beside a number. */
export function ratingOfSolver(edition, depths, seed) {
  const rng = chanceOf(seed)("guesses");
  return simulateSets(edition, 10, seed, (view) => {
    const puzzle = readPuzzle(view);
    const tile = rng.pick(depths.includes(depthOf(puzzle)) ? safeTiles(puzzle) : puzzle.edge);
    return `go ${tile.replace(",", " ")}`;
  }).progress.rating;
}
