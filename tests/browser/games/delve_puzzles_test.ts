/** The delve's puzzles on a small phone, and with no script. */
import assert from "node:assert/strict";
import { browserTests } from "../../support/browser/browser.ts";
import { moveIn } from "../../support/games/delve_puzzles.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function open({ person, page, become }, fields) {
  const id = await person.start("amulet", "puzzles", { seed: "phone", ...fields });
  await become(person);
  await page.goto(`/runs/${id}`);
  return id;
}

async function assertInView({ page }, ...selectors) {
  for (const selector of selectors) {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640, `${selector} at ${y}`);
  }
}

browserTests("the delve's puzzles", (test) => {
  test(
    "a phone shows the board and tools, then both lines, the verdict and Next",
    PHONE,
    async (table) => {
      const { page, person } = table;
      const id = await open(table, { grade: 12 });
      for (let turn = 0; turn < 18; turn += 2) {
        await assertInView(table, ".field", ".tactic", ".kit");
        await person.move(id, moveIn((await table.look()).view, false));
        await page.reload();
        assert.equal(await page.locator(".line-board:visible").count(), 2);
        await assertInView(table, ".tactic-lines", ".verdict", ".verdict button");
        await page.locator(".verdict button").tap();
        await table.reach(turn + 2);
      }
      await table.press("h");
      await table.reach(19);
      await assertInView(table, ".verdict", ".ending .primary");
    },
  );

  test("with no script, a puzzle is solved by its buttons, and a line is stepped through", {
    javaScriptEnabled: false,
  }, async (table) => {
    const { page } = table;
    await open(table, { grade: 3, theme: "leap" });
    const press = async (move) => {
      const { turn } = await table.look();
      await page.locator(`button[name=moves][value="${move}"]`).click();
      await table.reach(turn + 1);
    };
    for (let view; !(view = (await table.look()).view).answer;) await press(moveIn(view));
    assert.match(await table.text(".verdict"), /Solved/);
    await press("next");
    await press("hint");
    await page.locator(".line-frame:visible label").last().click();
    assert.match(await table.text(".line-frame:visible p"), /^1 of \d/);
  });
});
