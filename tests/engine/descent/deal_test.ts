/** The descent's promise, by a checker that shares no code with it. `descents` in the benchmark checks far more. */
import assert from "node:assert/strict";
import { DESCENT_1 } from "../../../engine/amulet/descent/rules/figures.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { levelsOf } from "../../support/games/descent.ts";
import { faultsOfLevel, press } from "../../support/checkers/descent_checker.ts";
import { deal, see, send, times } from "../../support/games/runs.ts";

Deno.test("every level is as described, par is the fewest unhurt moves, and walking straight hurts", () => {
  for (let seed = 0; seed < 12; seed++) {
    for (const view of levelsOf(seed)) {
      assert.deepEqual(faultsOfLevel(view, DESCENT_1.levels[view.level - 1]), [], `seed ${seed}`);
    }
  }
});

Deno.test("the checker finds a wrong par", () => {
  const [view] = levelsOf(0);
  assert.deepEqual(faultsOfLevel({ ...view, par: view.par + 1 }, "rr"), ["par"]);
});

Deno.test("random keys do in the engine what they do in the checker", () => {
  const rng = chanceOf("descent")("keys");
  const levels = times(10, levelsOf);
  for (let seed = 0; seed < 100; seed++) {
    const setup = levels[seed % 10][seed % 8].rows.join("/");
    for (let run = deal("amulet", "descent", seed, { setup }); !run.outcome;) {
      const [view, key] = [see(run), rng.pick([..."wasddd"])];
      const expected = press(view.ground, view, key);
      const sent = send(run, key);
      assert.equal(sent.refusal === null, expected !== undefined);
      if (!expected) continue;
      if (expected.out) break;
      assert.equal(view.hurts.includes(key), expected.hurt > 0);
      const { x, y, monsters, hp } = see(run = sent.run);
      assert.deepEqual({ x, y, monsters }, {
        x: expected.x,
        y: expected.y,
        monsters: expected.monsters,
      });
      assert.equal(hp, Math.max(0, view.hp - expected.hurt));
    }
  }
});
