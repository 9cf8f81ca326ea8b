/** The page of a race's mistakes, as a host uses it on a projector with no script. */
import assert from "node:assert/strict";
import { browserTests } from "../support/browser/browser.ts";
import { climbBy, getWounded, hostRound } from "../support/rounds.ts";

const PROJECTOR = { viewport: { width: 1280, height: 720 }, javaScriptEnabled: false };

const ROUNDS = [
  ["amulet", "delve", (pupil, id) => getWounded(pupil, id, 2), ".line-board", "label + label"],
  ["dungeon", "climb", (pupil, id) => climbBy(pupil, id, "++++-"), ".tiles", "label.on"],
];

browserTests("a race's mistakes", (test) => {
  for (const [game, mode, goWrong, board, next] of ROUNDS) {
    test(`a host closes a ${mode}, and steps through its proof`, PROJECTOR, async (table) => {
      const { page, site } = table;
      const host = site.person();
      const { race, pupils, runs } = await hostRound(host, game, mode, ["Ada"]);
      await goWrong(pupils[0], runs[0]);
      const value = host.cookie.split("=")[1];
      await page.context().addCookies([{ name: "gloam", value, url: site.listen() }]);
      await page.goto(`/races/${race}?still`);
      await page.click("text=Where most went wrong");
      await page.waitForSelector("text=still open");
      assert.equal(await page.locator(`${board}:visible`).count(), 0);

      await page.click("text=Close the round and show them");
      await page.click(`.exhibit ${next}:visible`);
      await page.keyboard.press("ArrowRight");
      assert.match(await page.getAttribute(".exhibit :checked", "id"), /-2$/);
      const { y, height } = await page.locator(`${board}:visible`).boundingBox();
      assert.ok(height > 400 && y >= 0 && y + height <= 720, `${y} ${height}`);
    });
  }
});
