/** The whole bank of dungeon puzzles, put to a checker that shares no code with its maker. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { BANK_1 } from "../../../../engine/dungeon/puzzles/bank_1.ts";
import { DUNGEON_PUZZLES_1 as KIND } from "../../../../engine/dungeon/puzzles/kind.ts";
import { makeBank } from "../../../../engine/dungeon/puzzles/maker/make_bank.ts";
import { Bank } from "../../../../engine/puzzles/bank.ts";
import { EVERY_GRADE } from "../../../../engine/puzzles/figures.ts";
import { THEMES } from "../../../../views/dungeon/puzzles/themes.ts";
import * as checker from "../../../support/checkers/dungeon_puzzle_checker.ts";
import { checkAnswers, checkGrading } from "../../../support/games/dungeon_puzzles.ts";

const { bank } = KIND;
const attemptAt = (puzzle, orientation = 0) => ({ puzzle, orientation, moves: [] });
const rowsOf = (puzzle, orientation) => KIND.view(attemptAt(puzzle, orientation), false).rows;

Deno.test("the bank is frozen", () => {
  assert.equal(
    createHash("sha256").update(BANK_1).digest("hex"),
    "39e40b5fc728f880f89e3ce2ecfe5a487caeecf0c712b77ce279582333f2d6ee",
  );
});

Deno.test("each grade has 250 puzzles or more, and none is a turn or mirror of another", () => {
  for (const grade of EVERY_GRADE) assert.ok(bank.ofGrade(grade).length >= 250);
  const shapes = bank.all.map((puzzle) => checker.turnsOf(rowsOf(puzzle)).sort()[0]);
  assert.equal(new Set(shapes).size, bank.all.length);
});

Deno.test("every puzzle is in its band, and has its themes", () => bank.all.forEach(checkGrading));

Deno.test("every hidden tile gets the right verdict, in every turn and mirror", () => {
  let tiles = 0;
  for (const puzzle of bank.all) {
    const shown = [0, 1, 2, 3, 4, 5, 6, 7].map((orientation) => {
      tiles += checkAnswers(puzzle, orientation, false);
      return rowsOf(puzzle, orientation).join("/");
    });
    assert.deepEqual(shown.sort(), checker.turnsOf(rowsOf(puzzle)).sort());
  }
  assert.ok(tiles > 8 * 8 * bank.all.length);
});

Deno.test("every answer has a proof whose steps follow, and every miss a placing that fits", () => {
  for (const [at, puzzle] of bank.all.entries()) checkAnswers(puzzle, at % 8, true);
});

Deno.test("the checker finds fault with a proof that claims too much or leaves out a step", () => {
  for (const { example } of THEMES) {
    const attempt = attemptAt(bank.find(example));
    const [puzzle, { proof, proved }] = [
      checker.readPuzzle(KIND.view(attempt, false)),
      KIND.explain(attempt),
    ];
    const faultWith = (at, change) =>
      checker.faultInProof(
        puzzle,
        proof.with(at, { ...proof[at], ...change }),
        checker.nameOf(proved),
      );
    assert.equal(faultWith(0, {}), undefined);
    assert.ok(faultWith(0, { monsters: proof[0].monsters + 1 }), example);
    if (proof.length > 1) assert.ok(faultWith(proof.length - 1, { uses: [] }), example);
  }
});

Deno.test("every theme has a lesson, and an example of that theme", () => {
  assert.deepEqual(THEMES.map(({ name }) => name).sort(), [...bank.themes].sort());
  for (const { name, example } of THEMES) assert.ok(bank.find(example).themes.includes(name), name);
});

Deno.test("the maker makes sound puzzles of every grade from another seed", () => {
  const made = new Bank("dungeon", makeBank("another", 2).join("\n"));
  assert.deepEqual(made.all.map(({ grade }) => grade), EVERY_GRADE.flatMap((one) => [one, one]));
  for (const puzzle of made.all) {
    checkGrading(puzzle);
    checkAnswers(puzzle, 0, true);
  }
});

Deno.test("an answer may be typed in several ways, and only a hidden tile is one", () => {
  for (const text of ["go 3 4", "go 3,4", "go (3, 4)", "3 4", "3,4", "go 03 4"]) {
    assert.equal(KIND.readMove(text), "go 3 4");
  }
  for (const text of ["w", "go w", "flag 3 4", "go 3", "explore"]) assert.ok(!KIND.readMove(text));
  const refusalOf = (move) => KIND.judge(attemptAt(bank.find("dungeon-1-1")), move).refusal;
  assert.deepEqual(
    ["go 0 0", "go 3 0", "go 5 0", "go -1 0"].map(refusalOf),
    ["not-hidden", "not-hidden", "off-map", "off-map"],
  );
});
