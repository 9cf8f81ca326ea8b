import assert from "node:assert/strict";
import { simulateRobbery } from "../../../../engine/dungeon/vault/solver/careful_robber.ts";
import { Grid } from "../../../../engine/grid.ts";
import { chanceOf } from "../../../../engine/rng.ts";
import { VAULT_MODES } from "../../../support/games/robber.ts";
import { deal, goodMoves, playOut, rulesOf, see, times } from "../../../support/games/runs.ts";
import { checkVaultSeed } from "../../../support/checkers/vault_checker.ts";

const SEEDS = 40;

for (const mode of VAULT_MODES) {
  Deno.test(`${mode}: an independent checker keeps the promise, with the insights that the generator counted`, () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const run = deal("dungeon", mode, seed);
      const truth = rulesOf(run).view(run.state, chanceOf(run.seed));
      const found = simulateRobbery(Grid.under(truth), [...truth.rows.join("")], run.state.at);
      assert.deepEqual(found, { chests: 4, insights: checkVaultSeed(mode, seed) }, `seed ${seed}`);
    }
  });

  Deno.test(`${mode}: a player who takes only certain tiles wins with no slip`, () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const { run } = playOut(deal("dungeon", mode, seed), goodMoves);
      assert.deepEqual([run.outcome.won, see(run).slips, see(run).hp], [true, 0, 3]);
    }
  });
}

Deno.test("the start falls on every tile of the middle, and the chests on every tile of the corners", () => {
  const views = times(120, (seed) => see(deal("dungeon", "easy-vault", seed)));
  const chests = views.flatMap(({ rows }) => [...rows.join("").matchAll(/T/g)]);
  assert.equal(new Set(views.map(({ x, y }) => `${x},${y}`)).size, 9);
  assert.equal(new Set(chests.map(({ index }) => index)).size, 16);
});
