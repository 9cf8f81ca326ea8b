/** The words of a dungeon puzzle's proof. */
import assert from "node:assert/strict";
import { readEntry } from "../../engine/dungeon/puzzles/entry.ts";
import { explain } from "../../engine/dungeon/puzzles/explain.ts";
import { DUNGEON_PUZZLES_1 } from "../../engine/dungeon/puzzles/kind.ts";
import { slidesOf } from "../../views/dungeon/puzzles/slides.ts";

const { bank } = DUNGEON_PUZZLES_1;

function slidesAt({ text }, cell) {
  const entry = readEntry(text);
  return slidesOf(entry, explain(entry, 0, cell));
}

Deno.test("a 1-1 in disguise takes two steps, and says where its marks are", () => {
  assert.deepEqual(
    slidesAt(bank.find("dungeon-3-62")).map(({ words, places }) => [words, places]),
    [[
      "This 1 needs 1 monster. That monster is on one of the two tiles marked A.",
      "The number is at 2,4, in the middle of the box. A: 1,3; 1,4.",
    ], [
      "This 2 has 1 monster showing, so it needs 1 more. It touches both A tiles, which hold 1 " +
      "between them. That is all it needs, so the ticked tile is safe.",
      "The number is at 2,3, in the middle of the box. No monster: 1,2.",
    ]],
  );
});

Deno.test("in every proof, the figures that a step speaks add up, and its letters are on the board", () => {
  const sum = (words, pattern) =>
    [...words.matchAll(pattern)].reduce((all, [, figure]) => all + Number(figure), 0);
  let sums = 0;
  for (const puzzle of bank.all) {
    for (
      const { words, marks } of readEntry(puzzle.text).safe.flatMap(({ cell }) =>
        slidesAt(puzzle, cell)
      )
    ) {
      assert.doesNotMatch(words, /undefined|NaN|-\d|\b0\b/, puzzle.id);
      const letters = new Set(marks.flatMap(({ letter }) => letter ?? []));
      assert.deepEqual(new Set(words.match(/\b[A-K]\b/g)), letters, `${puzzle.id}: ${words}`);
      const needs = /(?:needs|Now count\.) (\d+)/.exec(words)?.[1];
      if (!/That is all|That leaves/.test(words)) continue;
      const given = words.startsWith("Now count")
        ? sum(words, /(?:holds|holds at least|found) (\d)/g)
        : sum(
          words,
          /(?:touches|hold|hold at least|so at least|leaves exactly|leaves at most) (\d)/g,
        );
      assert.equal(given, Number(needs), `${puzzle.id}: ${words}`);
      sums++;
    }
  }
  assert.ok(sums > bank.all.length);
});
