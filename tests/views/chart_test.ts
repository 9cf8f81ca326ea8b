import assert from "node:assert/strict";
import { chanceOf } from "../../engine/rng.ts";
import { exitsOf, ROOMS } from "../../engine/wumpus/rules/cave.ts";
import { WUMPUS_1 } from "../../engine/wumpus/rules/figures.ts";
import { leaveFootprint } from "../../engine/wumpus/rules/state.ts";
import { viewWumpus } from "../../engine/wumpus/rules/view.ts";
import { chartOf, passagesOf } from "../../views/wumpus/layout/chart.ts";
import { distanceToLine, legsOf, ROOM_RADIUS } from "../../views/wumpus/layout/geometry.ts";
import { routeBetween, SLOTS } from "../../views/wumpus/layout/lattice.ts";
import { deal, play, see } from "../support/games/runs.ts";
import { TWINS } from "../support/checkers/twins.ts";

const SHUFFLED = { ...WUMPUS_1, naming: "shuffled" };

/** Where each room is, and how each passage runs. */
function drawingOf(view) {
  const chart = chartOf(SHUFFLED, view);
  return new Map([
    ...[...chart.slots].map(([room, { point }]) => [`room ${room}`, `${point}`]),
    ...passagesOf(chart).map((ends) => [`passage ${ends}`, chart.stroke(...ends)]),
  ]);
}

function assertOnlyGrows(views) {
  for (const [before, after] of legsOf(views.map(drawingOf))) {
    for (const [name, place] of before) assert.equal(after.get(name), place, name);
  }
}

/** The views of a long walk that nothing ends. Bats part some of the maps into islands. */
function wander(seed) {
  const rng = chanceOf("chart")(`${seed}`);
  let { state } = deal("wumpus", "shuffled", seed);
  return Array.from({ length: 40 }, () => {
    const hunter = rng.pick(rng.int(0, 3 * (seed % 4)) === 0 ? ROOMS : exitsOf(state.hunter));
    state = leaveFootprint(WUMPUS_1, { ...state, hunter }, "walk", state.bats.includes(hunter));
    return viewWumpus(WUMPUS_1, state, false);
  });
}

Deno.test("in shuffled seed s512, no step of 7, 2, 12, 20, 13, 5 moves a room", () => {
  const runs = [deal("wumpus", "shuffled", "s512")];
  for (const move of ["7", "2", "12", "20", "13", "5"]) runs.push(play(runs.at(-1), move));
  assert.equal(chartOf(SHUFFLED, see(runs.at(-1))).slots.size, 17);
  assertOnlyGrows(runs.map((run) => see(run)));
});

Deno.test("a shuffled map holds just what was seen, a room to a slot, and only ever grows", () => {
  for (let seed = 0; seed < 60; seed++) {
    const views = wander(seed);
    assertOnlyGrows(views);
    for (const view of views) {
      const chart = chartOf(SHUFFLED, view);
      const rooms = new Set(view.rooms.flatMap(({ room, exits }) => [room, ...exits]));
      const passages = view.rooms.flatMap(({ room, exits }) =>
        exits.map((exit) => `${[Math.min(room, exit), Math.max(room, exit)]}`)
      );
      assert.deepEqual(new Set(chart.slots.keys()), rooms);
      assert.equal(new Set(chart.slots.values()).size, rooms.size);
      assert.deepEqual(new Set(passagesOf(chart).map(String)), new Set(passages));
    }
  }
});

Deno.test("two shuffled caves that look alike to the hunter are drawn alike", () => {
  const run = play(deal("wumpus", "shuffled", "s512"), "7", "2", "12", "20");
  const twin = { ...run, state: TWINS.wumpus(run, chanceOf("chart")("twin")) };
  assert.notDeepEqual(twin.state.labels, run.state.labels);
  assert.deepEqual(drawingOf(see(twin)), drawingOf(see(run)));
});

Deno.test("a passage between any two slots stays on the map, and clear of every other slot", () => {
  for (const from of SLOTS) {
    const drawn = [];
    for (const to of SLOTS.filter((slot) => slot !== from)) {
      const route = routeBetween(from, to, drawn);
      drawn.push(route);
      assert.deepEqual([route[0], route.at(-1)], [from.point, to.point]);
      assert.ok(route.flat().every((figure) => figure > 0 && figure < 100));
      for (const { point } of SLOTS.filter((slot) => slot !== from && slot !== to)) {
        for (const leg of legsOf(route)) {
          assert.ok(distanceToLine(point, ...leg) >= ROOM_RADIUS + 2, `${route} passes ${point}`);
        }
      }
    }
  }
});

Deno.test("a passage that must bend goes round the other side from one already there", () => {
  const [from, , to] = SLOTS.slice(9);
  const first = routeBetween(from, to, []);
  const bends = routeBetween(from, to, [first]).slice(1, -1);
  assert.ok(bends.length > 0 && bends.every((bend) => !first.includes(bend)));
});
