import assert from "node:assert/strict";
import { chanceOf } from "../../engine/rng.ts";
import { exitsOf, ROOMS } from "../../engine/wumpus/cave.ts";
import { WUMPUS_1 } from "../../engine/wumpus/figures.ts";
import { leaveFootprint } from "../../engine/wumpus/state.ts";
import { viewWumpus } from "../../engine/wumpus/view.ts";
import { chartOf } from "../../views/wumpus/chart.ts";
import { deal } from "../support/runs.ts";

Deno.test("a shuffled map holds just the rooms seen, each passage on one of the cave's", () => {
  for (let seed = 0; seed < 150; seed++) {
    const rng = chanceOf("chart")(`${seed}`);
    let { state } = deal("wumpus", "shuffled", seed);
    for (let step = 0; step < 30; step++) {
      // Bats part the map into islands, which are the hard case to fit.
      const dropped = rng.int(0, seed % 4) === 0;
      const hunter = rng.pick(dropped ? ROOMS : exitsOf(state.hunter));
      state = leaveFootprint(WUMPUS_1, { ...state, hunter }, "walk", rng.int(1, 10) === 1);
      const view = viewWumpus(WUMPUS_1, state, false);
      const { spots, exits } = chartOf({ naming: "shuffled" }, view);
      const seen = new Set(view.rooms.flatMap(({ room, exits }) => [room, ...exits]));
      assert.deepEqual([new Set(spots.keys()), new Set(spots.values()).size], [seen, seen.size]);
      for (const [room, others] of exits) {
        for (const other of others) assert.ok(exitsOf(spots.get(room)).includes(spots.get(other)));
      }
    }
  }
});
