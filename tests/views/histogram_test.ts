/** The day's histogram shows how far those who lost got. */
import assert from "node:assert/strict";
import { scoreBandOf } from "../../engine/result_order.ts";
import { barsOf } from "../../views/scores/histogram.tsx";

const lost = (score, count, own = false) => (
  { won: false, score: scoreBandOf(score), ms: null, count, own }
);
const linesOf = (bars) =>
  bars.map(({ label, count, own }) => `${label}: ${count}${own ? "*" : ""}`);

Deno.test("lost descents are spread by score, under the wins", () => {
  const win = { won: true, score: 710, ms: null, count: 2, own: false };
  const bands = [lost(180, 4), lost(463, 1, true), win, lost(520, 2), lost(410, 3), lost(250, 1)];
  assert.deepEqual(linesOf(barsOf(bands, false)), [
    "710 to 719: 2",
    "Lost, 500 to 599: 2",
    "Lost, 400 to 499: 4*",
    "Lost, 300 to 399: 0",
    "Lost, 200 to 299: 1",
    "Lost, 100 to 199: 4",
  ]);
  assert.deepEqual(linesOf(barsOf([lost(463, 1, true)], false)), ["Lost, 460 to 469: 1*"]);
});

Deno.test("lost vaults have a bar for each number of chests", () => {
  assert.deepEqual(linesOf(barsOf([lost(0, 5), lost(300, 1), lost(100, 2, true)], true)), [
    "Lost, 300 points: 1",
    "Lost, 100 points: 2*",
    "Lost, 0 points: 5",
  ]);
});
