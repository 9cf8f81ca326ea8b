/** The delve's puzzles, against a checker that shares no code with them. `bench` checks the whole bank. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { DELVE_1 } from "../../../engine/amulet/delve/rules/figures.ts";
import { BANK_1 } from "../../../engine/amulet/puzzles/bank_1.ts";
import { findCandidate, randomTerrain } from "../../../engine/amulet/puzzles/maker/candidates.ts";
import { themesOf } from "../../../engine/amulet/puzzles/maker/themes.ts";
import { writeTactic } from "../../../engine/amulet/puzzles/tactic.ts";
import { EVERY_GRADE } from "../../../engine/puzzles/figures.ts";
import { writePlan } from "../../../engine/puzzles/plan.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { THEMES } from "../../../views/amulet/puzzles/themes.ts";
import { verdictOn } from "../../../views/amulet/puzzles/words.ts";
import { fewestMoves, press, worldOf } from "../../support/checkers/delve_checker.ts";
import { explore, openingOf } from "../../support/checkers/delve_puzzle_checker.ts";
import { checkPuzzle, KIND, moveIn } from "../../support/games/delve_puzzles.ts";
import { deal, play, see, send, times } from "../../support/games/runs.ts";

const { bank } = KIND;
const attemptAt = (puzzle, moves = [], orientation = 0) => ({ puzzle, orientation, moves });
const viewOf = (puzzle, orientation = 0) => KIND.view(attemptAt(puzzle, [], orientation), false);

function sample(perGrade, grades = EVERY_GRADE) {
  const rng = chanceOf("sample")("delve puzzles");
  return grades.flatMap((grade) => rng.shuffle(bank.ofGrade(grade)).slice(0, perGrade));
}

Deno.test("the bank is frozen, has 80 puzzles in each grade, and none is a mirror of another", () => {
  assert.equal(createHash("sha256").update(BANK_1).digest("hex").slice(0, 16), "cb49c29388eac3f9");
  for (const grade of EVERY_GRADE) assert.ok(bank.ofGrade(grade).length >= 80);
  const looks = bank.all.map((puzzle) => {
    const [plain, turned] = [0, 1].map((orientation) => viewOf(puzzle, orientation).rows);
    assert.deepEqual(turned, plain.map((row) => [...row].reverse().join("")));
    return [`${plain}`, `${turned}`].sort()[0];
  });
  assert.equal(new Set(looks).size, bank.all.length);
});

Deno.test("the checker confirms the verdicts, grades and themes of a sample, mirrored or not", () => {
  for (const [at, puzzle] of sample(10).entries()) assert.ok(checkPuzzle(puzzle, at % 2) > 4);
});

Deno.test("the checker objects to a wrong grade, a wrong theme and a missing line", () => {
  const puzzle = bank.ofGrade(5).find(({ text }) => text.includes("|"));
  for (const fault of [{ grade: 6 }, { themes: [] }, { text: puzzle.text.split("|")[0] }]) {
    assert.throws(() => checkPuzzle({ ...puzzle, ...fault }, 0), assert.AssertionError);
  }
});

Deno.test("the maker still makes puzzles that the checker confirms", () => {
  const rng = chanceOf("maker")("test");
  const made = times(150, () => findCandidate(DELVE_1, randomTerrain(DELVE_1, 6, rng), 6, rng))
    .filter(Boolean);
  assert.ok(made.length >= 8);
  for (const tactic of made) {
    const text = writeTactic(tactic);
    checkPuzzle({ id: text, text, grade: tactic.grade, themes: themesOf(DELVE_1, tactic) }, 0);
  }
});

Deno.test("a tool is usually needed, the plain step is seldom right, and the red marks leave a choice", () => {
  for (const grade of EVERY_GRADE) {
    const puzzles = bank.ofGrade(grade);
    const openings = puzzles.map((puzzle) => {
      const { start, line } = KIND.explain(attemptAt(puzzle));
      assert.ok(start.legal.length - start.hurts.length >= (grade > 3 ? 3 : 2), puzzle.id);
      return openingOf(worldOf(start), line[0]);
    });
    assert.ok(openings.filter((kind) => kind === "advance").length <= 0.2 * puzzles.length);
    assert.ok(
      puzzles.filter(({ themes }) => themes.includes("footwork")).length < 0.15 * puzzles.length,
    );
  }
});

Deno.test("every monster plays a part, and their order plays none", () => {
  for (const puzzle of sample(3)) {
    const view = viewOf(puzzle);
    const waysWith = (monsters) => explore(worldOf({ ...view, monsters }), view.par).ways;
    const ways = waysWith(view.monsters);
    assert.deepEqual(waysWith(view.monsters.toReversed()), ways, puzzle.id);
    for (const at of view.monsters.keys()) {
      assert.notDeepEqual(waysWith(view.monsters.toSpliced(at, 1)), ways, puzzle.id);
    }
  }
});

Deno.test("what is said of a wrong move is true, by a search with no shortcuts", () => {
  const faults = new Set();
  for (const puzzle of sample(6, [1, 2, 3, 4, 5])) {
    const view = viewOf(puzzle, 1);
    assert.equal(fewestMoves(worldOf(view)), view.movesLeft, puzzle.id);
    for (const move of view.legal.filter((move) => move !== moveIn(view))) {
      const reason = KIND.explain(attemptAt(puzzle, [move], 1));
      const [after, words] = [press(worldOf(view), move), verdictOn(reason)];
      const end = reason.sequel.reduce(press, after);
      faults.add(reason.fault);
      assert.ok(reason.line.reduce(press, worldOf(view)).out);
      assert.equal(words.includes("wounded at once"), after.hurt > 0);
      if (words.includes("cornered")) assert.ok(fewestMoves(after) === undefined && end.hurt > 0);
      if (words.includes("too slow")) {
        assert.ok(end.out && words.includes(`takes ${1 + fewestMoves(after)} moves`), words);
      }
    }
  }
  assert.deepEqual([...faults].sort(), ["cornered", "slow", "wound"]);
});

Deno.test("each theme has a lesson, an example that has the theme, and a set's worth of puzzles", () => {
  assert.deepEqual(new Set(THEMES.map(({ name }) => name)), bank.themes);
  for (const { name, example } of THEMES) {
    assert.ok(bank.find(example).themes.includes(name), name);
    assert.ok(bank.all.filter(({ themes }) => themes.includes(name)).length >= 20, name);
  }
});

Deno.test("a puzzle takes moves as the delve does, and a refusal costs nothing", () => {
  const puzzle = bank.all.find(({ text }) => / leap leap:w[^|]*$/.test(text));
  const setup = writePlan({ from: null, puzzles: [puzzle, puzzle] });
  const run = deal("amulet", "puzzles", "typing", { setup });
  assert.equal(send(run, "guard").refusal, "not-held");
  let going = play(run, " Leap  UP ");
  assert.deepEqual([see(going).answer, see(going).movesLeft], [null, see(run).movesLeft - 1]);
  assert.equal(send(going, "leap w").refusal, "used");
  const { answer } = see(play(going, "hint"));
  assert.deepEqual([answer.right, answer.fault, answer.played], [false, null, ["leap w"]]);
  while (!see(going).answer) going = play(going, moveIn(see(going)));
  assert.deepEqual([see(going).solved, see(going).movesLeft, see(going).legal], [1, 0, []]);
});
