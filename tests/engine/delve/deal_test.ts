/** The delve's promise, by a checker that shares no code with it. `delves` in the benchmark checks far more. */
import assert from "node:assert/strict";
import { chanceOf } from "../../../engine/rng.ts";
import { faultsOfLevel, movesWith, press, worldOf } from "../../support/checkers/delve_checker.ts";
import { delveLevelsOf } from "../../support/games/delve.ts";
import { deal, see, send, times } from "../../support/games/runs.ts";

const TOOLS = ["guard", "leap", "shove", "throw", "swap", "block"];
const DEALT = times(6, delveLevelsOf);

Deno.test("every level is as described, keeps the promise, and has the right par", () => {
  for (const [seed, levels] of DEALT.entries()) {
    for (const { view, told } of levels) {
      assert.deepEqual(faultsOfLevel(view, told), [], `seed ${seed}, level ${view.level}`);
    }
  }
});

Deno.test("the checker finds a wrong par, a level that needs no tool, and one with no way", () => {
  const [first, second] = DEALT[0];
  assert.deepEqual(faultsOfLevel({ ...first.view, par: first.view.par + 1 }, first.told), ["par"]);
  const easy = faultsOfLevel({ ...first.view, level: 2 }, { ...first.told, pair: ["guard"] });
  assert.ok(easy.includes("needs a tool"));
  assert.deepEqual(faultsOfLevel({ ...second.view, level: 1 }, second.told), [
    "can be crossed",
    "par",
  ]);
});

Deno.test("a seed puts the six tools in three pairs, for levels 2 and 3, 4 and 5, and 6 to 8", () => {
  for (const levels of DEALT) {
    const pairs = levels.map(({ told }) => told.pair);
    const [, first, , second, , third] = pairs;
    assert.deepEqual(pairs, [[], first, first, second, second, third, third, third]);
    assert.deepEqual([...first, ...second, ...third].sort(), TOOLS.toSorted());
  }
  assert.ok(new Set(DEALT.map((levels) => `${levels[1].told.pair}`)).size > 1);
});

Deno.test("random play with every tool does in the engine what it does in the checker", () => {
  const rng = chanceOf("delve")("moves");
  const levels = DEALT.flat();
  const uses = Object.fromEntries(TOOLS.map((tool) => [tool, 0]));
  for (let trial = 0; trial < 5 * levels.length; trial++) {
    const start = deal("amulet", "delve", trial, { setup: "@>" });
    // All six tools at once, and hp enough to stay among the monsters.
    const state = { ...levels[trial % levels.length].state, held: TOOLS, hp: 30 };
    for (let run = { ...start, state }; !run.outcome && run.turn < 30;) {
      const view = see(run);
      const world = worldOf(view);
      const outcomes = new Map(movesWith(TOOLS).map((move) => [move, press(world, move)]));
      const legal = [...outcomes.keys()].filter((move) => outcomes.get(move));
      assert.deepEqual(view.legal, legal);
      assert.deepEqual(view.hurts, legal.filter((move) => outcomes.get(move).hurt > 0));

      const move = rng.pick([...outcomes.keys(), ...legal]);
      if (outcomes.get(move)?.out) break;
      const sent = send(run, move);
      assert.equal(sent.refusal === null, legal.includes(move));
      if (sent.refusal) continue;
      const { hurt, out: _out, ...expected } = outcomes.get(move);
      const after = see(run = sent.run);
      assert.deepEqual(worldOf(after), expected, `${view.rows.join("/")}: ${move}`);
      assert.equal(after.hp, Math.max(0, view.hp - hurt));
      if (move.length > 1) uses[move.split(" ")[0]]++;
    }
  }
  for (const tool of TOOLS) assert.ok(uses[tool] >= 100, `${tool} was used ${uses[tool]} times`);
});
