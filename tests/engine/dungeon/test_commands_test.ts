import assert from "node:assert/strict";
import { assertShows, dungeonOf } from "../../support/games/diagram.ts";
import { play, rulesOf, see, send } from "../../support/games/runs.ts";

const start = dungeonOf("@ ?E Ft \n E4 ? ?U");
const health = (...moves) => (({ hp, maxHp }) => [hp, maxHp])(see(play(start, ...moves)));

Deno.test("@reveal shows the whole floor, with no ambush and no score", () => {
  const run = play(start, "@reveal");
  assertShows(run, "@ E t \n E 2 U");
  assert.deepEqual([see(run).hp, see(run).score, see(run).foes.length], [30, 0, 2]);
});

Deno.test("@hp sets hp and raises max hp if needed; 0 ends the run", () => {
  assert.deepEqual(health("@HP 10"), [10, 30]);
  assert.deepEqual(health("@hp 1,000,000"), [1e6, 1e6]);
  assert.equal(play(start, "@hp 0").outcome.won, false);
});

Deno.test("@max_hp sets max hp and lowers hp if needed", () => {
  assert.deepEqual(health("@max_hp 50"), [30, 50]);
  assert.deepEqual(health("@max_hp １"), [1, 1]);
});

Deno.test("@x and @y move you to a tile that becomes empty, with no effect and no score", () => {
  assertShows(play(start, "@x 1"), "1 @ F");
  const run = play(start, "@x 2", "@y 1", "@x 0");
  assertShows(run, "1 ? 1 \n @ ? 1");
  const { hp, score, floor, foes, monsters } = see(run);
  assert.deepEqual([hp, score, floor, foes, monsters], [30, 0, 1, [], 1]);
});

Deno.test("@floor keeps this level and its dice, and the next floor follows the new number", () => {
  const run = play(dungeonOf("@ ?E \n U ."), "@floor 9");
  assert.equal(see(run).floor, 9);
  assert.equal(see(play(run, "d")).hp, see(play(start, "d")).hp);
  assert.deepEqual([see(play(run, "s")).floor, see(play(run, "s")).monsters], [10, 85]);
});

Deno.test("@score sets the score", () => {
  assert.equal(see(play(start, "@score 1234")).score, 1234);
});

Deno.test("a value that is out of range, or no whole number, is refused with the range", () => {
  const ranges = {
    "@hp 1000001": "0 to 1000000",
    "@hp -1": "0 to 1000000",
    "@hp 1.5": "0 to 1000000",
    "@hp 1e3": "0 to 1000000",
    "@score": "0 to 1000000",
    "@max_hp 0": "1 to 1000000",
    "@floor 0": "1 to 1000",
    "@floor 1001": "1 to 1000",
    "@x 20": "0 to 19",
    "@y ten": "0 to 9",
  };
  for (const [move, range] of Object.entries(ranges)) {
    const { refusal, run } = send(start, move);
    assert.ok(rulesOf(dungeonOf("@")).refusals[refusal].endsWith(`from ${range}.`), move);
    assert.equal(run.assisted, false);
  }
});

Deno.test("every test command and the hint mark the run, and a sealed run refuses them", () => {
  const moves = ["@reveal", "@hp 5", "@max_hp 5", "@x 1", "@y 1", "@floor 2", "@score 5", "hint"];
  for (const move of moves) {
    assert.equal(play(start, move, "w").assisted, true);
    assert.equal(send(start, move, "refuse").refusal, "sealed");
  }
});
