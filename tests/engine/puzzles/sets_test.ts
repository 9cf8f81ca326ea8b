/** The mechanism of sets and climbs, on a toy game whose every puzzle is solved by `yes`. */
import assert from "node:assert/strict";
import { readMoves } from "../../../engine/moves.ts";
import { EVERY_GRADE } from "../../../engine/puzzles/figures.ts";
import {
  planAdaptiveSet,
  planChosenSet,
  readPlan,
  writePlan,
} from "../../../engine/puzzles/plan.ts";
import { resultsOf, showNext, startSet } from "../../../engine/puzzles/set.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { playBatch, startRun, viewOf } from "../../../engine/run.ts";
import { TOYS } from "../../support/puzzles/toy.ts";

const [{ rules: SET, bank }, { rules: CLIMB }] = await Promise.all(
  TOYS.slice(0, 2).map((toy) => toy.load()),
);
const chance = chanceOf("sets");
const rng = chance("plans");

const send = (rules, run, text) => playBatch(rules, run, readMoves(rules, [text]).moves);

/** Answers puzzles in turn: `y` solves one, `n` misses it and `h` gives it up. */
function answer(rules, plan, answers) {
  let run = startRun(rules, { seed: "toy", setup: plan && writePlan(plan) });
  for (const letter of answers) {
    for (
      const move of [...run.turn > 0 ? ["next"] : [], { y: "yes", n: "no", h: "hint" }[letter]]
    ) {
      const { steps, refusal, surprise } = send(rules, run, move);
      assert.deepEqual([refusal, surprise], [null, true]);
      run = steps[0];
    }
  }
  return run;
}

const gradesOf = ({ state }) => resultsOf(state).map(({ grade }) => grade);

Deno.test("a set goes up after two solves running and down after a miss, within the grades", () => {
  for (
    const [from, answers, grades] of [
      [5, "yyyyynynyy", [5, 5, 6, 6, 7, 7, 6, 6, 5, 5]],
      [2, "nhnyynyyyy", [2, 1, 1, 1, 1, 2, 1, 1, 2, 2]],
      [11, "yyyyynyyyy", [11, 11, 12, 12, 12, 12, 11, 11, 12, 12]],
    ]
  ) {
    const run = answer(SET, planAdaptiveSet(bank, from, rng), answers);
    const score = answers.split("y").length - 1;
    assert.deepEqual([gradesOf(run), run.outcome.won, run.outcome.score], [grades, true, score]);
  }
});

Deno.test("a plan has enough of each grade, from any start and for any answers", () => {
  const noTurning = () => ({ int: () => 0 });
  let sets = 0;
  function follow(state, grade, streak) {
    const shown = resultsOf(state);
    assert.equal(shown.at(-1).grade, grade, `${state.verdicts} after ${state.shown}`);
    if (shown.length === 10) return sets++;
    const after = (right) =>
      showNext({ ...state, verdicts: [...state.verdicts, right] }, 1, noTurning);
    follow(after(false), Math.max(1, grade - 1), 0);
    follow(after(true), Math.min(12, grade + streak), 1 - streak);
  }
  for (const from of EVERY_GRADE) {
    const plan = planAdaptiveSet(bank, from, rng);
    assert.equal(new Set(plan.puzzles).size, plan.puzzles.length);
    follow(startSet(plan, 10, 1, chance), from, 0);
  }
  assert.equal(sets, 12 * 2 ** 9);
});

Deno.test("with fewer than ten to choose from a set is shorter, easiest first, whatever the answers", () => {
  const plan = planChosenSet([9, 2, 4].map((grade) => bank.ofGrade(grade)[0]), rng);
  assert.ok(!answer(SET, plan, "ny").outcome);
  const run = answer(SET, plan, "nyn");
  assert.deepEqual([gradesOf(run), run.outcome.cause], [[2, 4, 9], "Solved 1 of 3."]);
  assert.equal(planChosenSet(bank.all, rng).puzzles.length, 10);
});

Deno.test("a hint is a miss that shows the answer, and is no help", () => {
  const [hinted, missed] = ["h", "n"].map((letter) => answer(SET, undefined, letter));
  assert.deepEqual(viewOf(SET, hinted, false), viewOf(SET, missed, false));
  assert.deepEqual({ ...hinted, state: null }, { ...missed, state: null });
  assert.equal(viewOf(SET, hinted, false).answer.right, false);
});

Deno.test("next is refused before an answer, all else after one, and test commands always", () => {
  const [fresh, answered] = ["", "y"].map((answers) => answer(SET, undefined, answers));
  for (
    const [run, move, code] of [
      [fresh, "next", "unanswered"],
      [fresh, "@hp 10", "no-tests"],
      [answered, "yes", "answered"],
      [answered, "hint", "answered"],
      [answered, "@hp 10", "no-tests"],
    ]
  ) {
    const { steps, refusal } = send(SET, run, move);
    assert.deepEqual([steps.length, refusal], [0, code]);
  }
  assert.equal(send(SET, fresh, "yes;next;yes").steps.length, 1);
});

Deno.test("a climb has a puzzle of each grade, is lost at the third miss, and is otherwise won", () => {
  const endOf = (answers) => {
    const { outcome } = answer(CLIMB, undefined, answers);
    return outcome ? [outcome.won, outcome.score] : "playing";
  };
  assert.deepEqual(gradesOf(answer(CLIMB, undefined, "ynyyyyyyyyyy")), EVERY_GRADE);
  assert.deepEqual(
    ["nyn", "nynh", "yyyyyyyyyyy", "yyyyyyyyyyyy", "nyyyyyyyyyyn", "nnyyyyyyyyyn"].map(endOf),
    ["playing", [false, 1], "playing", [true, 12], [true, 10], [false, 9]],
  );
});

Deno.test("a setup must be a plan of this bank's puzzles", () => {
  const plan = planAdaptiveSet(bank, 7, rng);
  assert.equal(writePlan(readPlan(bank, writePlan(plan))), writePlan(plan));
  assert.equal(SET.setUp(" In  Order 1:0A ", chance).state.shown, "1:0a");
  for (
    const text of [
      "",
      "in order",
      "from 2",
      "in order 13:01",
      "in order 0:01",
      "in order 1:00",
      "in order 1:zz",
      "in order 1:011",
      "1:01",
      "@.>",
      "from 0 1:01",
      "from 13 1:01",
    ]
  ) assert.match(SET.setUp(text, chance).problem ?? "accepted", /setup of an earlier set/, text);
});
