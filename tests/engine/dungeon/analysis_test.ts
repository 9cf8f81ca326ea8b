import assert from "node:assert/strict";
import { worstOf } from "../../../engine/dungeon/coach/review.ts";
import { finish } from "../../../engine/steps.ts";
import { dungeonOf } from "../../support/games/diagram.ts";
import { coachOf, judge } from "../../support/games/runs.ts";

const judged = (run, ...moves) =>
  judge(run, moves).map((
    { turn, x, y, risk, bestRisk, verdict },
  ) => [turn, x, y, risk, bestRisk, verdict]);

/** One monster on the two tiles beside the player, and stairs out of reach. */
const COIN_FLIP = "@ ?E \n ? E40";
/** The 1 under the player is a coin flip, but the 0 below it clears 0,3. */
const WAY_OUT = "@ ?E \n . ? \n . . \n ? . ";

Deno.test("each reveal is certain, the best guess, a chosen fight or a needless risk", () => {
  assert.deepEqual(judged(dungeonOf("@ ?"), "w", "d"), [[1, 1, 0, 0, 0, "certain"]]);
  assert.deepEqual(judged(dungeonOf(COIN_FLIP, { fill: "E" }), "s"), [[
    0,
    0,
    1,
    0.5,
    0.5,
    "best-guess",
  ]]);
  assert.deepEqual(judged(dungeonOf(WAY_OUT), "flag d", "fight d"), [[1, 1, 0, 1, 0, "fight"]]);
  assert.deepEqual(judged(dungeonOf(WAY_OUT), "d"), [[0, 1, 0, 1, 0, "needless"]]);
});

Deno.test("explore gives one decision a tile, all at the turn before it", () => {
  assert.deepEqual(judged(dungeonOf("@ ? ?"), "explore", "@reveal"), [
    [0, 1, 0, 0, 0, "certain"],
    [0, 2, 0, 0, 0, "certain"],
  ]);
});

Deno.test("a sweep is judged tile by tile when it reveals, and not at all when it flags", () => {
  assert.deepEqual(judged(dungeonOf("? @ ?"), "sweep"), [
    [0, 0, 0, 0, 0, "certain"],
    [0, 2, 0, 0, 0, "certain"],
  ]);
  assert.deepEqual(judged(dungeonOf(WAY_OUT), "flag 1 1", "sweep"), [[1, 1, 0, 1, 0, "needless"]]);
  assert.deepEqual(judged(dungeonOf("@ ?E"), "sweep"), []);
});

Deno.test("the worst decisions are the needless ones", () => {
  const decisions = judge(dungeonOf(WAY_OUT), ["d", "go 0 3"]);
  assert.deepEqual(worstOf(decisions).map(({ x, y }) => [x, y]), [[1, 0]]);
});

Deno.test("a death is called bad luck or avoidable, and the sentence says how", () => {
  const sentence = (diagram, move, options) => {
    const run = dungeonOf(diagram, { hp: 1, ...options });
    return finish(coachOf(run).review.explainEnd(run, move)).text;
  };
  assert.equal(
    sentence(COIN_FLIP, "d", { fill: "E" }),
    "Bad luck: nothing in reach was safer than 1,0, at 50%.",
  );
  assert.equal(
    sentence(WAY_OUT, "d"),
    "Avoidable: 1,0 was certainly a monster, while 1,1 was certainly safe.",
  );
  assert.match(
    sentence("U @ ?E \n E ? E", "d", { fill: "E" }),
    /could have taken the staircase at 0,0/,
  );
  assert.match(
    sentence("@ FE \n ? .", "fight d"),
    /^Avoidable: you chose to fight at 1,0 with only 1 hp/,
  );
  assert.match(
    sentence("@ E5 \n U", "d"),
    /^Avoidable: you attacked the monster of strength 5 at 1,0/,
  );
  assert.match(sentence("@ E5 \n E5 E5", "d"), /^Bad luck: you were cornered/);
  for (const move of ["quit", "@hp 0"]) assert.match(sentence("@ ?", move), /^No death/);
  assert.match(sentence("@ U", "d", { mode: "fair", floor: 5 }), /got out alive/);
});
