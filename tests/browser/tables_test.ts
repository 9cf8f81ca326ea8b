/** Tables and rows of controls on a phone, with the longest name. */
import assert from "node:assert/strict";
import { browserTests } from "../support/browser/browser.ts";
import { PHONE } from "../support/browser/chromium.ts";
import { rob } from "../support/scoring.ts";

/** Runs in the page: the words of tables and buttons that lie on two lines, other than names. */
function brokenWords() {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const broken = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.closest("table, button") || node.parentElement.closest("bdi, .sr")) {
      continue;
    }
    for (const { 0: word, index } of node.data.matchAll(/[\w:.,]+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...broken, "the page scrolls sideways"] : broken;
}

browserTests("tables", (test) => {
  test(
    "a long name breaks no other word, and a day's buttons share a line",
    PHONE,
    async (table) => {
      const { page, site } = table;
      const person = await site.named("W".repeat(20));
      const race = await person.makeRace("dungeon", "vault");
      await rob(person, await person.enter(race), 90_000);
      await site.person().enter(race, { name: "Wolfeschlegelsteinha" });
      await rob(person, await person.start("dungeon", "vault", { daily: 1 }), 90_000);
      await person.move(await person.start("amulet", "descent", { daily: 1 }), "quit");
      await person.move(await person.start("dungeon", "classic"), "quit");
      await table.become(person);
      for (
        const path of [
          `/races/${race}`,
          "/scores/daily-vault",
          "/scores/dungeon",
          "/me",
          "/watch",
          "/daily",
        ]
      ) {
        await page.goto(path);
        for (const width of [320, 360, 390]) {
          await page.setViewportSize({ width, height: 640 });
          assert.deepEqual(await page.evaluate(brokenWords), [], `${path} at ${width}`);
          const lines = await page.$$eval(
            ".past",
            (rows) =>
              rows.map((row) =>
                new Set([...row.querySelectorAll("button")].map((button) => button.offsetTop)).size
              ),
          );
          assert.deepEqual(lines, path === "/daily" ? Array(8).fill(1) : [], `${path} at ${width}`);
        }
      }
    },
  );

  test("the fields for a key and a name have room to read", PHONE, async (table) => {
    await table.become(await table.site.named("Ada"));
    await table.page.goto("/me");
    const widthOf = async (selector) => (await table.page.locator(selector).boundingBox()).width;
    assert.ok(await widthOf("#key") >= 200, `${await widthOf("#key")}`);
    assert.ok(await widthOf("#name") >= 160, `${await widthOf("#name")}`);
  });
});
