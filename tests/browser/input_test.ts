/** Every way of pressing means what the player meant, or nothing. */
import assert from "node:assert/strict";
import { browserTests } from "../support/browser/browser.ts";
import { PHONE } from "../support/browser/chromium.ts";
import { eventually } from "../support/stream.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

browserTests("input", (test) => {
  test("only a plain main click walks; Ctrl and Shift flag", async (table) => {
    await table.openFloor("@ ?E ?E ?E");
    await table.cell(1, 0).click({ button: "middle" });
    await table.cell(1, 0).click({ modifiers: ["Alt"] });
    await table.cell(2, 0).click({ modifiers: ["Control"] });
    await table.cell(3, 0).click({ modifiers: ["Shift"] });
    assert.deepEqual(await table.moves(), ["flag 2 0", "flag 3 0"]);
  });

  test("a click or C sweeps a number where that does something, and a click walks where it does not", async (table) => {
    await table.openFloor("@ . . . . ? \n ?E . . . . .");
    await table.press("c");
    await table.reach(1);
    await table.cell(4, 0).click();
    await table.reach(2);
    await table.cell(2, 0).click();
    assert.deepEqual(await table.moves(), ["sweep", "sweep 4 0", "go 2 0"]);
  });

  test("a key that the help does not list plays nothing, and ? and : work on any layout", async (table) => {
    const { page } = table;
    await table.openFloor("@ ?");
    for (const [key, code] of [["ä", "Quote"], ["é", "KeyE"], ["э", "Quote"], ["Dead", "KeyH"]]) {
      assert.equal(await table.keydown({ key, code }), true, key);
    }
    await table.keydown({ key: "?", code: "Digit7", shiftKey: true });
    assert.equal(await page.locator("aside .terms").first().isVisible(), true);
    await table.keydown({ key: ":", code: "Digit6", shiftKey: true });
    await table.keydown({ key: "Escape", code: "Escape", isComposing: true });
    await table.press("a");
    assert.deepEqual([await page.inputValue("#moves"), await table.moves()], ["a", []]);
  });

  for (const lag of [0, 300]) {
    test(`at ${lag} ms, a double tap on hidden stairs finds them and does not take them`, {
      ...PHONE,
      lag,
    }, async (table) => {
      await table.openFloor("@ ?U");
      const { x, y } = await table.cell(1, 0).boundingBox();
      // However slow the machine, no time passes between the taps.
      await table.page.evaluate(() => void (performance.now = () => 0));
      await table.page.touchscreen.tap(x + 9, y + 9);
      if (lag === 0) await table.reach(1);
      await table.page.touchscreen.tap(x + 9, y + 9);
      await table.shows("#dropped", /^1 press dropped/);
      assert.deepEqual(await table.moves(), ["go 1 0"]);
    });
  }

  test("Fight says what it costs and fights a monster in sight; Flag stays on; Escape ends both", async (table) => {
    const { page } = table;
    await table.openFloor("@ E2 ? ? \n . . . .");
    assert.equal(await page.isVisible(".cost"), false);
    await table.press("f");
    assert.match(await page.innerText(".cost"), /costs 2 to 6 hp/);
    await table.cell(1, 0).click();
    await table.reach(1);
    await page.click("label:has-text('Flag')");
    for (const [x, y] of [[2, 0], [3, 0], [0, 1]]) await table.cell(x, y).click();
    await table.press("Escape", "f", "Escape", "d");
    assert.deepEqual(await table.moves(), ["fight 1 0", "flag 2 0", "flag 3 0", "go 0 1", "d"]);
    assert.equal(await page.locator(":checked").count(), 0);
  });

  test("the offer of a hint has a way out, by its button or by Escape", async (table) => {
    await table.open("dungeon", "fair");
    for (const leave of [() => table.press("Escape"), () => table.page.click("text=No thanks")]) {
      await table.press("h");
      await table.shows(".notice", /into practice/);
      await leave();
      await table.page.waitForSelector(".notice", { state: "detached" });
    }
    assert.equal((await table.look()).ranked, true);
  });

  test("after the end, the game's keys do nothing, and the result arrives though its request fails once", async (table) => {
    const { page, proxy } = table;
    await table.openFloor("@ ?E", { hp: 1 });
    await page.route("**/afterword", (route) => route.abort(), { times: 1 });
    await table.press("d");
    await page.click("text=Playing as");
    await page.fill("#name", "Ad");
    proxy.requests.length = 0;
    await table.press("Escape", "e", "h", "l", "f", "w");
    await table.settle();
    assert.deepEqual([proxy.requests, await page.inputValue("#name")], [[], "Ad"]);
    assert.match(await page.innerText(".log"), /Ambush/);
  });

  test("keys held through an outage are counted when a surprise or a reload drops them", async (table) => {
    await table.openFloor("@ . ?t");
    table.proxy.lose = "request";
    await table.press(..."ddsss");
    await table.shows("#trouble", /No connection/);
    table.proxy.lose = undefined;
    await table.shows("#dropped", /^3 presses dropped/);

    table.proxy.lose = "moves";
    await table.press(..."ss");
    await table.shows("#trouble", /No connection/);
    await table.page.reload();
    await table.shows("#dropped", /^2 presses dropped: the page was left/);
    assert.deepEqual(await table.moves(), ["d", "d"]);
  });

  test("with text wrapped by a translator, tiles and Copy work, and a denied clipboard is told", async (table) => {
    const { page } = table;
    const translate = () =>
      page.$$eval(
        "i, button",
        (parts) =>
          parts.forEach((part) => part.innerHTML = `<font><font>${part.innerHTML}</font></font>`),
      );
    await table.open("dungeon", "daily");
    assert.equal(await page.getAttribute(".board", "translate"), "no");
    await translate();
    await page.locator(".board i[class^=n] font font").first().click();
    await table.reach(1);
    await table.press("/", ..."quit", "Enter");
    await page.waitForSelector("[data-copy]");
    await translate();
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
    });
    await page.click("[data-copy] font font");
    await table.shows("[data-copy]", /Could not copy/);
  });

  test("with no submitter on the event, or with no htmx, every button still works", async (table) => {
    const { page } = table;
    await page.addInitScript(() => delete SubmitEvent.prototype.submitter);
    await table.openFloor("@");
    await page.click("[for=more]");
    await page.click(".pad [value=d]");
    await table.reach(1);
    await page.route("**/htmx.js", (route) => route.fulfill({ body: "" }));
    await page.reload();
    await page.click(".pad [value=s]");
    await table.reach(2);
    await page.waitForSelector(".unscripted");
    assert.deepEqual([await table.moves(), await page.isVisible("text=WASD")], [["d", "s"], false]);
  });

  test("a watcher's hidden tab lets go of its stream, and catches up when it is shown", async (table) => {
    const { site, page } = table;
    const player = site.person();
    const id = await player.start("dungeon");
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      }, value);
    await table.page.goto(`/runs/${id}`);
    await eventually(() => site.streams.size === 1);
    await setHidden(true);
    await eventually(() => site.streams.size === 0, "the stream to close");
    await player.move(id, "w");
    await setHidden(false);
    await table.reach(1);
  });

  test("a double click on a first game makes one player", { lag: 200 }, async (table) => {
    const { page, site } = table;
    await table.page.goto("/");
    const { x, y } = await page.locator(".door .primary").boundingBox();
    await page.mouse.dblclick(x + 9, y + 9, { delay: 30 });
    await table.reach(0);
    assert.equal((await Array.fromAsync(site.db.kv.list({ prefix: ["player"] }))).length, 1);
  });

  test(
    "on a phone the floor follows the player, and a tap on the whole map only zooms in",
    SMALL_PHONE,
    async (table) => {
      const { page } = table;
      const inView = async (tile) => {
        const { x, width } = await tile.boundingBox();
        return x >= 0 && x + width <= 360;
      };
      await table.openFloor("@ \n ?E");
      await table.press(..."d".repeat(19));
      await table.reach(19);
      assert.deepEqual([await inView(table.cell(19, 0)), await inView(table.cell(0, 1))], [
        true,
        false,
      ]);
      await page.tap("text=Map");
      assert.equal(await inView(table.cell(0, 1)), true);
      await table.cell(0, 1).tap();
      assert.deepEqual([
        (await table.cell(0, 1).boundingBox()).width,
        await inView(table.cell(0, 1)),
      ], [36, true]);
      assert.equal((await table.moves()).length, 19);
    },
  );

  test("a player can choose letters, and pictures again", async (table) => {
    const { page } = table;
    const picture = () =>
      page.$eval(".board .me", (tile) => getComputedStyle(tile, "::before").backgroundImage);
    await table.openFloor("@");
    assert.match(await picture(), /\/assets\/\w+\/\w+\.hero\.png/);
    await page.click("[for=more]");
    await page.click("text=Show letters");
    await page.waitForSelector(".letters .board");
    assert.doesNotMatch(await picture(), /url/);
    await page.click("[for=more]");
    await page.click("text=Show pictures");
    await page.waitForSelector(":root:not(.letters) .board");
  });
});
