/** A host's wall in a real browser. */
import assert from "node:assert/strict";
import { COUNTDOWN_MS } from "../../engine/contest.ts";
import { browserTests } from "../support/browser/browser.ts";
import { times } from "../support/games/runs.ts";

const LAPTOP = { viewport: { width: 1280, height: 720 } };

/** Makes this browser the host of a race that has started, with `count` pupils in it. */
async function host(table, count, game = "dungeon", mode = "easy-vault") {
  const { person, site } = table;
  const race = await person.makeRace(game, mode, { host: 1 });
  await person.post(`/races/${race}/start`);
  site.now += COUNTDOWN_MS;
  const [pupils, runs] = [times(count, site.person), []];
  for (const pupil of pupils) runs.push(await pupil.enter(race, { name: "W".repeat(20) }));
  await table.become(person);
  return { race, pupils, runs };
}

function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, isHidden);
}

/** Counts the page's calls of `fetch` as they are made, in `asked`. */
function countFetches(page) {
  return page.addInitScript(() => {
    const send = fetch;
    globalThis.asked = 0;
    globalThis.fetch = (...args) => (globalThis.asked++, send(...args));
  });
}

browserTests("the wall", (test) => {
  test("it follows moves every two seconds, and asks nothing while hidden", async (table) => {
    const { page } = table;
    const { race, pupils: [ada, bo], runs } = await host(table, 2);
    await table.stopClock();
    await countFetches(page);
    await page.goto(`/races/${race}/wall`);
    const hero = () =>
      page.locator(".board").first().evaluate((board) =>
        [...board.querySelectorAll("i")].findIndex((tile) => tile.matches(".me"))
      );
    const before = await hero();
    await ada.move(runs[0], "d");
    await page.clock.runFor(1_999);
    assert.equal(await page.evaluate("asked"), 0);
    await page.clock.runFor(1);
    await page.locator(".board").first().locator(`i >> nth=${before + 1}`).and(page.locator(".me"))
      .waitFor();

    await setHidden(page, true);
    await bo.move(runs[1], "quit");
    await page.clock.runFor(600_000);
    assert.equal(await page.evaluate("asked"), 1);
    await setHidden(page, false);
    await page.clock.runFor(1);
    await table.shows(`#place-${runs[1]}`, /gave up/);
    assert.equal(await page.evaluate("asked"), 2);
  });

  for (const javaScriptEnabled of [true, false]) {
    const how = javaScriptEnabled ? "with scripts" : "with no script";
    test(`it goes on to the next round, ${how}`, { javaScriptEnabled }, async (table) => {
      const { page, person, site } = table;
      const { race, pupils: [ada] } = await host(table, 1);
      await page.goto(`/races/${race}/wall`);
      const next = await person.post(`/races/${race}/rematch`, { game: "wumpus", mode: "fair" });
      const path = next.headers.get("location");
      await person.post(`${path}/start`);
      site.now += COUNTDOWN_MS;
      await ada.enter(path.split("/").at(-1));
      await page.locator(".small-board .cave").waitFor();
      assert.match(await table.text("h1"), /Round 2: Hunt the Wumpus/);
    });
  }

  test("it says when the network is lost, and can be paused", async (table) => {
    const { page, context } = table;
    const { race } = await host(table, 1);
    await table.stopClock();
    await countFetches(page);
    await page.goto(`/races/${race}/wall`);
    await context.setOffline(true);
    await page.clock.runFor(2_000);
    await table.shows("#trouble", /connection is lost/);
    await context.setOffline(false);
    await page.clock.runFor(5_000);
    await table.shows("#trouble", /^$/);

    await page.click("text=Pause");
    await page.waitForURL(/still/);
    for (const isHidden of [true, false]) await setHidden(page, isHidden);
    await page.clock.runFor(60_000);
    assert.equal(await page.evaluate("asked"), 0);
  });

  test("30 whole boards fit a laptop's window", LAPTOP, async (table) => {
    const { page } = table;
    const modes = ["dungeon vault", "dungeon climb", "amulet descent", "wumpus fair"];
    for (const mode of modes) {
      const { race } = await host(table, 30, ...mode.split(" "));
      await page.goto(`/races/${race}/wall`);
      const fitting = await page.locator(".small-board").evaluateAll((places) =>
        places.filter((place) => {
          const outer = place.getBoundingClientRect();
          const inner = place.querySelector(".board, .tiles, .cave").getBoundingClientRect();
          return inner.width > 50 && inner.width <= outer.width + 1 &&
            inner.height <= outer.height + 1 && outer.bottom <= innerHeight &&
            outer.right <= innerWidth;
        }).length
      );
      assert.equal(fitting, 30, mode);
    }
  });
});
