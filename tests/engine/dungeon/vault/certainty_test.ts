import assert from "node:assert/strict";
import { positionOf, withinReach } from "../../../../engine/dungeon/solver/position.ts";
import { solve } from "../../../../engine/dungeon/solver/solve.ts";
import { isCertainlySafe } from "../../../../engine/dungeon/vault/solver/certainty.ts";
import { chanceOf } from "../../../../engine/rng.ts";
import { moveAt } from "../../../support/games/robber.ts";
import { play, see, times } from "../../../support/games/runs.ts";
import { tangle, vaultFrom, vaultOf } from "../../../support/games/vault_diagram.ts";

const touch = (a, b) =>
  a !== b && Math.abs(a % 9 - b % 9) <= 1 && Math.abs(Math.floor(a / 9) - Math.floor(b / 9)) <= 1;

/** The hidden cells that are empty in every filling that fits the view, with or without its count. */
function safeByBruteForce(view, usesCount) {
  const shown = [...view.rows.join("").replace("@", view.here)];
  const cellsOf = (pattern) => [...shown.keys()].filter((cell) => pattern.test(shown[cell]));
  const [hidden, seen] = [cellsOf(/[?F]/), cellsOf(/E/)];
  const numbers = cellsOf(/\d/).filter((cell) => hidden.some((other) => touch(cell, other)));
  const safe = new Set(hidden);
  for (let filling = 0; filling < 1 << hidden.length; filling++) {
    const monsters = [...seen, ...hidden.filter((_, bit) => filling >> bit & 1)];
    if (usesCount && monsters.length !== view.monsters) continue;
    const fits = (cell) => monsters.filter((other) => touch(cell, other)).length === +shown[cell];
    if (numbers.every(fits)) monsters.forEach((cell) => safe.delete(cell));
  }
  return safe;
}

/** A dozen hidden tiles in a corner, among flags right and wrong, seen monsters and a chest. */
function smallVault(rng) {
  const corner = rng.shuffle(times(20, (index) => index % 5 + 9 * Math.floor(index / 5)));
  const tokens = times(99, (cell) => cell === 98 ? "@" : ".");
  for (const cell of corner.splice(0, 12)) tokens[cell] = rng.pick(["?", "?", "?E", "F", "FE"]);
  for (const cell of corner.splice(0, 5)) tokens[cell] = rng.pick(["E", "E", "."]);
  tokens[corner[0]] = "T";
  return vaultFrom(tokens);
}

Deno.test("on small positions, a tile is a slip exactly when some filling has a monster on it", () => {
  const met = { safe: 0, slip: 0, lucky: 0, byCount: 0 };
  for (let seed = 0; seed < 150; seed++) {
    const run = smallVault(chanceOf("small")(`${seed}`));
    const view = see(run);
    const position = positionOf(view);
    const [safe, safeByNumbers] = [true, false].map((count) => safeByBruteForce(view, count));
    for (const cell of position.hidden) {
      assert.equal(isCertainlySafe(position, cell), safe.has(cell), `seed ${seed}, cell ${cell}`);
      met.byCount += safe.has(cell) && !safeByNumbers.has(cell);
    }
    for (const cell of withinReach(view).filter((cell) => position.shown[cell] === "?")) {
      const after = see(play(run, moveAt("go", cell)));
      assert.equal(after.slips, safe.has(cell) ? 0 : 1, `seed ${seed}, cell ${cell}`);
      met[safe.has(cell) ? "safe" : after.hp === 3 ? "lucky" : "slip"]++;
    }
  }
  assert.ok(Object.values(met).every((count) => count >= 10), JSON.stringify(met));
});

Deno.test("on tangled positions it agrees with a full count, also where the hint's solver gives up", () => {
  let safeCells = 0;
  for (let seed = 0; seed < 14; seed++) {
    const position = positionOf(see(vaultFrom(tangle(chanceOf("tangle")(`${seed}`)))));
    const [full, starved] = [solve(position, Infinity), solve(position, 0)];
    for (const cell of position.hidden.filter((cell) => cell % 2 === 0)) {
      const isSafe = full.risks.get(cell) === 0;
      assert.equal(isCertainlySafe(position, cell), isSafe, `seed ${seed}, cell ${cell}`);
      safeCells += isSafe && starved.risks.get(cell) > 0;
    }
  }
  assert.ok(safeCells >= 10, `${safeCells}`);
});

Deno.test("the count alone can make a tile certain", () => {
  // The only monster is next to the 1, so the rest of the vault is empty.
  const run = vaultOf("@ ?E \n T ? \n ? ?", "?");
  const withAnother = vaultOf("@ ?E \n T ? \n ? ? \n ? ? ? ?E", "?");
  assert.equal(isCertainlySafe(positionOf(see(run)), 50), true);
  assert.equal(isCertainlySafe(positionOf(see(withAnother)), 50), false);
});
