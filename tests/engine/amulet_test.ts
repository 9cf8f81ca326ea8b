import assert from "node:assert/strict";
import { assertOdds, deal, play, see, send, times } from "../support/games/runs.ts";

function levelOf(...rows) {
  return deal("amulet", "classic", "diagram", { setup: rows.join("/") });
}

Deno.test("two steps left give the boards of the worked example", () => {
  const blank = "................";
  const board = (row) => [blank, '...."...........', row, blank, blank];
  const start = levelOf(...board("..........@....."));
  assert.deepEqual(see(start).rows, board("..........@....."));
  assert.deepEqual(see(play(start, "a")).rows, board(".........@......"));
  assert.deepEqual(see(play(start, "a", "a")).rows, board("........@......."));
  assert.equal(see(start).par, 7);
});

Deno.test("w, a, s and d step up, left, down and right", () => {
  const start = levelOf('..............."', ".@..............");
  const placeAfter = (key) => see(play(start, key)).rows.join("").indexOf("@");
  assert.deepEqual([..."wasd"].map(placeAfter), [1, 16, 33, 18]);
});

Deno.test("a step off any edge takes a turn and changes nothing else", () => {
  for (const [cell, keys] of [[0, "wa"], [15, "wd"], [64, "as"], [79, "sd"]]) {
    const start = levelOf(
      ...times(80, (at) => ({ [cell]: "@", 40: '"' })[at] ?? ".").join("").match(/.{16}/g),
    );
    const { run } = send(start, keys);
    assert.equal(run.turn, 2);
    assert.deepEqual(run.state, start.state);
  }
});

Deno.test("reaching the amulet wins 100 x par / steps, rounded down, and stops the batch", () => {
  const start = levelOf('@."');
  assert.equal(send(start, "dd").run.outcome.score, 100);
  const { run, surprise } = send(start, "sswwdddd");
  assert.deepEqual([run.turn, surprise, run.outcome.won, run.outcome.score], [6, true, true, 33]);
});

Deno.test("quitting Amulet is a loss that scores 0", () => {
  const { won, score } = play(levelOf('@."'), "d", "quit").outcome;
  assert.deepEqual([won, score], [false, 0]);
});

Deno.test("over 10,000 deals the two squares differ and are otherwise uniform", () => {
  const states = times(10_000, (seed) => deal("amulet", "classic", seed).state);
  const count = (holds) => states.filter(holds).length;
  assert.equal(count(({ player, amulet }) => player === amulet), 0);
  for (let cell = 0; cell < 80; cell++) {
    assertOdds(count(({ amulet }) => amulet === cell), 10_000, 1 / 80, `amulet on ${cell}`);
    assertOdds(count(({ player }) => player === cell), 10_000, 1 / 80, `player on ${cell}`);
  }
  assertOdds(count(({ player, amulet }) => player >> 4 === amulet >> 4), 10_000, 15 / 79, "row");
  assertOdds(count(({ player, amulet }) => player % 16 === amulet % 16), 10_000, 4 / 79, "column");
});
