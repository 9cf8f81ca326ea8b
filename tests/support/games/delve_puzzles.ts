/** Puts the delve's puzzles to the checker, and answers them as it would. */
import assert from "node:assert/strict";
import { DELVE_1 } from "../../../engine/amulet/delve/rules/figures.ts";
import { BANK_1 } from "../../../engine/amulet/puzzles/bank_1.ts";
import { delvePuzzles } from "../../../engine/amulet/puzzles/kind.ts";
import { Bank } from "../../../engine/puzzles/bank.ts";
import { worldOf } from "../checkers/delve_checker.ts";
import { explore, gradeOf, themesOf } from "../checkers/delve_puzzle_checker.ts";

export const KIND = delvePuzzles(DELVE_1, new Bank("amulet", BANK_1));

/** The next move of a winning line in a view, or a move that misses, if one is legal. */
export function moveIn(view, isRight = true) {
  const right = explore(worldOf(view), view.movesLeft).ways.map(([move]) => move);
  return view.legal.find((move) => right.includes(move) === isRight) ?? right[0];
}

/**
 * Checks a puzzle's grade and themes, and the verdict on every legal move from every position on a
 * winning line. Gives the number of verdicts.
 */
export function checkPuzzle(puzzle, orientation) {
  const where = `${puzzle.id}, turned ${orientation}`;
  const opening = KIND.view({ puzzle, orientation, moves: [] }, false);
  const [start, allowed] = [worldOf(opening), opening.movesLeft];
  const found = explore(start, allowed);
  assert.ok(allowed >= 2 && allowed <= 9, where);
  assert.equal(new Set(found.ways.map(([first]) => first)).size, 1, where);
  assert.ok(found.ways.every((way) => way.length === allowed), where);
  assert.equal(puzzle.grade, gradeOf(start, found), where);
  assert.deepEqual(puzzle.themes.toSorted(), themesOf(start, found), where);

  function checkFrom(moves) {
    const attempt = { puzzle, orientation, moves };
    return KIND.view(attempt, false).legal.reduce((verdicts, move) => {
      const played = [...moves, move];
      const isOnAWay = found.ways.some((way) => played.every((each, at) => each === way[at]));
      const expected = isOnAWay && (played.length === allowed || null);
      assert.equal(KIND.judge(attempt, move).right, expected, `${where}: ${played}`);
      return verdicts + 1 + (expected === null ? checkFrom(played) : 0);
    }, 0);
  }
  return checkFrom([]);
}
