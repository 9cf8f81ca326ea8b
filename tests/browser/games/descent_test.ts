/** The descent in a browser: upright and flat, by key, swipe and tap. */
import assert from "node:assert/strict";
import { browserTests } from "../../support/browser/browser.ts";
import { PHONE } from "../../support/browser/chromium.ts";
import { middleOf, swipe } from "../../support/browser/fingers.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const OPEN = "..............r> / ................ / ....@........... / ................";

async function openLevel({ person, become, page }, setup) {
  const id = await person.start("amulet", "descent", { setup });
  await become(person);
  await page.goto(`/runs/${id}`);
}

browserTests("the descent", (test) => {
  test(
    "upright, tiles are 30 px and the level, status and pad are in view",
    SMALL_PHONE,
    async (table) => {
      await table.open("amulet", "descent", "upright");
      const boxOf = (selector) => table.page.locator(selector).first().boundingBox();
      const tile = await boxOf(".board i");
      assert.ok(tile.width >= 30 && tile.height >= 30, JSON.stringify(tile));
      for (const selector of [".board", ".status", ".pad", ".about"]) {
        const { x, y, width, height } = await boxOf(selector);
        assert.ok(x >= 0 && x + width <= 360 && y + height <= 640, selector);
      }
    },
  );

  test(
    "upright, keys, swipes, taps and the pad all follow the screen",
    SMALL_PHONE,
    async (table) => {
      await openLevel(table, OPEN);
      const { page } = table;
      const tapBeside = async (dx, dy) => {
        const [x, y] = await middleOf(table, ".board .me");
        await page.touchscreen.tap(x + dx, y + dy);
      };
      const inputs = [
        [() => table.press("ArrowDown"), 0, 1],
        [() => table.press("a"), -1, 0],
        [() => swipe(table, [90, 400], [60, 5]), 1, 0],
        [() => swipe(table, [90, 400], [0, -60]), 0, -1],
        [() => tapBeside(0, 200), 0, 1],
        [() => tapBeside(-40, 0), -1, 0],
        [() => page.getByRole("button", { name: "Down" }).tap(), 0, 1],
      ];
      for (const [turn, [input, right, down]] of inputs.entries()) {
        const before = await middleOf(table, ".board .me");
        await input();
        await table.reach(turn + 1);
        const after = await middleOf(table, ".board .me");
        assert.deepEqual(after.map((at, axis) => Math.sign(Math.round(at - before[axis])) + 0), [
          right,
          down,
        ]);
      }
      assert.deepEqual(await table.moves(), [..."dwsadwd"]);
    },
  );

  test("a held key stops short of a wound, also on a slow line", { lag: 200 }, async (table) => {
    await openLevel(table, "@.............r> / ................");
    await table.press("d");
    for (let repeat = 0; repeat < 150; repeat++) {
      await table.keydown({ key: "d", code: "KeyD", repeat: true });
      // Most repeats come while a reply is on its way, and there is time for 25 steps.
      if (repeat % 6 === 5) await table.idle();
    }
    const { hp, x } = (await table.look()).view;
    assert.ok(hp === 5 && x > 8, `${hp} hp at ${x}`);
  });

  test("a distant monster tells its way to a click or a key, and no move is made", async (table) => {
    await openLevel(table, "@.......o....G> / ...............");
    await table.page.locator(".board .p-ghost").click();
    await table.shows("#live", /Ghost 13 east.+walks through walls/);
    await table.press("m");
    await table.shows(".about", /orc takes 2 blows/);
    assert.deepEqual(await table.moves(), []);
  });

  test("a tap on the way out is one step while a monster lives, and the whole walk after", async (table) => {
    await openLevel(table, '@r....."');
    await table.page.locator(".board .prize").click();
    await table.shows(".advice", /All clear/);
    await table.settle();
    await table.page.locator(".board .prize").click();
    await table.page.waitForSelector('.won[data-moment="prize"] .art.p-amulet');
    assert.equal((await table.look()).outcome.score, 100);
  });
});
