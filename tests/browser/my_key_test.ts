import assert from "node:assert/strict";
import { browserTests } from "../support/browser/browser.ts";

browserTests("the player's key in a browser", (test) => {
  test("a key's link fills the field, and leaves the address", async ({ page }) => {
    await page.goto("/me#key=abcd-1234");
    assert.equal(await page.inputValue("#key"), "abcd-1234");
    assert.equal(await page.evaluate("location.hash"), "");
  });

  for (const javaScriptEnabled of [true, false]) {
    const name = `Back and Reload resubmit nothing, with scripts ${
      javaScriptEnabled ? "on" : "off"
    }`;
    test(name, { javaScriptEnabled }, async (table) => {
      const { page, person, site } = table;
      const ada = site.person();
      await ada.post("/me", { name: "Ada" });
      await person.start("dungeon");
      await table.become(person);
      const shownKey = async () => (await table.text("#own-key")).replaceAll("-", "");

      await page.goto("/me");
      await page.getByRole("button", { name: "Show my key" }).click();
      assert.equal(`gloam=${await shownKey()}`, person.cookie);
      assert.equal((await page.reload()).request().method(), "GET");
      await page.click("nav >> text=Learn");
      await page.waitForURL("/learn");
      await page.goBack();
      assert.equal(`gloam=${await shownKey()}`, person.cookie);

      await page.fill("#key", ada.cookie.split("=")[1]);
      await page.click("text=Use it");
      await page.waitForSelector("text=Switch to Ada");
      await page.getByRole("button", { name: "Show my key" }).click();
      assert.equal(`gloam=${await shownKey()}`, person.cookie);
      await page.goBack();
      await page.click("text=Switch to Ada");
      await page.waitForURL("/me?notice=adopted");
      await page.goBack();
      assert.equal(await table.text("h1"), "Ada");
    });
  }
});
