/** Puts dungeon puzzles to the checker, and answers them as it would. */
import assert from "node:assert/strict";
import { DUNGEON_PUZZLES_1 as KIND } from "../../../engine/dungeon/puzzles/kind.ts";
import * as checker from "../checkers/dungeon_puzzle_checker.ts";

const moveTo = (tile) => `go ${tile.replace(",", " ")}`;

/** The move that solves the puzzle in a view, or one that misses it. */
export function answerTo(view, isRight = true) {
  const puzzle = checker.readPuzzle(view);
  const safe = checker.safeTiles(puzzle);
  return moveTo(puzzle.hidden.find((tile) => safe.includes(tile) === isRight));
}

/** Checks a puzzle's shape, band and themes. */
export function checkGrading(puzzle) {
  const attempt = { puzzle, orientation: 0, moves: [] };
  const [view, { id, grade, themes }] = [KIND.view(attempt, false), puzzle];
  const read = checker.readPuzzle(view);
  const [safe, depth] = [checker.safeTiles(read), checker.depthOf(read)];
  assert.match(view.rows.join("/"), /^[?E0-8]{1,7}(\/[?E0-8]{1,7}){0,6}$/, id);
  assert.ok(safe.length > 0 && safe.length * 4 <= read.edge.length, id);
  assert.ok(read.numbers.every(({ tiles, most }) => most < tiles.length), `${id} hides a monster`);
  assert.ok(checker.GRADES_OF_DEPTH[depth].includes(grade), `${id} has depth ${depth}`);
  assert.deepEqual(
    themes.toSorted(),
    checker.themesOf(read, depth, KIND.explain(attempt).proof),
    id,
  );
}

/**
 * Checks the verdict on every hidden tile of a puzzle as it is shown, and if `withReasons` is set the
 * reason for each. Gives the number of tiles.
 */
export function checkAnswers(puzzle, orientation, withReasons) {
  const attempt = { puzzle, orientation, moves: [] };
  const read = checker.readPuzzle(KIND.view(attempt, false));
  const safe = checker.safeTiles(read);
  for (const tile of read.hidden) {
    const [where, isSafe] = [
      `${puzzle.id}, turned ${orientation}, at ${tile}`,
      safe.includes(tile),
    ];
    assert.equal(KIND.judge(attempt, moveTo(tile)).right, isSafe, where);
    if (!withReasons) continue;
    const reason = KIND.explain({ ...attempt, moves: [moveTo(tile)] });
    const proved = checker.nameOf(reason.proved);
    assert.deepEqual(reason.safe.map(checker.nameOf).sort(), safe, where);
    assert.ok(isSafe ? proved === tile && !reason.placing : safe.includes(proved), where);
    assert.ok(isSafe || checker.isCounterexample(read, reason.placing, tile), where);
    assert.equal(checker.faultInProof(read, reason.proof, proved), undefined, where);
  }
  return read.hidden.length;
}
