/** Races and the clock, as two people meet them: one in a browser with scripts, and one without. */
import assert from "node:assert/strict";
import { browserTests } from "../support/browser/browser.ts";
import { PHONE } from "../support/browser/chromium.ts";
import { robMoves, tilesInReach } from "../support/games/robber.ts";
import { rob } from "../support/scoring.ts";

browserTests("races", (test) => {
  test(
    "one press makes a link, a friend with no script races on it, and both go on to a rematch",
    PHONE,
    async (table) => {
      const { page, site } = table;
      await page.addInitScript(() =>
        navigator.share = (data) => Promise.resolve(globalThis.shared = data)
      );
      await page.goto("/");
      await page.click("text=Race a friend");
      await page.click("[data-share]");
      const { url, title } = await page.evaluate("shared");
      assert.deepEqual([url, /invites you to a race/.test(title)], [page.url(), true]);

      await using context = await page.context().browser().newContext({ javaScriptEnabled: false });
      const friend = await context.newPage();
      await friend.goto(url);
      await friend.fill("#name", "Bo");
      await friend.click("text=Start my try");
      await table.shows("#standings", /Bo.*0 /);

      await page.click("text=Start my try");
      await table.shows("#rivals", /Bo 0 /);
      const id = /runs\/(\w+)/.exec(friend.url())[1];
      for (let run; !(run = await site.scene(id)).outcome; site.now += 5_000) {
        await friend.fill("#moves", robMoves(run.view).join(";"));
        await Promise.all([friend.waitForNavigation(), friend.press("#moves", "Enter")]);
      }
      assert.match(await friend.textContent("#result"), /You are 1st of 2/);
      await table.shows("#rivals", /To beat: \d:\d\d/);

      await table.press("/", ..."quit", "Enter");
      await table.shows("#result", /You are 2nd of 2/);
      await friend.click("text=Rematch");
      await page.click("text=Rematch");
      await table.shows("#standings", /Bo 1 win/);
      assert.equal(page.url(), friend.url());
    },
  );

  test("a racer's board keeps its place whatever the rivals do", PHONE, async (table) => {
    const { page, site, person } = table;
    const race = await person.makeRace("dungeon", "vault");
    const id = await person.enter(race);
    await table.become(person);
    await page.goto(`/runs/${id}`);
    const before = await page.locator(".board").boundingBox();
    for (const letter of "WMO") await site.person().enter(race, { name: letter.repeat(20) });
    const winner = site.person();
    await rob(winner, await winner.enter(race), 61_000);
    await table.shows("#rivals", /To beat: 1:01.0/);
    assert.deepEqual(await page.locator(".board").boundingBox(), before);
  });

  test("the clock starts with the first move, jumps at a slip, and stays hidden once hidden", async (table) => {
    const { page, person } = table;
    await table.stopClock();
    await table.open("dungeon", "vault", "clock");
    await page.clock.fastForward(60_000);
    assert.equal(await table.text("#clock"), "0:00");
    const [guess] = tilesInReach((await table.look()).view, (risk) => risk > 0);
    await page.locator(".board i").nth(guess).click();
    await table.shows("#clock", /^0:20$/);
    await page.clock.fastForward(60_000);
    await table.shows("#clock", /^1:20$/);

    await page.click(".clock button");
    await table.shows(".clock", /Show clock/);
    await page.goto(`/runs/${await person.start("dungeon", "hard-vault")}`);
    assert.equal(await page.locator("#clock").count(), 0);
  });
});
