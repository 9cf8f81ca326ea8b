import assert from "node:assert/strict";
import {
  isProvisional,
  NEWCOMER,
  ratePeriod,
  rateSet,
  startingGrade,
} from "../../app/puzzles/rating.ts";
import { CATALOG } from "../../editions/mod.ts";
import { resultsOf } from "../../engine/puzzles/set.ts";
import { chanceOf } from "../../engine/rng.ts";
import { strongAndWeak } from "../../views/progress/ratings.tsx";
import { LIMITS, ratingOfSolver } from "../support/puzzles/limited_solvers.ts";
import { simulateSets, trialOfTrueRating } from "../support/puzzles/simulation.ts";
import { PER_GRADE, TOYS } from "../support/puzzles/toy.ts";

const toy = await TOYS[0].load();

Deno.test("a rating period agrees with Glickman's worked example", () => {
  const { rating, deviation, volatility } = ratePeriod(
    { rating: 1500, deviation: 200, volatility: 0.06 },
    [[1400, 30, 1], [1550, 100, 0], [1700, 300, 0]],
  );
  // The paper rounds at each step, and so gets 1464.06 where exact arithmetic gives 1464.05.
  assert.ok(Math.abs(rating - 1464.06) < 0.02, `${rating}`);
  assert.equal(deviation, 151.52);
  assert.ok(Math.abs(volatility - 0.05999) < 0.00001, `${volatility}`);
});

Deno.test("a puzzle is an opponent rated by its grade, and an unanswered one is a loss", () => {
  assert.deepEqual(
    rateSet(NEWCOMER, [{ grade: 2, right: true }, { grade: 5, right: null }]),
    ratePeriod({ rating: 1000, deviation: 350, volatility: 0.06 }, [[800, 100, 1], [1400, 100, 0]]),
  );
  assert.deepEqual([0, 1000, 1099, 1101, 2200, 4000].map(startingGrade), [1, 2, 2, 3, 8, 12]);
  assert.deepEqual([110, 110.01].map((deviation) => isProvisional({ deviation })), [false, true]);
});

Deno.test("simulated players reach their true rating in ten sets, and then solve 60 to 85%", () => {
  for (const truth of [1000, 1400, 1800, 2200]) {
    const { error, share } = trialOfTrueRating(toy, truth, 15);
    assert.ok(error <= 100 && share >= 0.6 && share <= 0.85, `${truth}: ${error}, ${share}`);
  }
});

Deno.test("solvers that can read one number, two, and three or the count are rated 400 apart", async () => {
  const edition = await CATALOG.load({ game: "dungeon", mode: "puzzles", version: 1 });
  const [one, two, three] = Object.values(LIMITS).map((depths) =>
    ratingOfSolver(edition, depths, "solver")
  );
  assert.ok(two - one >= 400 && three - two >= 400, `${one}, ${two}, ${three}`);
});

Deno.test("no puzzle comes twice until its grade is used up, and the record stays bounded", () => {
  let gradesUsedUp = 0;
  for (const percent of [0, 50, 70, 100]) {
    const rng = chanceOf("repeats")(String(percent));
    const choose = () => rng.int(0, 99) < percent ? "yes" : "no";
    const { runs, progress } = simulateSets(toy, 60, `repeats ${percent}`, choose);
    const shown = runs.flatMap(({ state }) => resultsOf(state));
    for (const ofGrade of Map.groupBy(shown, ({ grade }) => grade).values()) {
      for (let from = 0; from < ofGrade.length; from += PER_GRADE) {
        const round = ofGrade.slice(from, from + PER_GRADE).map(({ number }) => number);
        assert.equal(new Set(round).size, round.length);
        if (round.length === PER_GRADE) gradesUsedUp++;
      }
    }
    assert.deepEqual([progress.sets, progress.history.length], [60, 50]);
  }
  assert.ok(gradesUsedUp > 150);
  assert.equal(rateSet({ ...NEWCOMER, deviation: 30 }, [{ grade: 3, right: true }]).deviation, 50);
});

Deno.test("a theme is strong or weak against the player's usual share, once it has been met enough", () => {
  const namesOf = (counts) =>
    Object.values(strongAndWeak(
      Object.entries(counts).map(([name, [solved, tried]]) => ({ name, solved, tried })),
    )).map((themes) => themes.map(({ name }) => name).join(""));
  assert.deepEqual(namesOf({ a: [8, 10], b: [2, 8], c: [0, 3], d: [5, 5], e: [2, 4] }), [
    "da",
    "be",
  ]);
  assert.deepEqual(namesOf({ a: [0, 9], b: [0, 4] }), ["", "ba"]);
  assert.deepEqual(namesOf({ a: [7, 9] }), ["", ""]);
});
