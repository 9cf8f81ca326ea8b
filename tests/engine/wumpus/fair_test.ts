import assert from "node:assert/strict";
import { CATALOG } from "../../support/games/editions.ts";
import { keepsPromise } from "../../support/checkers/hunt_checker.ts";
import { isPromiseKept, writeHuntCatalog } from "../../support/games/hunts.ts";
import { deal, play, replay, see } from "../../support/games/runs.ts";

/** These files pin version 1. A change that moves them needs a new version, not new files. */
const fixture = (name) => Deno.readTextFileSync(new URL(`../../fixtures/${name}`, import.meta.url));

Deno.test("the fair hunt's seeds deal what they always have", () => {
  assert.equal(writeHuntCatalog(), fixture("hunt_catalog_v1.txt"));
});

Deno.test("recorded fair hunts replay to their outcomes and caves", () => {
  const lines = fixture("hunt_recordings_v1.jsonl").trim().split("\n");
  assert.equal(lines.length, 13);
  for (const { moves, outcome, cave, ...dealt } of lines.map((line) => JSON.parse(line))) {
    const run = replay(dealt, moves.split(";"));
    const { hunter, wumpus, pits, bats, flights } = see(run, true).cave;
    assert.deepEqual([run.outcome, { hunter, wumpus, pits, bats, flights }], [outcome, cave]);
  }
});

Deno.test("a hunter of the checker's own wins each fair hunt with no risk, but not a walled-in one", () => {
  for (let seed = 0; seed < 60; seed++) assert.ok(isPromiseKept(seed), `seed ${seed}`);
  const setup = "hunter 1 / wumpus 20 / pits 3 7 / bats 4 9";
  let run = deal("wumpus", "fair", "x", { setup });
  assert.deepEqual(see(run).warnings, []);
  assert.ok(!keepsPromise(see(run), (move) => (run = play(run, move)).outcome ?? see(run)));
});

Deno.test("the fair hunt is offered first, while classic stays the default", () => {
  const editions = CATALOG.editions.filter(({ rules }) => rules.game === "wumpus");
  assert.equal(editions[0].rules.mode, "classic");
  assert.deepEqual(editions.filter(({ main }) => main).map(({ ranking }) => ranking), [
    { board: "wumpus-fair", by: "streak" },
  ]);
});

Deno.test("only a hunter with the whole map is told its passages", () => {
  for (const mode of ["classic", "fair"]) {
    const { passages, room, exits } = see(deal("wumpus", mode, "x"));
    assert.deepEqual([passages.length, passages[0], passages[19]], [20, [2, 5, 8], [13, 16, 19]]);
    assert.deepEqual(passages[room - 1].map(String), exits);
  }
  for (const mode of ["shuffled", "lettered"]) {
    const run = deal("wumpus", mode, "x");
    assert.ok(!("passages" in see(run)) && !("clues" in run.state));
  }
});
