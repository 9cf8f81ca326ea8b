import assert from "node:assert/strict";
import { sweepableCells } from "../../../engine/dungeon/rules/sweep.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { assertShows, dungeonOf } from "../../support/games/diagram.ts";
import { deal, play, randomMove, see, send, times } from "../../support/games/runs.ts";

Deno.test("sweep takes a place, a side, or the number under the player", () => {
  const start = dungeonOf("@ . ?E");
  for (const [typed, logged] of [["SWEEP (1,0)", "sweep 1 0"], ["sweep d", "sweep d"]]) {
    const { run, texts } = send(start, typed);
    assertShows(run, "@ 1 F");
    assert.deepEqual(texts, [logged]);
  }
  const { run, texts } = send(play(start, "d"), " Sweep ");
  assertShows(run, "0 @ F");
  assert.deepEqual(texts, ["sweep"]);
});

Deno.test("sweep reveals round a number whose monsters are flagged or seen, in one turn", () => {
  const start = dungeonOf(`
    FE ?  ?  ?
    E  @  ?  ?`);
  const { run, surprise } = send(start, "sweep");
  assertShows(run, "F 2 0 ? \n E 2 @ ?");
  assert.deepEqual([run.turn, see(run).score, surprise], [1, 3, false]);
  assert.deepEqual(see(run).messages, ["You reveal 3 tiles, and stop at 2,1."]);
});

Deno.test("sweep reveals what its own reveals bring in reach, and leaves the rest", () => {
  assertShows(play(dungeonOf("@ ? \n t ?", { fill: "?" }), "sweep"), "0 0 ? \n t @ ?");
  assertShows(play(dungeonOf("@ ?p \n t ?", { fill: "?" }), "sweep"), "@ p \n t ?");
});

Deno.test("a sweep that finds something takes nothing, goes on, and is a surprise", () => {
  const { run, surprise } = send(dungeonOf("?t @ ?"), "sweep; d");
  assertShows(run, "t 0 @");
  assert.deepEqual([run.turn, surprise], [1, true]);
  assert.deepEqual(see(run).messages, ["You reveal 2 tiles, and stop at 2,0."]);
});

Deno.test("sweep trusts a wrong flag, and stops at the ambush, which is a mistake when fair", () => {
  const { run, surprise } = send(dungeonOf("@ ? \n ?E F", { mode: "fair" }), "sweep");
  assertShows(run, "@ ? \n E F");
  assert.deepEqual([surprise, see(run).mistakes], [true, 1]);
  assert.match(see(run).messages.join(" "), /^You reveal 1 tile, and stop at 0,0\. Ambush!/);
});

Deno.test("sweep flags round a number that needs every hidden neighbour, from any distance", () => {
  const start = dungeonOf(
    `
    @  ?  ?E FE ?E
    ?  ?  t  .  E
    ?  ?  t  t  t`,
    { fill: "?" },
  );
  const { run, surprise } = send(start, "sweep 3 1");
  assertShows(run, "@ ? F F F \n ? ? t 4 E");
  assert.deepEqual([see(run).messages, surprise], [["You flag 2 tiles round 3,1."], false]);
});

Deno.test("a sweep that would do nothing is refused for its own cause", () => {
  const refusals = [
    ["@ ?", "sweep w", "off-map"],
    ["@ ?", "sweep d", "not-a-number"],
    ["@ t ?", "sweep d", "not-a-number"],
    ["@ FE", "sweep", "swept"],
    ["@ ?E \n ? .", "sweep", "too-few-flags"],
    ["@ FE \n F ?", "sweep", "too-many-flags"],
    ["@ t \n t ?", "sweep", "item-in-way"],
    ["@ U \n U ?", "sweep", "out-of-reach"],
  ];
  for (const [diagram, move, code] of refusals) {
    assert.equal(send(dungeonOf(diagram), move).refusal, code, diagram);
  }
});

Deno.test("in doom, sweep never reveals round a 3, and flags only its last three places", () => {
  const doom = (diagram) => send(dungeonOf(diagram, { mode: "doom" }), "sweep");
  for (const fourth of ["?", "?E"]) {
    assert.equal(doom(`FE @ FE \n FE ${fourth} .`).refusal, "three-or-more");
    assert.equal(doom(`?E @ ?E \n ?E ${fourth} .`).refusal, "three-or-more");
  }
  assertShows(doom("?E @ FE \n E . .").run, "F @ F");
  assertShows(doom("FE @ FE \n . ? .").run, "F 2 F \n 1 @ 1");
  assertShows(play(dungeonOf("FE @ FE \n FE ? ."), "sweep"), "F 3 F \n F @ 1");
});

Deno.test("sweepableCells names just the cells where a sweep is accepted and changes the board", () => {
  const answers = new Set();
  for (const mode of ["classic", "doom", "fair"]) {
    for (let seed = 0; seed < 4; seed++) {
      const rng = chanceOf(`${mode} ${seed}`)("moves");
      let run = play(deal("dungeon", mode, seed), "@max_hp 9999", "@hp 9999");
      for (let round = 0; round < 25 && !run.outcome; round++) {
        const sweeps = times(200, (cell) => send(run, `sweep ${cell % 20} ${cell / 20 | 0}`));
        const accepted = [...sweeps.keys()].filter((cell) => !sweeps[cell].refusal);
        assert.deepEqual([...sweepableCells(see(run))], accepted);
        for (const cell of accepted) assert.notEqual(sweeps[cell].run.state.board, run.state.board);
        for (const { refusal } of sweeps) answers.add(refusal);

        if (accepted.length > 0) run = sweeps[rng.pick(accepted)].run;
        // A jump leaves numbers behind that no way leads to.
        if (round % 8 === 7) run = send(run, `@x ${rng.int(0, 19)}`).run;
        for (let move = 0; move < 3; move++) run = send(run, randomMove(run, see(run), rng)).run;
      }
    }
  }
  assert.equal(answers.size, 10, "the positions meet acceptance, six refusals and three obstacles");
});
