/**
 * Holds vaults to their promise, and counts their insights. It shares no code with the generator or
 * the solver: it reads views, tries every filling of one number's tiles or of two numbers' together,
 * and sends moves.
 */
import assert from "node:assert/strict";
import { forcedBy } from "./fair_checker.ts";
import { deal, play, see } from "../games/runs.ts";

/** The rules' table, written out again so that a changed figure is noticed. */
export const PROMISES = {
  "easy-vault": { monsters: 15, insights: 1 },
  "vault": { monsters: 19, insights: 3 },
  "hard-vault": { monsters: 23, insights: 6 },
};

const CELLS = Array.from({ length: 99 }, (_, cell) => cell);
const pointOf = (cell) => [cell % 9, Math.floor(cell / 9)];
const apart = (a, b) => pointOf(a).map((value, axis) => Math.abs(value - pointOf(b)[axis]));
const RING = CELLS.map((a) => CELLS.filter((b) => Math.max(...apart(a, b)) === 1));
const CROSS = CELLS.map((a) => RING[a].filter((b) => apart(a, b).includes(0)));
const isNumber = (glyph) => glyph >= "0" && glyph <= "8";

function numbersOf(shown, known) {
  return CELLS.filter((cell) => isNumber(shown[cell])).map((cell) => ({
    cells: RING[cell].filter((near) => shown[near] === "?" && !known.has(near)),
    needs: shown[cell] - RING[cell].filter((near) => known.get(near) === "monster").length,
  })).filter(({ cells }) => cells.length > 0);
}

function forcedByPairs(numbers) {
  return numbers.flatMap((first, index) =>
    numbers.slice(index + 1)
      .filter(({ cells }) => cells.some((cell) => first.cells.includes(cell)))
      .flatMap((second) => forcedBy([first, second]))
  );
}

function checkDeal(view, mode, label) {
  const chests = CELLS.filter((cell) => view.rows.join("")[cell] === "T").map(pointOf);
  const corners = chests.map(([x, y]) =>
    `${x < 2 ? "left" : x > 6 && "right"} ${y < 2 ? "top" : y > 8 && "bottom"}`
  );
  assert.deepEqual(corners.sort(), ["left bottom", "left top", "right bottom", "right top"], label);
  assert.deepEqual(view.rows.map((row) => row.length), Array(11).fill(9), label);
  assert.deepEqual([view.here, view.hp, view.monsters], [0, 3, PROMISES[mode].monsters], label);
  assert.ok(Math.abs(view.x - 4) <= 1 && Math.abs(view.y - 5) <= 1, `${label}: the start`);
}

/** Robs one vault by reasoning alone, asserts the promise, and gives the insights that it took. */
export function checkVaultSeed(mode, seed) {
  const label = `${mode}, seed ${seed}`;
  let run = deal("dungeon", mode, seed);
  checkDeal(see(run), mode, label);
  const known = new Map();
  let insights = 0;
  while (!run.outcome) {
    const view = see(run);
    const shown = view.rows.join("").replace("@", view.here);
    const met = new Set([view.y * 9 + view.x]);
    for (const cell of met) if (isNumber(shown[cell])) CROSS[cell].forEach((side) => met.add(side));
    const next = [...met].find((cell) =>
      shown[cell] === "T" || (shown[cell] === "?" && known.get(cell) === "safe")
    );
    if (next !== undefined) {
      run = play(run, `go ${pointOf(next).join(" ")}`);
      continue;
    }
    const numbers = numbersOf(shown, known);
    let forced = numbers.flatMap((number) => forcedBy([number]));
    if (forced.length === 0) [forced, insights] = [forcedByPairs(numbers), insights + 1];
    assert.ok(forced.length > 0, `${label}: reasoning gave out`);
    for (const [cell, verdict] of forced) known.set(cell, verdict);
  }
  assert.deepEqual([run.outcome.won, run.outcome.score, see(run).slips], [true, 400, 0], label);
  assert.ok(insights >= PROMISES[mode].insights, `${label}: only ${insights} insights`);
  return insights;
}
