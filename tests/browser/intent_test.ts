/** Input that is unclear, early or cut short plays what the player meant, or nothing. */
import assert from "node:assert/strict";
import { browserTests } from "../support/browser/browser.ts";
import { PHONE } from "../support/browser/chromium.ts";

const OPEN_LEVEL = "..............r> / ................ / ....@........... / ................";

async function openRun({ person, become, page }, game, mode, fields) {
  const id = await person.start(game, mode, fields);
  await become(person);
  await page.goto(`/runs/${id}`);
}

/** Touches the screen at `start`, moves down by each offset from there in turn, and lifts. */
async function drag({ context, page }, start, offsets) {
  const session = await context.newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [start]);
  for (const dy of offsets) await touch("touchMove", [{ x: start.x, y: start.y + dy }]);
  await touch("touchEnd", []);
}

/** Stops the page's clock, so that only `setTime` moves it. */
const setTime = ({ page }, ms) => page.evaluate((ms) => void (performance.now = () => ms), ms);

browserTests("intent", (test) => {
  test(
    "a short flick, or a swipe that turns back, is no tap below the player",
    PHONE,
    async (table) => {
      await openRun(table, "amulet", "descent", { setup: OPEN_LEVEL });
      const me = await table.page.locator(".board .me").boundingBox();
      const below = { x: me.x + me.width / 2, y: me.y + 250 };
      const unclear = [[-17], [-40, -80, -40, 0], [-40, -80, -20, 30]];
      for (const [at, offsets] of unclear.entries()) {
        await drag(table, below, offsets);
        await table.shows("#dropped", new RegExp(`^${at + 1} .*not clearly a tap or a swipe`));
      }
      await drag(table, below, [-30, -60]);
      await table.reach(1);
      await drag(table, below, [-4]);
      await table.reach(2);
      assert.deepEqual(await table.moves(), ["a", "d"]);
    },
  );

  test("a tap on the player is no step, though a swollen tile covers it", PHONE, async (table) => {
    const { page } = table;
    await openRun(table, "amulet", "descent", { setup: OPEN_LEVEL });
    const me = await page.locator(".board .me").boundingBox();
    await page.locator(".board .me + i").evaluate((tile) =>
      void tile.animate({ scale: [1.9, 1.9] }, 1e6).pause()
    );
    await drag(table, { x: me.x + me.width / 2, y: me.y + me.height - 3 }, []);
    await drag(table, { x: me.x + me.width / 2, y: me.y - 60 }, []);
    await table.reach(1);
    assert.deepEqual(await table.moves(), ["a"]);
  });

  test(
    "a tap goes to the square under it while an animation shrinks or swells a tile",
    PHONE,
    async (table) => {
      const { page } = table;
      await table.openFloor("@ . . .");
      for (const [turn, scaled, scale, tapped] of [[1, 1, 0.3, 1], [2, 2, 1.9, 3]]) {
        const { x, y } = await table.cell(tapped, 0).boundingBox();
        await table.cell(scaled, 0).evaluate(
          (tile, scale) => tile.animate({ scale: [scale, scale] }, 1e6).pause(),
          scale,
        );
        await page.touchscreen.tap(x + 6, y + 6);
        await table.reach(turn);
      }
      assert.deepEqual(await table.moves(), ["go 1 0", "go 3 0"]);
    },
  );

  test("a key with AltGr goes by what it types, however the system reports it", async (table) => {
    await table.openFloor(". . \n . @");
    const isHelpShown = () => table.page.locator("aside .terms").first().isVisible();
    const altGr = { modifierAltGraph: true };
    for (const flags of [altGr, { ...altGr, ctrlKey: true, altKey: true }, {}]) {
      const before = await isHelpShown();
      await table.keydown({ key: "?", code: "KeyW", ...flags });
      assert.equal(await isHelpShown(), !before);
    }
    assert.equal(await table.keydown({ key: "ą", code: "KeyA", ...altGr }), true);
    // Dvorak has a comma where W is.
    await table.keydown({ key: ",", code: "KeyW" });
    assert.deepEqual(await table.moves(), ["w"]);
  });

  for (const javaScriptEnabled of [true, false]) {
    const scripts = javaScriptEnabled ? "on" : "off";

    test(`a line that a surprise stops keeps its rest in the field, with scripts ${scripts}`, {
      javaScriptEnabled,
    }, async (table) => {
      const { page } = table;
      await openRun(table, "dungeon", "classic", { setup: "@ . . . . . . . ?t" });
      await page.fill("#moves", "d".repeat(8) + "ad".repeat(8));
      await page.press("#moves", "Enter");
      await table.shows(".notice", /^Played 8 of 24 moves\. The other 16 are in the command field/);
      assert.equal(await page.inputValue("#moves"), [..."ad".repeat(8)].join("; "));
      await page.press("#moves", "Enter");
      await table.reach(24);
      assert.deepEqual([await page.inputValue("#moves"), await page.isVisible(".notice")], [
        "",
        false,
      ]);
    });
  }

  test("a line that waits behind a surprise goes back to the field", async (table) => {
    await table.openFloor("@ ?t");
    const release = table.holdRequests();
    await table.press("d", "/", ..."ss", "Enter", "a");
    release();
    await table.shows("#dropped", /^1 press dropped/);
    assert.deepEqual([await table.page.inputValue("#moves"), await table.moves()], ["ss; a", [
      "d",
    ]]);
  });

  test("a lesson's explanation outlasts quick presses, and goes at N or after a pause", async (table) => {
    const { page } = table;
    await openRun(table, "dungeon", "lesson-count");
    await setTime(table, 0);
    await table.press("s");
    await table.reach(1);
    const explanation = await table.text(".miss");
    for (const ms of [300, 1400, 2500]) {
      await setTime(table, ms);
      await table.press("s");
    }
    await table.shows("#dropped", /^3 presses dropped: read the explanation/);
    assert.deepEqual([await page.textContent(".miss"), await table.moves()], [explanation, ["s"]]);
    await table.press("n");
    await table.reach(2);
    await table.press("s");
    await table.reach(3);
    await setTime(table, 5000);
    await table.press("s");
    await table.reach(4);
    assert.equal(await page.isVisible(".miss"), false);
  });

  test("with no script, the pad takes no press just after a lesson's miss", {
    javaScriptEnabled: false,
  }, async (table) => {
    const { page, context } = table;
    await openRun(table, "dungeon", "lesson-count");
    const session = await context.newCDPSession(page);
    await session.send("Animation.enable");
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await page.click(".pad [value=s]");
    await table.reach(1);
    const takesPress = (selector) =>
      page.$eval(selector, (button) => getComputedStyle(button).pointerEvents !== "none");
    assert.deepEqual([await takesPress(".pad [value=s]"), await takesPress(".miss button")], [
      false,
      true,
    ]);
  });

  test(
    "presses behind the end of a run, or on its last board, raise no notice",
    PHONE,
    async (table) => {
      const { page } = table;
      await table.openFloor("@ ?t ?E", { hp: 1 });
      await setTime(table, 0);
      await table.press("d");
      await table.reach(1);
      const release = table.holdRequests();
      await table.press("d", "d");
      await table.cell(2, 0).tap();
      await table.shows("#dropped", /^1 press dropped/);
      release();
      await page.waitForSelector("#result");
      await table.cell(2, 0).tap();
      assert.equal(await page.isVisible("#dropped"), false);
    },
  );
});
