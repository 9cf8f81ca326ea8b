import assert from "node:assert/strict";
import { allLetterings, EDGES, exitsOf, follow, ROOMS } from "../../engine/wumpus/rules/cave.ts";
import { WUMPUS_1 } from "../../engine/wumpus/rules/figures.ts";
import { ENDINGS, leaveFootprint, TRAIL_LENGTH } from "../../engine/wumpus/rules/state.ts";
import { assertOdds, deal, play, see, send, times } from "../support/games/runs.ts";

/** The hunter in room 1, whose exits are 2, 5 and 8, with every danger far off unless placed. */
function caveOf(places = {}, seed = "cave", mode = "classic") {
  const run = deal("wumpus", mode, seed);
  const far = { hunter: 1, wumpus: 20, pits: [13, 16], bats: [19, 14], visits: [], trail: [] };
  return { ...run, state: leaveFootprint(WUMPUS_1, { ...run.state, ...far, ...places }, "start") };
}

const TRIALS = 4000;
const trials = (places, move) => times(TRIALS, (seed) => send(caveOf(places, seed), move));
const count = (results, holds) => results.filter(({ run }) => holds(run.state)).length;

Deno.test("the cave has Yob's numbering, and three distinct two-way exits in every room", () => {
  assert.equal(
    ROOMS.map((room) => exitsOf(room).join(" ")).join(", "),
    "2 5 8, 1 3 10, 2 4 12, 3 5 14, 1 4 6, 5 7 15, 6 8 17, 1 7 9, 8 10 18, 2 9 11, 10 12 19, " +
      "3 11 13, 12 14 20, 4 13 15, 6 14 16, 15 17 20, 7 16 18, 9 17 19, 11 18 20, 13 16 19",
  );
  for (const room of ROOMS) {
    for (const exit of exitsOf(room)) assert.ok(exitsOf(exit).includes(room));
  }
});

Deno.test("10,000 deals start six things in six rooms, with three arrows and three exits", () => {
  for (let seed = 0; seed < 10_000; seed++) {
    const run = deal("wumpus", ["classic", "shuffled", "lettered"][seed % 3], seed);
    const { hunter, wumpus, pits, bats, labels = ROOMS } = run.state;
    assert.deepEqual([pits.length, bats.length, see(run).arrows], [2, 2, 3]);
    assert.equal(new Set([hunter, wumpus, ...pits, ...bats]).size, 6);
    assert.equal(new Set(labels).size, 20);
    assert.equal(new Set(see(run).exits).size, 3);
  }
});

Deno.test("each warning is given once, and the stench carries two rooms", () => {
  const warnings = (places) => see(caveOf(places)).warnings;
  assert.deepEqual(warnings({}), []);
  assert.deepEqual(warnings({ pits: [2, 5] }), ["draft"]);
  assert.deepEqual(warnings({ bats: [2, 8] }), ["flapping"]);
  assert.deepEqual(warnings({ pits: [3, 4], bats: [6, 7] }), []);
  const smelled = ROOMS.slice(1).filter((wumpus) => warnings({ wumpus }).includes("stench"));
  assert.deepEqual(smelled, [2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

Deno.test("a move takes a passage however it is typed, and is refused where there is none", () => {
  for (const text of ["move 5", "m 5", "5", " M5 ", "ｍｏｖｅ　５", "05"]) {
    const { run, texts, surprise } = send(caveOf(), text);
    assert.deepEqual([see(run).room, texts, surprise], [5, ["move 5"], false], text);
  }
  for (const room of [1, 3, 0, 21]) assert.equal(send(caveOf(), `m ${room}`).refusal, "no-passage");
});

Deno.test("a bumped Wumpus eats you one time in four, else leaves by a random passage", () => {
  const results = trials({ wumpus: 2 }, "2; 1");
  assertOdds(count(results, ({ ending }) => ending === "bumped"), TRIALS, 1 / 4);
  for (const exit of [1, 3, 10]) {
    assertOdds(count(results, ({ wumpus, ending }) => wumpus === exit && !ending), TRIALS, 1 / 4);
  }
  assert.ok(results.every(({ surprise, run }) => surprise && run.turn === 1));
});

Deno.test("the Wumpus comes before the pit that it shares a room with", () => {
  const results = trials({ wumpus: 2, pits: [2, 16] }, "2");
  assertOdds(count(results, ({ ending }) => ending === "bumped"), TRIALS, 1 / 4);
  assert.equal(count(results, ({ ending }) => ending === "bumped" || ending === "pit"), TRIALS);
});

Deno.test("a pit kills", () => {
  const { outcome } = play(caveOf({ pits: [5, 16] }), "5");
  assert.deepEqual(outcome, { won: false, score: 0, cause: ENDINGS.pit });
});

Deno.test("bats drop you in any room, which you enter in the same way, and they stay put", () => {
  const results = trials({ bats: [2, 14] }, "2");
  for (const room of ROOMS) {
    const landings = count(results, ({ hunter }) => hunter === room);
    assertOdds(landings, TRIALS, [2, 14].includes(room) ? 0 : 1 / 18, `room ${room}`);
  }
  for (const { run: { state }, surprise } of results) {
    assert.deepEqual([state.bats, surprise], [[2, 14], true]);
    assert.equal(state.ending === "pit", [13, 16].includes(state.hunter));
  }
  assertOdds(count(results, ({ ending }) => ending === "bumped"), TRIALS, 1 / 18 / 4);
});

Deno.test("an arrow that enters the Wumpus's room wins, however the shot is typed", () => {
  for (
    const text of ["shoot 2 3 4", "s 2,3,4", "s 2-3-4", "S 2, 3, 4", " shoot  2 3 4 ", "s ２–３–４"]
  ) {
    const { run, texts } = send(caveOf({ wumpus: 3, arrows: 1 }), text);
    assert.deepEqual(run.outcome, { won: true, score: 1, cause: ENDINGS.slain }, text);
    assert.deepEqual([texts, run.state.flights], [["shoot 2 3 4"], [[1, 2, 3]]]);
  }
});

Deno.test("a crooked, long, empty or impossible path is refused", () => {
  const refusals = {
    "s 2 2": "crooked",
    "s 2 1": "crooked",
    "s 2 3 2": "crooked",
    "s 1 2": "crooked",
    "s 2 3 4 14 15 16": "range",
    "shoot": "range",
    "s 2 21": "no-room",
  };
  for (const [text, code] of Object.entries(refusals)) {
    assert.equal(send(caveOf(), text).refusal, code);
  }
});

Deno.test("an arrow that comes round to your room kills you", () => {
  assert.equal(play(caveOf(), "s 2 3 4 5 1").outcome.cause, ENDINGS.arrow);
});

Deno.test("where no passage leads on, the arrow takes a random one and tries the next name", () => {
  const results = trials({}, "s 17 3");
  for (const exit of [2, 5, 8]) {
    assertOdds(count(results, ({ flights }) => flights[0][1] === exit), TRIALS, 1 / 3);
  }
  assert.equal(count(results, ({ flights: [[, a, b]] }) => a === 2 && b !== 3), 0);
});

Deno.test("a miss wakes the Wumpus, which ignores pits and bats and eats you if it arrives", () => {
  const results = trials({ wumpus: 2, pits: [3, 16], bats: [10, 14] }, "s 5; s 5");
  for (const room of [1, 2, 3, 10]) {
    assertOdds(count(results, ({ wumpus }) => wumpus === room), TRIALS, 1 / 4, `room ${room}`);
  }
  for (const { run: { state }, surprise } of results) {
    assert.deepEqual([state.ending, state.arrows, surprise], [
      state.wumpus === 1 ? "woken" : null,
      2,
      true,
    ]);
  }
});

Deno.test("missing with the last arrow loses, and only then is its flight shown", () => {
  const missed = play(caveOf({ arrows: 2 }), "s 5 6");
  assert.equal(see(missed, true).cave, null);
  const lost = play(missed, "s 8");
  assert.equal(lost.outcome.cause, ENDINGS.unarmed);
  assert.deepEqual(see(lost, true).cave.flights, [[1, 5, 6], [1, 8]]);
});

Deno.test("a mark is set, replaced and cleared", () => {
  const marksAfter = (...moves) => see(play(caveOf(), ...moves)).marks;
  assert.deepEqual(marksAfter("mark 5 pit", "MARK 7 bat"), { 5: "pit", 7: "bats" });
  assert.deepEqual(marksAfter("mark 5 pit", "mark 5 wumpus"), { 5: "wumpus" });
  assert.deepEqual(marksAfter("mark 5 pit", "mark 5 pit"), {});
  assert.equal(send(caveOf(), "mark 21 pit").refusal, "no-room");
  assert.equal(send(caveOf({}, "a", "lettered"), "mark 5 pit").refusal, "unnumbered");
});

Deno.test("a shuffled cave lists exits in ascending order, and knows only the rooms seen", () => {
  const labels = ROOMS.map((room) => 21 - room);
  const start = caveOf({ labels }, "cave", "shuffled");
  assert.deepEqual([see(start).room, see(start).exits], [20, ["13", "16", "19"]]);
  assert.deepEqual(see(play(start, "19")).rooms.map(({ room, exits }) => [room, exits]), [
    [20, [13, 16, 19]],
    [19, [11, 18, 20]],
  ]);
  const firstLabels = times(TRIALS, (seed) => deal("wumpus", "shuffled", seed).state.labels[0]);
  for (const room of ROOMS) {
    assertOdds(firstLabels.filter((label) => label === room).length, TRIALS, 1 / 20);
  }
});

Deno.test("lettered caves use all 60 proper colourings, equally often", () => {
  assert.equal(new Set(allLetterings()).size, 60);
  for (const lettering of allLetterings()) {
    for (const room of ROOMS) {
      const letters = EDGES.flatMap((ends, edge) => ends.includes(room) ? [lettering[edge]] : []);
      assert.deepEqual(letters.sort(), ["a", "b", "c"]);
    }
  }
  const dealt = times(12_000, (seed) => deal("wumpus", "lettered", seed).state.lettering);
  for (const lettering of allLetterings()) {
    assertOdds(dealt.filter((other) => other === lettering).length, 12_000, 1 / 60);
  }
});

Deno.test("a lettered passage has one letter at both ends, and the view has no room numbers", () => {
  const start = caveOf({}, "cave", "lettered");
  const back = play(start, "move a", "A");
  assert.equal(back.state.hunter, 1);
  const { room, exits, rooms, walk } = see(back);
  assert.deepEqual([room, exits, rooms], [null, ["A", "B", "C"], []]);
  assert.deepEqual(walk.map(({ by, room }) => [by, room]), [["start", null], ["a", null], [
    "a",
    null,
  ]]);
});

Deno.test("a lettered arrow follows its letters, and the same letter twice is refused", () => {
  const { lettering } = caveOf({}, "cave", "lettered").state;
  const wumpus = [..."abc"].reduce((room, letter) => follow(lettering, room, letter), 1);
  const start = caveOf({ wumpus }, "cave", "lettered");
  for (const text of ["shoot a b c", "s abc", "S A-B-C"]) assert.ok(play(start, text).outcome.won);
  assert.equal(send(start, "s abb").refusal, "crooked");
});

Deno.test("the remembered walk is bounded", () => {
  const paced = play(caveOf(), ...times(400, (turn) => turn % 2 ? "1" : "2"));
  assert.equal(see(paced).walk.length, TRAIL_LENGTH);
});
