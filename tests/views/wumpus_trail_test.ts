import assert from "node:assert/strict";
import { chanceOf } from "../../engine/rng.ts";
import { follow } from "../../engine/wumpus/rules/cave.ts";
import { TRAIL_LENGTH } from "../../engine/wumpus/rules/state.ts";
import { trailOf } from "../../views/wumpus/layout/trail.ts";
import { deal, play, see } from "../support/games/runs.ts";

/** The map of a walk such as `a b bats c`. */
function trailAfter(steps) {
  const walk = ["start", ...steps.split(" ").filter(Boolean)];
  return trailOf(walk.map((by) => ({ by, room: null, warnings: [] })), walk.length - 1);
}

const entered = ({ circles }) => circles.filter(({ warnings }) => warnings !== null);

/** Each run of a walk in a lettered cave whose only dangers are bats, if they are kept. */
function* wander(seed, steps, { bats }) {
  const rng = chanceOf("trail")(`${seed}`);
  let run = deal("wumpus", "lettered", seed);
  run = { ...run, state: { ...run.state, wumpus: -1, pits: [], bats: bats ? run.state.bats : [] } };
  for (let step = 0; step < steps; step++) yield run = play(run, rng.pick([..."abc"]));
}

Deno.test("taking the same letter again returns to the same circle", () => {
  assert.equal(trailAfter("a b b").here.slot, trailAfter("a").here.slot);
  assert.equal(trailAfter("a b shot b a").here.origin, "start");
  assert.equal(entered(trailAfter("a b b a a b c c")).length, 4);
});

Deno.test("a room next door is entered where it was drawn", () => {
  for (const letter of "abc") {
    const ahead = trailAfter("a b").here.exits.get(letter.toUpperCase());
    assert.equal(trailAfter(`a b ${letter}`).here.slot, ahead.slot);
  }
});

Deno.test("bats are marked on the room they snatched you from, and the landing stands apart", () => {
  const trail = trailAfter("a b bats");
  const roosts = trail.circles.filter(({ hasBats }) => hasBats);
  assert.deepEqual(roosts.map(({ slot }) => slot), [trailAfter("a b").here.slot]);
  assert.equal(trail.here.origin, "landing");
  assert.ok([...trail.here.exits.values()].every(({ warnings }) => warnings === null));
  assert.equal(trailAfter("a bats bats").circles.filter(({ hasBats }) => hasBats).length, 2);
});

Deno.test("each circle is one true room, in one place, with its true passages and bats", () => {
  let roosts = 0;
  for (let seed = 0; seed < 60; seed++) {
    const roomAt = new Map();
    for (const run of wander(seed, 18, { bats: true })) {
      const { circles, here } = trailOf(see(run).walk, run.turn);
      const { hunter, lettering, bats } = run.state;
      if (see(run).walk.length > 20) break;
      assert.equal(roomAt.get(here.slot) ?? hunter, hunter);
      roomAt.set(here.slot, hunter);
      assert.equal(new Set(circles.map(({ slot }) => slot)).size, circles.length);
      for (const slot of roomAt.keys()) assert.ok(circles.some((circle) => circle.slot === slot));
      for (const { slot, exits, hasBats } of circles.filter(({ slot }) => roomAt.has(slot))) {
        assert.equal(hasBats, false);
        for (const [letter, next] of exits) {
          const room = follow(lettering, roomAt.get(slot), letter.toLowerCase());
          assert.equal(roomAt.get(next.slot) ?? room, room);
          if (next.warnings !== null) assert.equal(next.hasBats, bats.includes(room));
          roosts += next.hasBats;
        }
      }
    }
  }
  assert.ok(roosts > 50);
});

Deno.test("a walk longer than is remembered is redrawn only once in 40 turns", () => {
  for (const bats of [false, true]) {
    const redrawn = [];
    let before;
    for (const run of wander(3, 3 * TRAIL_LENGTH, { bats })) {
      const { walk } = see(run);
      const trail = trailOf(walk, run.turn);
      const ahead = before?.here.exits.get(walk.at(-1).by.toUpperCase());
      if (ahead && ahead.slot !== trail.here.slot) redrawn.push(run.turn);
      assert.equal(new Set(trail.circles.map(({ slot }) => slot)).size, trail.circles.length);
      before = trail;
    }
    assert.ok(redrawn.length <= 5 && redrawn[0] > 60, `redrawn at ${redrawn}`);
  }
});
