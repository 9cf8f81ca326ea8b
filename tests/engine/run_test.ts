import assert from "node:assert/strict";
import * as fc from "fast-check";
import { closesAt, dayOf, isDay, weekOf } from "../../engine/calendar.ts";
import { HIDDEN, makeCells } from "../../engine/dungeon/rules/cells.ts";
import { readMoves } from "../../engine/moves.ts";
import { replay, retell } from "../../engine/replay.ts";
import { MAX_TURNS } from "../../engine/run.ts";
import { finish } from "../../engine/steps.ts";
import { fold, percent } from "../../engine/text.ts";
import { packFootprint } from "../../engine/wumpus/rules/footprint.ts";
import { dungeonOf } from "../support/games/diagram.ts";
import { coachOf, play, rulesOf, see, send } from "../support/games/runs.ts";

const read = (game, ...texts) => readMoves(rulesOf({ game, mode: "classic", version: 1 }), texts);
const textsOf = (reading) => reading.moves.map((move) => move.text);

Deno.test("moves are parted by semicolons and line ends, in any case and spacing", () => {
  assert.deepEqual(textsOf(read("dungeon", " W ;GO 1, 2\r\n\nFlag  D;", "QUIT")), [
    "w",
    "go 1 2",
    "flag d",
    "quit",
  ]);
});

Deno.test("a word of w, a, s and d is that many moves in the grid games only", () => {
  for (const game of ["amulet", "dungeon"]) {
    assert.deepEqual(textsOf(read(game, "wAsd")), [..."wasd"]);
  }
  assert.deepEqual(read("wumpus", "wasd"), { problem: "unreadable", text: "wasd" });
});

Deno.test("a batch holds 1 to 64 moves, all readable", () => {
  assert.equal(read("amulet", "w".repeat(64)).moves.length, 64);
  assert.deepEqual(read("amulet", "w".repeat(64), "w"), { problem: "too-many" });
  assert.deepEqual(read("amulet", " ; "), { problem: "empty" });
  assert.deepEqual(read("amulet", "w; north"), { problem: "unreadable", text: "north" });
});

Deno.test("a batch stops at a refusal: earlier moves stand, and the rest is dropped", () => {
  const { run, refusal, surprise } = send(dungeonOf("@ . F"), "dds");
  assert.deepEqual([run.turn, see(run).x, see(run).y, refusal, surprise], [
    1,
    1,
    0,
    "flagged",
    false,
  ]);
});

Deno.test("a run ends at the turn limit, and its score counts", () => {
  const { run } = send({ ...dungeonOf("@ t"), turn: MAX_TURNS - 1 }, "dd");
  assert.deepEqual([run.turn, run.outcome.won, run.outcome.score], [MAX_TURNS, false, 20]);
});

Deno.test("a view has the messages of the latest move only", () => {
  const run = play(dungeonOf("@ t"), "d");
  assert.deepEqual([see(run).messages.length, see(play(run, "d")).messages], [1, []]);
});

Deno.test("a log that does not replay is reported with the move and the turn", () => {
  const run = dungeonOf("@ . F");
  assert.throws(() => replay(rulesOf(run), run, ["d", "d"]), /"d" cannot be played at turn 1/);
});

Deno.test("folding joins the ways one text is typed, and folding twice changes nothing", () => {
  for (const text of ["Straße 1", " STRASSE  １\n", "\uFEFFstra\u200Bsse\u00A01"]) {
    assert.equal(fold(text), "strasse 1");
  }
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => fold(fold(text)) === fold(text)),
    { seed: 1, numRuns: 5000 },
  );
});

Deno.test("a chance reads 0% or 100% only when it is certain", () => {
  assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(percent), ["0%", "1%", "50%", "99%", "100%"]);
});

Deno.test("days are UTC, weeks start on Monday, and a day closes at 01:00 the next", () => {
  assert.equal(dayOf(Date.parse("2026-12-26T09:00+13:00")), "2026-12-25");
  assert.deepEqual(["2026-12-27", "2026-12-28", "2027-01-03"].map(weekOf), [
    "2026-12-21",
    "2026-12-28",
    "2026-12-28",
  ]);
  assert.equal(closesAt("2026-12-31"), Date.parse("2027-01-01T01:00Z"));
  assert.deepEqual(["2026-02-28", "2026-02-30", "2026-2-3", "today"].map(isDay), [
    true,
    false,
    false,
    false,
  ]);
});

Deno.test("a replay works out no hint, and of 64 in a row only those still on show are", () => {
  const [run, hints] = [dungeonOf("@ ? \n ? ?E"), Array(64).fill("hint")];
  const { state, messages } = replay(rulesOf(run), run, hints);
  assert.deepEqual([state.hint, messages], [null, []]);
  const told = finish(retell(rulesOf(run), run, hints, coachOf(run).hint));
  assert.deepEqual(told.at(-1).messages.map(([turn]) => turn), [62, 63, 64]);
  assert.deepEqual([told[60].state.hint, told[63].state.hint === null], [null, false]);
});

Deno.test("the codecs refuse what they cannot hold", () => {
  assert.throws(() => makeCells(["$"], () => HIDDEN), /cannot hold the glyph/);
  assert.throws(() => packFootprint({ room: 32, by: "walk", warnings: [] }), /cannot hold room 32/);
});
