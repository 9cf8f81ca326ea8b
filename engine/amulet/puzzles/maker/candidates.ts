/** Scatters random levels, and finds positions on them that make good puzzles. */
import type { Rng } from "../../../rng.ts";
import { actionsWith, TOOLS } from "../../delve/rules/actions.ts";
import { type DelvePosition, isConnected } from "../../delve/rules/effects.ts";
import type { DelveFigures } from "../../delve/rules/figures.ts";
import { takeTurn } from "../../delve/rules/turn.ts";
import { type Estimate, estimateFor } from "../../delve/solver/estimates.ts";
import { CHASM, distance, FLOOR, type Level, levelOf, STAIRS, WALL } from "../../levels/level.ts";
import { pressOn } from "../explain.ts";
import { movesAllowed, readPosition, type Tactic } from "../tactic.ts";
import { gradeOf, toolsNeeded } from "./grade.ts";
import { survey } from "./survey.ts";

const [FEWEST_MOVES, MOST_MOVES] = [2, 9];

/** The monsters to draw from. A kind that is listed more often comes up more often. */
const MONSTERS = [..."rrroooddkkG"];

/** A level with its table of distances, which is slow to make and so serves many positions. */
export interface Terrain {
  readonly level: Level;
  readonly estimate: Estimate;
}

export interface Candidate extends Tactic {
  readonly grade: number;
}

/** Returns ground for a puzzle of about this grade. Short puzzles have their stairs nearer the middle. */
export function randomTerrain(figures: DelveFigures, grade: number, rng: Rng): Terrain {
  const { grid, mostWalls, mostChasms } = figures;
  for (;;) {
    const ground = grid.cells.map((): string => FLOOR);
    for (const tile of WALL.repeat(mostWalls) + CHASM.repeat(mostChasms)) {
      ground[grid.cellOf({ x: rng.int(0, grid.width - 1), y: rng.int(1, grid.height - 2) })] = tile;
    }
    const y = rng.int(0, 1) + (grade <= 5 ? 1 : 0);
    ground[grid.cellOf({ x: rng.int(0, grid.width - 1), y })] = STAIRS;
    const level = levelOf(figures, ground.join(""));
    if (isConnected(level)) return { level, estimate: estimateFor(figures, level) };
  }
}

/** Places the player, and monsters near their path. A higher grade has more of everything. */
function randomStart(
  figures: DelveFigures,
  { level, estimate }: Terrain,
  grade: number,
  rng: Rng,
): DelvePosition | undefined {
  const { grid } = figures;
  const floor = grid.cells.filter((cell) => level.ground[cell] === FLOOR);
  const steps = rng.int(2, 3) + Math.floor(grade / 2.4);
  const starts = floor.filter((cell) => estimate(cell, []) === steps);
  if (starts.length === 0) return undefined;
  const at = rng.pick(starts);
  const near = floor.filter((cell) =>
    cell !== at && distance(grid, at, cell) + distance(grid, cell, level.exit) <= steps + 4
  );
  const drawn = [...level.ground].with(at, "@");
  for (let left = rng.int(2, 3) + Math.floor(grade / 3); left > 0; left--) {
    drawn[rng.pick(near)] = rng.pick(MONSTERS);
  }
  const held = rng.shuffle(TOOLS).slice(0, Math.floor((grade + rng.int(2, 6)) / 5));
  const tools = TOOLS.filter((tool) => held.includes(tool));
  return readPosition(figures, drawn.join(""), tools.slice(0, figures.pickLevels.length));
}

/** Returns a position with its shortest winning lines, if those are few and of a puzzle's length. */
function solve(
  figures: DelveFigures,
  estimate: Estimate,
  start: DelvePosition,
): Tactic | undefined {
  for (let moves = estimate(start.at, start.tools); moves <= MOST_MOVES; moves++) {
    const ways = survey(figures, estimate, start, moves)?.ways;
    if (!ways) return undefined;
    if (ways.length > 0) return moves >= FEWEST_MOVES ? { start, ways } : undefined;
  }
  return undefined;
}

function countUnhurtMoves(figures: DelveFigures, start: DelvePosition): number {
  return actionsWith(start.tools).map((action) => takeTurn(figures, start, action))
    .filter((turn) => typeof turn !== "string" && turn.attackers.length === 0).length;
}

/** Returns a graded puzzle made from a random position, if that position is worth solving. */
export function findCandidate(
  figures: DelveFigures,
  terrain: Terrain,
  aim: number,
  rng: Rng,
): Candidate | undefined {
  const { estimate } = terrain;
  const scattered = randomStart(figures, terrain, aim, rng);
  // With only one move that is not marked red, there would be nothing to work out.
  if (!scattered || countUnhurtMoves(figures, scattered) < 2) return undefined;
  const solved = solve(figures, estimate, scattered);
  if (!solved || solved.ways.some(([first]) => first !== solved.ways[0][0])) return undefined;
  if (scattered.tools.length > toolsNeeded(solved) + 1) return undefined;

  const [{ ways }, moves] = [solved, movesAllowed(solved)];
  const keepsWays = (other: DelvePosition): boolean =>
    survey(figures, estimate, other, moves)?.ways.join("|") === ways.join("|");
  // A monster plays no part if the winning lines are the same without it.
  let start = scattered;
  for (let count = Infinity; start.monsters.length < count;) {
    count = start.monsters.length;
    for (const monster of start.monsters) {
      const without = { ...start, monsters: start.monsters.filter((other) => other !== monster) };
      if (keepsWays(without)) start = without;
    }
  }
  if (start.monsters.length === 0) return undefined;
  // The board does not show which monster acts first, so a puzzle should not turn on that.
  if (!keepsWays({ ...start, monsters: start.monsters.toReversed() })) return undefined;

  const grade = gradeOf({ start, ways }, survey(figures, estimate, start, moves)!.falseTrail);
  const isSolvedBlindly = ways.some((way) => `${way}` === `${pressOn(figures, start)}`);
  if (grade > 1 && isSolvedBlindly) return undefined;
  return countUnhurtMoves(figures, start) >= (grade > 3 ? 3 : 2)
    ? { start, ways, grade }
    : undefined;
}
