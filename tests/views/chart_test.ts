import assert from "node:assert/strict";
import { chanceOf } from "../../engine/rng.ts";
import { exitsOf, ROOMS } from "../../engine/wumpus/rules/cave.ts";
import { WUMPUS_1 } from "../../engine/wumpus/rules/figures.ts";
import { leaveFootprint } from "../../engine/wumpus/rules/state.ts";
import { viewWumpus } from "../../engine/wumpus/rules/view.ts";
import { chartOf, passagesOf } from "../../views/wumpus/layout/chart.ts";
import {
  crossingsOf,
  distanceToLine,
  legsOf,
  ROOM_RADIUS,
} from "../../views/wumpus/layout/geometry.ts";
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

/** Each room's place on the flattened dodecahedron, by Yob's number for that place. */
function placesOf(view) {
  const { slots } = chartOf(SHUFFLED, view);
  return new Map([...slots].map(([room, { classes }]) => [room, Number(classes.slice(1))]));
}

function movesBetween(before, after) {
  return [...before].filter(([room, place]) => after.get(room) !== place).length;
}

/** Whether the new rooms can be added to a map with none moved, found by trying every place. */
function canGrow(places, { exits }) {
  const fits = [...places].every(([room, place]) =>
    exits.get(room).every((next) => !places.has(next) || exitsOf(place).includes(places.get(next)))
  );
  const room = [...exits.keys()].find((room) => !places.has(room));
  if (!fits || !room) return fits;
  return ROOMS.filter((place) => ![...places.values()].includes(place))
    .some((place) => canGrow(new Map(places).set(room, place), { exits }));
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

Deno.test("a shuffled map moves rooms only when it must, and then few", () => {
  const moves = [];
  for (let seed = 0; seed < 60; seed++) {
    for (const [before, after] of legsOf(wander(seed))) {
      if (before.rooms.length === after.rooms.length) continue;
      moves.push(movesBetween(placesOf(before), placesOf(after)));
      if (moves.at(-1) > 0) assert.ok(!canGrow(placesOf(before), chartOf(SHUFFLED, after)), seed);
    }
  }
  const mean = moves.reduce((sum, count) => sum + count) / moves.length;
  assert.ok(mean > 0 && mean < 0.7, `${mean} rooms move for each one entered`);
});

Deno.test("at the end, the true cave lies as a full map of it did", () => {
  for (let seed = 0; seed < 20; seed++) {
    let { state } = deal("wumpus", "shuffled", seed);
    for (const hunter of ROOMS) {
      state = leaveFootprint(WUMPUS_1, { ...state, hunter }, "walk", false);
    }
    const [known, truth] = [false, true].map((reveal) => viewWumpus(WUMPUS_1, state, reveal));
    assert.deepEqual(drawingOf(truth), drawingOf(known));
  }
});

Deno.test("a shuffled map holds just what was seen, a room to a slot, with no crossings", () => {
  for (let seed = 0; seed < 60; seed++) {
    const views = wander(seed);
    for (const view of views) {
      const chart = chartOf(SHUFFLED, view);
      const rooms = new Set(view.rooms.flatMap(({ room, exits }) => [room, ...exits]));
      const passages = view.rooms.flatMap(({ room, exits }) =>
        exits.map((exit) => `${[Math.min(room, exit), Math.max(room, exit)]}`)
      );
      assert.deepEqual(new Set(chart.slots.keys()), rooms);
      assert.equal(new Set(chart.slots.values()).size, rooms.size);
      assert.deepEqual(new Set(passagesOf(chart).map(String)), new Set(passages));
      // The outer ring's passages are arcs that pass outside all the rest.
      const lines = passagesOf(chart).filter((ends) => !chart.stroke(...ends).includes("A"))
        .map((ends) => ends.map((room) => chart.slots.get(room).point));
      for (const line of lines) assert.equal(crossingsOf(...line, lines), 0);
      const places = placesOf(view);
      for (const [from, to] of passagesOf(chart)) {
        assert.ok(exitsOf(places.get(from)).includes(places.get(to)));
      }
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
