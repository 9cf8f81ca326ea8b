import assert from "node:assert/strict";
import { writePuzzles } from "../../../engine/puzzles/plan.ts";
import { browserTests } from "../../support/browser/browser.ts";
import { PHONE } from "../../support/browser/chromium.ts";
import { answerTo } from "../../support/games/dungeon_puzzles.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** Both have seven rows and columns, and the second has the longest words of any proof. */
const [LARGE, WORDY] = [{ grade: 7, number: 2 }, { grade: 9, number: 48 }];

async function open(table, mode, ...puzzles) {
  const setup = `in order ${writePuzzles(puzzles)}`;
  const id = await table.person.start("dungeon", mode, { setup, seed: "a" });
  await table.become(table.person);
  await table.page.goto(`/runs/${id}`);
}

const buttonFor = async (table, isRight) =>
  table.page.locator(`button[value="${answerTo((await table.look()).view, isRight)}"]`);
const shownWords = ({ page }) => page.locator("input:checked + .slide p").textContent();

browserTests("the dungeon's puzzles", (test) => {
  test(
    "on a small phone, tiles fit a finger, and the proof and Next are in view",
    SMALL_PHONE,
    async (table) => {
      const { page } = table;
      await open(table, "climb", WORDY, LARGE);
      const tile = await buttonFor(table, false);
      const { width, height } = await tile.boundingBox();
      assert.ok(width >= 44 && height >= 44);
      await tile.tap();
      await table.reach(1);
      const next = await page.locator(".verdict button").boundingBox();
      assert.ok(next.y + next.height <= 640, `Next ends at ${next.y + next.height}`);

      table.holdRequests();
      assert.match(await shownWords(table), /could be like this/);
      await page.locator(".stepper .on:visible").tap();
      assert.match(await shownWords(table), /^This \d/);
      assert.equal(await page.locator(".ring:visible").count(), 1);
    },
  );

  test("on a laptop, a theme's example has its ring on a tile", async ({ page }) => {
    await page.goto("/puzzles/themes/1-2-1");
    const ring = await page.locator(".ring:visible").boundingBox();
    const tiles = await Promise.all(
      (await page.locator(".tiles th ~ td").all()).map((tile) => tile.boundingBox()),
    );
    const fits = (tile) => Object.keys(ring).every((side) => Math.abs(tile[side] - ring[side]) < 1);
    assert.equal(tiles.filter(fits).length, 1);
  });

  test("the keys choose a tile, answer, step through the proof and go on", async (table) => {
    await open(table, "puzzles", LARGE, WORDY);
    const [, x, y] = answerTo((await table.look()).view).split(" ").map(Number);
    // The cursor stops at the edge, so this takes it to the top left.
    await table.press(...Array(5).fill("ArrowUp"), ...Array(4).fill("a"));
    await table.press(...Array(x).fill("ArrowRight"), ...Array(y).fill("s"), "Space");
    await table.reach(1);
    assert.equal((await table.look()).view.solved, 1);
    await table.press("d", "ArrowRight");
    assert.match(await shownWords(table), /is safe/);
    await table.press("Enter");
    await table.reach(2);
    await table.press("h");
    await table.reach(3);
    const first = await shownWords(table);
    await table.press("ArrowRight");
    assert.ok((await table.look()).outcome && await shownWords(table) !== first);
  });

  test("with no script, a tile answers, and the last proof can be stepped through", {
    javaScriptEnabled: false,
  }, async (table) => {
    await open(table, "puzzles", LARGE);
    await (await buttonFor(table, true)).click();
    await table.reach(1);
    assert.ok((await table.look()).outcome.won);
    for (let step = 0; step < 2; step++) await table.page.locator(".stepper .on:visible").click();
    assert.match(await shownWords(table), /is safe/);
  });
});
