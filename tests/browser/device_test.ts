/** Pages on devices that refuse things, keep bad time, or lack the browser's own controls. */
import assert from "node:assert/strict";
import { MINUTE } from "../../engine/calendar.ts";
import { browserTests } from "../support/browser/browser.ts";
import { eventually } from "../support/stream.ts";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Opens a vault on a page whose clock moves only when the test moves it. */
async function openVault(table) {
  await table.page.clock.install({ time: 0 });
  await table.page.clock.pauseAt(1000 * MINUTE);
  await table.open("dungeon", "vault", "clock");
}

async function assertClock({ page, text }, expected) {
  await eventually(async () => {
    await page.evaluate(() => dispatchEvent(new Event("gloam:shown")));
    return await text("#clock") === expected;
  }, `the clock to show ${expected}`);
}

browserTests("devices", (test) => {
  test("a tab that another has overtaken takes the run's time, at a key or when it is shown", async (table) => {
    const { page, person, site } = table;
    await openVault(table);
    await person.move(table.id(), "sweep");
    site.now += 75_000;
    await table.press("w");
    await table.reach(1);
    await assertClock(table, "1:15");
    site.now += MINUTE;
    await page.evaluate(() =>
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))
    );
    await assertClock(table, "2:15");
  });

  test("the clock ignores the device's date, and catches up after the device has slept", async (table) => {
    const { page, site } = table;
    await openVault(table);
    await table.press("c");
    await table.reach(1);
    site.now += 10_000;
    await page.clock.fastForward(10_000);
    await page.clock.setSystemTime(990 * MINUTE);
    await assertClock(table, "0:10");
    site.now += 5 * MINUTE;
    await page.clock.setSystemTime(995 * MINUTE);
    await assertClock(table, "5:10");
  });

  test(
    "a share sheet that is closed does nothing, and one that is refused copies",
    CLIPBOARD,
    async (table) => {
      const { page, person } = table;
      await page.addInitScript(() =>
        navigator.share = () => Promise.reject(new DOMException("", globalThis.failure))
      );
      await page.goto(`/races/${await person.makeRace("dungeon")}`);
      const share = async (failure) => {
        await page.evaluate((name) => globalThis.failure = name, failure);
        await page.click("[data-share]");
      };
      await share("AbortError");
      assert.equal(await page.evaluate("String(getSelection())"), "");
      await share("NotAllowedError");
      await table.shows("[data-share]", /^Copied$/);
      assert.equal(await page.evaluate("navigator.clipboard.readText()"), page.url());
    },
  );

  test("stepping fast through a replay changes the address twice a second, and ends on the last turn", async (table) => {
    const { page, person } = table;
    const id = await person.start("dungeon");
    await person.move(id, "ws".repeat(10) + ";quit");
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000 * MINUTE);
    await page.addInitScript(() => {
      const replace = history.replaceState.bind(history);
      globalThis.addresses = [];
      history.replaceState = (...given) => (globalThis.addresses.push(given[2]), replace(...given));
    });
    await page.goto(`/runs/${id}/replay`);
    for (let turn = 1; turn <= 10; turn++) {
      await table.press("ArrowRight");
      await table.reach(turn);
      await page.clock.runFor(100);
    }
    // The whole URL is htmx marking the history entry, which it does once.
    const marked = page.url().replace("?turn=10", "?turn=0");
    assert.deepEqual(await page.evaluate("addresses"), ["?turn=0", marked, "?turn=5", "?turn=10"]);
  });

  test("a key's link fills the field in a tab that is already on the You page", async ({ page }) => {
    await page.goto("/me");
    await page.evaluate(() => location.hash = "key=abcd-1234");
    await page.waitForFunction(() => document.querySelector("#key").value === "abcd-1234");
    assert.equal(await page.evaluate("location.hash"), "");
  });

  test("a watched run pauses once idle though its stream is cut, and a button carries on", async (table) => {
    const { page, site } = table;
    const player = site.person();
    const id = await player.start("dungeon");
    await page.goto(`/runs/${id}`);
    await eventually(() => site.streams.size === 1);
    site.now += 6 * MINUTE;
    site.streams.close();
    await table.shows("#following", /paused/);
    await page.getByRole("button", { name: "Reload" }).click();
    await eventually(() => site.streams.size === 1);
    await player.move(id, "w");
    await table.reach(1);
  });

  test("once a race has closed, a move opens no stream", async (table) => {
    const { page, person, site } = table;
    await page.addInitScript(() => {
      globalThis.streams = [];
      globalThis.EventSource = class extends EventSource {
        constructor(url) {
          super(url);
          globalThis.streams.push(this);
        }
      };
    });
    const race = await person.makeRace("dungeon");
    await table.become(person);
    await page.goto(`/runs/${await person.enter(race)}`);
    await eventually(() => site.streams.size === 1);
    await person.post(`/races/${race}/close`);
    await page.waitForFunction(() => globalThis.streams[0].readyState === EventSource.CLOSED);
    await table.press("w");
    await table.moves();
    assert.equal(await page.evaluate("streams.length"), 1);
  });
});
