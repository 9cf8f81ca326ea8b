/** The delve's review and its lessons on the tools, on a small phone. */
import assert from "node:assert/strict";
import { browserTests } from "../../support/browser/browser.ts";
import { PHONE } from "../../support/browser/chromium.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const SOLUTIONS = {
  guard: "ddddddd",
  leap: "ddddds",
  shove: "ddwdd",
  throw: "dsdddddd",
  swap: "ddddw",
  block: "dawdddddddd",
};

browserTests("the delve's coach", (test) => {
  test(
    "with no script, a line is stepped through by taps and by keys",
    { ...SMALL_PHONE, javaScriptEnabled: false },
    async ({ page, person, become }) => {
      const id = await person.start("amulet", "delve", { setup: '@....." / ..d.... / guard' });
      for (const move of ["d", "quit"]) await person.move(id, move);
      await become(person);
      await page.goto(`/runs/${id}/analysis`);
      const line = page.getByRole("group", { name: /Shortest/ }).first();
      const captions = () => line.locator(".line-frame p:visible").allTextContents();
      const [back, next] = [0, 1].map((at) => line.locator("label:visible").nth(at));
      assert.deepEqual(await captions(), ["Start. Tools left: guard."]);
      await next.tap();
      assert.match((await captions()).join(), /^1 of 8: Guard/);
      await line.getByRole("radio", { name: /^1 of 8: Guard/, checked: true }).press("ArrowRight");
      assert.deepEqual(await captions(), ["2 of 8: Right. You kill the jackal."]);
      await back.tap();
      assert.match((await captions()).join(), /^1 of 8/);
    },
  );

  test("each lesson is all in view, and is won by taps", SMALL_PHONE, async (table) => {
    const { page } = table;
    await table.open("amulet", "lesson-guard");
    for (const [tool, keys] of Object.entries(SOLUTIONS)) {
      await page.waitForSelector(`.kit:has-text("${tool}")`);
      await page.waitForSelector("[role=application]:focus", { state: "attached" });
      for (const part of [".task", ".field", ".kit", ".pad"]) {
        const { y, height } = await page.locator(part).boundingBox();
        assert.ok(y >= 0 && y + height <= 640, `${tool}: ${part}`);
      }
      await page.locator(".kit > :is(label, button)").tap();
      for (const key of keys) await page.locator(`.pad [value="${key}"]`).tap();
      await page.getByRole("button", { name: /Next lesson|Start the delve/ }).tap();
    }
    await page.waitForSelector("h1:has-text('The delve')");
  });
});
