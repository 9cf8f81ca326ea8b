import assert from "node:assert/strict";
import { browserTests } from "../support/browser/browser.ts";
import { PHONE } from "../support/browser/chromium.ts";

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function longPress({ context, page }, locator) {
  const session = await context.newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [await centreOf(locator)],
  });
  await page.waitForTimeout(900);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

browserTests("mouse and touch", (test) => {
  test("a click goes to a tile, and a right click flags it", async (table) => {
    await table.openFloor("@ . . ? \n . . . ?E");
    await table.cell(3, 1).click({ button: "right" });
    await table.reach(1);
    await table.cell(3, 0).click();
    assert.deepEqual(await table.moves(), ["flag 3 1", "go 3 0"]);
  });

  test(
    "a hidden tile keeps its look under the marker, and after it",
    { lag: 300 },
    async (table) => {
      await table.openFloor("@ ?E ? ");
      const fill = () =>
        table.cell(2, 0).evaluate((tile) => getComputedStyle(tile).backgroundColor);
      const before = await fill();
      await table.press("d", "d");
      assert.deepEqual([await table.cell(2, 0).getAttribute("class"), await fill()], [
        "next",
        before,
      ]);
      assert.deepEqual([await table.moves(), await fill()], [["d"], before]);
    },
  );

  test("a tap goes, a long press flags once, and Fight then a tap fights", PHONE, async (table) => {
    await table.openFloor("@ . . ? \n . . . ?E");
    await table.cell(2, 0).tap();
    await table.reach(1);
    await longPress(table, table.cell(3, 1));
    await table.page.tap("label:has-text('Fight')");
    await table.cell(3, 1).tap();
    await table.reach(3);
    assert.deepEqual(await table.moves(), ["go 2 0", "flag 3 1", "fight 3 1"]);
  });

  test(
    "two quick taps on the pad are two moves and no zoom, and a pinch still zooms",
    PHONE,
    async (table) => {
      const { page, context } = table;
      await table.openFloor("@");
      await page.tap("text=More");
      await page.locator(".pad").scrollIntoViewIfNeeded();
      const session = await context.newCDPSession(page);
      const point = await centreOf(page.locator(".pad [value=d]"));
      for (const _ of [1, 2]) await page.touchscreen.tap(point.x, point.y);
      await table.reach(2);
      assert.equal(await page.evaluate("visualViewport.scale"), 1);
      assert.equal(
        await page.evaluate("getComputedStyle(document.documentElement).touchAction"),
        "manipulation",
      );

      const fingers = (gap) => [{ id: 0, x: 180 - gap, y: 200 }, { id: 1, x: 180 + gap, y: 200 }];
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: fingers(30),
      });
      for (let gap = 40; gap < 150; gap += 10) {
        await session.send("Input.dispatchTouchEvent", {
          type: "touchMove",
          touchPoints: fingers(gap),
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      assert.ok(await page.evaluate("visualViewport.scale") > 1);
      assert.deepEqual(await table.moves(), ["d", "d"]);
    },
  );

  test("a tap on the amulet walks to it", PHONE, async (table) => {
    await table.open("amulet", "classic", "tap");
    await table.page.tap(".board .prize");
    await table.shows(".ending", /Won\. Score 100/);
  });

  test(
    "in the cave, taps walk and lay an arrow's path, and a long press marks",
    PHONE,
    async (table) => {
      const { page } = table;
      await table.openCave({ wumpus: 14 });
      const room = (number) => page.locator(`.cave [data-name="room ${number}"]`);
      // A control that has only just appeared takes no tap.
      const tap = (control) => page.waitForTimeout(450).then(() => control.tap());
      const tool = (name) => page.locator(`.actions [data-name="${name}"]`);
      await tap(room(2));
      await table.reach(1);
      await page.waitForTimeout(450);
      await longPress(table, room(19));
      await tap(tool("note pit"));
      await table.reach(2);
      await tap(tool("aim"));
      for (const [number, prompt] of [[3, /Aim: pick/], [4, /through 3\./], [14, /3, 4\./]]) {
        await table.shows("#run", prompt);
        await tap(room(number));
      }
      await table.shows("#run", /through 3, 4, 14\./);
      await tap(tool("shoot"));
      await table.shows(".ending", /Won/);
      assert.deepEqual(await table.moves(), ["move 2", "mark 19 pit", "shoot 3 4 14"]);
    },
  );
});
