import assert from "node:assert/strict";
import { glyphAt } from "../../../engine/dungeon/rules/cells.ts";
import { dealFloor } from "../../../engine/dungeon/rules/floor.ts";
import { DUNGEON_1, MODES } from "../../../engine/dungeon/rules/figures.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { checkFairSeed } from "../../support/checkers/fair_checker.ts";
import { monsterShares } from "../../support/checkers/shares.ts";
import { times } from "../../support/games/runs.ts";

const glyphsOf = (seed, floor, fair) => {
  const { board } = dealFloor({ ...DUNGEON_1, ...fair && MODES.fair }, chanceOf(`${seed}`), floor);
  return times(200, (cell) => glyphAt(board, cell));
};

Deno.test("an independent checker keeps the fair promise on all five floors of 40 seeds", () => {
  for (let seed = 0; seed < 40; seed++) checkFairSeed(seed);
});

Deno.test("the checker does fail classic floors", () => {
  assert.throws(() => checkFairSeed(0, "classic"), /out of reach|reached only/);
});

Deno.test("a fair floor is its classic floor repaired: the same counts, and mostly the same tiles", () => {
  let kept = 0;
  for (let seed = 0; seed < 100; seed++) {
    const [classic, fair] = [false, true].map((fair) => glyphsOf(seed, seed % 5 + 1, fair));
    assert.deepEqual(fair.toSorted(), classic.toSorted());
    kept += fair.filter((glyph, cell) => glyph === classic[cell]).length;
  }
  assert.ok(kept / 20_000 > 0.8, `kept ${kept / 200}% of tiles`);
});

Deno.test("the border ring and each quadrant hold within 25% of their classic share", () => {
  for (let floor = 1; floor <= 5; floor++) {
    for (const [region, ratio] of Object.entries(monsterShares(floor, 150))) {
      assert.ok(Math.abs(ratio - 1) <= 0.25, `floor ${floor}, ${region}: ${ratio}`);
    }
  }
});
