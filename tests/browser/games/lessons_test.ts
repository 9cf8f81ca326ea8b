/** A newcomer's first minute. */
import assert from "node:assert/strict";
import { browserTests } from "../../support/browser/browser.ts";
import { PHONE } from "../../support/browser/chromium.ts";

browserTests("lessons", (test) => {
  test(
    "one press from the front door gives a board; a wrong tap is explained, and tried again",
    PHONE,
    async (table) => {
      const { page } = table;
      const tile = (x, y) => page.locator(".board i").nth(y * 4 + x);
      await page.goto("/");
      await page.locator(".primary").tap();
      // A tile is drawn before the scripts that take its taps have run.
      await page.waitForURL(/\/runs\//);
      const place = await tile(0, 0).boundingBox();
      await tile(2, 2).tap();
      await table.shows("#live", /A monster! The top 1/);
      assert.deepEqual(await tile(0, 0).boundingBox(), place);
      await table.settle();
      await page.getByRole("button", { name: "Try again" }).tap();
      await table.reach(2);
      await table.settle();
      await tile(2, 1).tap();
      await tile(3, 2).tap();
      await page.getByRole("button", { name: "Next lesson" }).tap();
      await page.waitForSelector("h1:has-text('Lesson 2 of 6')");
    },
  );

  test("with no script, by the pad", { javaScriptEnabled: false }, async ({ page }) => {
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    await page.goto("/learn");
    await press("Use the count");
    for (const name of ["Down", "Try again", "Right", "Down"]) await press(name);
    await page.getByRole("link", { name: "All lessons" }).click();
    await page.getByRole("button", { name: "Use the count Done" }).waitFor();
  });
});
