/** The board's quick search for ringed and dimmed numbers agrees with a search of every cell. */
import assert from "node:assert/strict";
import { sweepableCells } from "../../engine/dungeon/rules/sweep.ts";
import { Grid } from "../../engine/grid.ts";
import { chanceOf } from "../../engine/rng.ts";
import { numberCellsOf } from "../../views/dungeon/numbers.ts";
import { deal, goodMoves, playOut, randomMove } from "../support/games/runs.ts";

for (const mode of ["classic", "doom", "vault"]) {
  Deno.test(`${mode}: the ringed numbers are those that sweep accepts, and the done ones touch no ?`, () => {
    const rng = chanceOf(mode)("moves");
    const found = { ringed: 0, done: 0 };
    function checkAndChoose(run, view) {
      const [{ cells, neighbours }, shown] = [Grid.under(view), view.rows.join("")];
      const done = cells.filter((cell) =>
        /\d/.test(shown[cell]) && neighbours[cell].every((near) => shown[near] !== "?")
      );
      const ringed = [...sweepableCells(view)];
      assert.deepEqual(numberCellsOf(view), { ringed, done });
      found.ringed += ringed.length;
      found.done += done.length;
      return rng.int(0, 3) === 0 ? randomMove(run, view, rng) : goodMoves(run, view, rng)[0];
    }
    for (let seed = 0; seed < 4; seed++) playOut(deal("dungeon", mode, seed), checkAndChoose, 60);
    assert.ok(found.ringed > 100 && found.done > 100, JSON.stringify(found));
  });
}
