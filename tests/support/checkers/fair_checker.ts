/**
 * Holds fair floors to their promise. It shares no code with the generator or the solver: it reads
 * views, tries every filling of one number's tiles or of two numbers' together, and sends moves.
 */
import assert from "node:assert/strict";
import { deal, play, see } from "../games/runs.ts";

const CELLS = Array.from({ length: 200 }, (_, cell) => cell);
const apart = (
  a,
  b,
) => [Math.abs(a % 20 - b % 20), Math.abs(Math.floor(a / 20) - Math.floor(b / 20))];
const RING = CELLS.map((a) => CELLS.filter((b) => Math.max(...apart(a, b)) === 1));
const CROSS = CELLS.map((a) => RING[a].filter((b) => apart(a, b).includes(0)));
const isNumber = (glyph) => glyph >= "0" && glyph <= "8";

/** The cells that are the same in every filling that fits these one or two numbers. */
export function forcedBy(numbers) {
  const cells = [...new Set(numbers.flatMap((number) => number.cells))];
  const masks = numbers.map((number) =>
    number.cells.reduce((mask, cell) => mask | 1 << cells.indexOf(cell), 0)
  );
  const bits = (mask) => mask === 0 ? 0 : 1 + bits(mask & mask - 1);
  let [ever, always] = [0, -1];
  for (let filling = 0; filling < 1 << cells.length; filling++) {
    if (numbers.some(({ needs }, index) => bits(filling & masks[index]) !== needs)) continue;
    ever |= filling;
    always &= filling;
  }
  return cells.flatMap((cell, bit) =>
    always >> bit & 1 ? [[cell, "monster"]] : ever >> bit & 1 ? [] : [[cell, "safe"]]
  );
}

/** Adds one deduction to `known`, and says whether there was one. */
function deduce(shown, known) {
  const numbers = CELLS.filter((cell) => isNumber(shown[cell])).map((cell) => ({
    cells: RING[cell].filter((near) => shown[near] === "?" && !known.has(near)),
    needs: shown[cell] - RING[cell].filter((near) => known.get(near) === "monster").length,
  })).filter(({ cells }) => cells.length > 0);

  let forced = numbers.flatMap((number) => forcedBy([number]));
  for (let first = 0; first < numbers.length && forced.length === 0; first++) {
    forced = numbers.slice(first + 1)
      .filter(({ cells }) => cells.some((cell) => numbers[first].cells.includes(cell)))
      .flatMap((second) => forcedBy([numbers[first], second]));
  }
  for (const [cell, verdict] of forced) known.set(cell, verdict);
  return forced.length > 0;
}

function shownBy(view) {
  return view.rows.join("").replace("@", view.here);
}

function touchingWalk(view) {
  const shown = shownBy(view);
  const met = new Set([view.y * 20 + view.x]);
  for (const cell of met) if (isNumber(shown[cell])) CROSS[cell].forEach((side) => met.add(side));
  return [...met];
}

const goTo = (cell) => `go ${cell % 20} ${Math.floor(cell / 20)}`;

/** Clears one floor by reasoning alone, asserts the promise, and takes the stairs. */
function clearFloor(run) {
  const label = `seed ${run.seed}, floor ${see(run).floor}`;
  const known = new Map();
  while (true) {
    const view = see(run);
    const shown = shownBy(view);
    const next = touchingWalk(view).filter((cell) =>
      shown[cell] in view.left || (shown[cell] === "?" && known.get(cell) === "safe")
    );
    if (next.length > 0) run = play(run, ...next.map(goTo));
    else if (!deduce(shown, known)) break;
  }

  const view = see(run);
  const shown = shownBy(view);
  const stairs = touchingWalk(view).filter((cell) => shown[cell] === "U");
  const share = [...shown].filter((glyph) => glyph !== "?").length / (200 - view.monsters);
  assert.deepEqual(view.foes, [], `${label}: met a monster`);
  assert.ok(Object.values(view.left).every((count) => count === 0), `${label}: items out of reach`);
  assert.equal(stairs.length, 3, `${label}: stairs out of reach`);
  assert.ok(share >= 0.9, `${label}: reached only ${share}`);
  return { run: play(run, goTo(stairs[0])), share };
}

/** Plays all five floors of a seed, and gives the share of monster-free tiles reached on each. */
export function checkFairSeed(seed, mode = "fair") {
  let run = deal("dungeon", mode, seed);
  const shares = [];
  while (!run.outcome) {
    const cleared = clearFloor(run);
    run = cleared.run;
    shares.push(cleared.share);
  }
  assert.equal(run.outcome.won, true);
  assert.equal(shares.length, 5);
  return shares;
}
