/** The delve in a browser: its tools and its pick, on a small phone, and with no script. */
import assert from "node:assert/strict";
import { browserTests } from "../../support/browser/browser.ts";
import { PHONE } from "../../support/browser/chromium.ts";
import { middleOf, swipe } from "../../support/browser/fingers.ts";
import { pixelsOf } from "../../support/browser/paint.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
/** The player is on tile 17. A leap up lands on 3, a leap left on 15, and a leap down on a wall. */
const ROOM = "......> / ...~... / ...@... / ....... / r..#... / leap";

async function openLevel({ person, become, page }, setup) {
  const id = await person.start("amulet", "delve", { setup, seed: "delve" });
  await become(person);
  await page.goto(`/runs/${id}`);
}

const tile = ({ page }, at) => page.locator(".board i").nth(at);

browserTests("the delve", (test) => {
  test("a tool's key paints its targets, Escape clears them, and a direction uses it", async (table) => {
    await openLevel(table, ROOM);
    const paint = async () => {
      const tiles = [];
      for (const at of [3, 15, 31]) tiles.push(JSON.stringify(await pixelsOf(tile(table, at))));
      return tiles;
    };
    const plain = await paint();
    const changed = async () => (await paint()).map((pixels, at) => pixels !== plain[at]);
    await table.press("1");
    assert.deepEqual(await changed(), [true, true, false]);
    await table.press("Escape");
    assert.deepEqual(await changed(), [false, false, false]);
    await table.press("1", "w", "d");
    assert.deepEqual(await table.moves(), ["leap w", "d"]);
    await table.shows(".kit .used", /Leap, used/);
  });

  test("a tool is aimed by a tap on its target, or by a swipe", SMALL_PHONE, async (table) => {
    const aims = {
      "leap w": () => tile(table, 3).tap(),
      "leap a": async () => swipe(table, await middleOf(table, ".board .me"), [-70, 4]),
    };
    for (const [move, aim] of Object.entries(aims)) {
      await openLevel(table, ROOM);
      await table.page.tap(".kit label");
      await aim();
      await table.reach(1);
      assert.deepEqual(await table.moves(), [move]);
    }
  });

  test("a tool is picked by its key or by a tap on its card", SMALL_PHONE, async (table) => {
    const picks = [() => table.press("1"), () => table.page.locator(".offer button").nth(1).tap()];
    for (const [index, pick] of picks.entries()) {
      await openLevel(table, "@>..r");
      await table.press("d");
      await table.reach(1);
      const { offer } = (await table.look()).view;
      await table.settle();
      await pick();
      await table.reach(2);
      assert.deepEqual(await table.moves(), ["d", `pick ${offer[index]}`]);
      await table.shows(".kit", new RegExp(offer[index], "i"));
    }
  });

  test("with no script, buttons use a tool, step and pick", {
    javaScriptEnabled: false,
    reducedMotion: "reduce",
  }, async (table) => {
    await openLevel(table, "@~.> / .... / leap");
    const presses = ['.uses [value="leap d"]', '.pad [value="d"]', ".offer button"];
    for (const [turn, selector] of presses.entries()) {
      await table.page.locator(selector).first().press("Enter");
      await table.reach(turn + 1);
    }
    assert.match((await table.moves()).join(), /^leap d,d,pick \w+$/);
  });

  test(
    "at 360 x 640, a new monster, a tapped one and the advice are each told above the pad",
    SMALL_PHONE,
    async (table) => {
      const { page } = table;
      const padTops = [];
      async function isTold(selector, words) {
        await table.shows(selector, words);
        const [note, pad] = await Promise.all(
          [selector, ".pad"].map((part) => page.locator(part).boundingBox()),
        );
        assert.ok(note.y + note.height <= Math.min(pad.y, 640), selector);
        padTops.push(pad.y);
      }
      await openLevel(table, `r.....> / ${"....... / ".repeat(7)}...@...`);
      await isTold(".about", /The rat steps/);
      await table.press("a");
      await table.reach(1);
      await isTold(".advice", /Reach the stairs/);
      await page.tap(".board .foe");
      await page.waitForSelector(".asked");
      await isTold(".about", /The rat steps/);
      assert.ok(Math.max(...padTops) - Math.min(...padTops) < 10, `${padTops}`);
    },
  );

  test(
    "at 360 x 640, tiles are 44 px, with hp, three tools and the newest message in view",
    SMALL_PHONE,
    async (table) => {
      await table.open("amulet", "delve", "small");
      await table.person.playOut(table.id(), ({ view }) => view.tools.length === 3);
      await table.page.reload();
      const boxOf = (selector) => table.page.locator(selector).first().boundingBox();
      const { width, height } = await boxOf(".board i");
      assert.ok(width >= 44 && height >= 44, `${width} x ${height}`);
      for (const selector of [".board", ".status > :first-child", ".kit", ".log .say"]) {
        const { x, y, width, height } = await boxOf(selector);
        assert.ok(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640, selector);
      }
    },
  );
});
