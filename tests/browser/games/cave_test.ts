import assert from "node:assert/strict";
import { violationsOn } from "../../support/browser/axe.ts";
import { WUMPUS_1 } from "../../../engine/wumpus/rules/figures.ts";
import { chartOf } from "../../../views/wumpus/layout/chart.ts";
import { ROOM_RADIUS } from "../../../views/wumpus/layout/geometry.ts";
import { SLOTS } from "../../../views/wumpus/layout/lattice.ts";
import { browserTests } from "../../support/browser/browser.ts";
import { PHONE } from "../../support/browser/chromium.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const room = ({ page }, number) => page.locator(`.cave [data-name="room ${number}"]`);
const tool = ({ page }, name) => page.locator(`.actions [data-name="${name}"]`);

const boxesOf = ({ page }, selector) =>
  page.$$eval(selector, (parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

/** Where each room's middle is, and its radius, in the map's own units. */
async function roomsOf(table) {
  const [cave] = await boxesOf(table, ".cave > svg");
  const units = (length) => Math.round(length / cave.width * 400) / 4;
  return (await boxesOf(table, ".cave > :not(svg, i)")).map(({ x, y, width, height }) => [
    units(x + width / 2 - cave.x),
    units(y + height / 2 - cave.y),
    units(width / 2),
  ]);
}

async function walk(table, mode, seed, moves) {
  await table.open("wumpus", mode, seed);
  await table.person.move(table.id(), moves.join(";"));
  await table.page.reload();
}

browserTests("cave", (test) => {
  test("the styles put each room where its passages end", async (table) => {
    await table.open("wumpus", "classic", "a1");
    const { slots } = chartOf(WUMPUS_1, (await table.look()).view);
    const expected = (slots) => [...slots].map(({ point }) => [...point, ROOM_RADIUS]);
    assert.deepEqual(await roomsOf(table), expected(slots.values()));

    await table.open("wumpus", "shuffled", "a1");
    const all = [...SLOTS, ...slots.values()];
    await table.page.$eval(".cave", (cave, classes) => {
      const rooms = classes.map((name) => `<span class="${name}"></span>`).join("");
      cave.innerHTML = rooms + cave.querySelector("svg").outerHTML;
    }, all.map(({ classes }) => classes));
    assert.deepEqual(await roomsOf(table), expected(all));
  });

  for (const lag of [0, 400]) {
    test(`quick taps of Aim, 20, 4, Shoot are one shot at ${lag} ms`, {
      ...SMALL_PHONE,
      lag,
    }, async (table) => {
      await walk(table, "shuffled", "a1", [18, 20, 18]);
      const targets = [tool(table, "aim"), room(table, 20), room(table, 4), tool(table, "shoot")];
      const boxes = await Promise.all(targets.map((target) => target.boundingBox()));
      for (const { x, y } of boxes) await table.page.touchscreen.tap(x + 20, y + 20);
      await table.reach(4);
      assert.equal((await table.moves()).at(-1), "shoot 20 4");
    });
  }

  test("a shot that would come home waits to be seen, and can be undone", {
    lag: 200,
  }, async (table) => {
    await table.openCave({ wumpus: 16 });
    await table.press(..."f11111f");
    await table.shows("#dropped", /1 press dropped/);
    assert.match(await table.text("[data-halt]"), /your own room/);
    await table.press("u");
    await table.shows("#run .actions p", /^Arrow through 2, 3, 4, 5\.$/);
    await table.press("Escape");
    await tool(table, "mark").waitFor();
    assert.deepEqual(await table.moves(), []);
  });

  test("a double tap on a lettered circle is one step", { lag: 400 }, async (table) => {
    await table.open("wumpus", "lettered", "yob");
    const { x, y } = await table.page.locator('[data-name="circle A"]').boundingBox();
    await table.page.mouse.dblclick(x + 20, y + 20, { delay: 60 });
    await table.shows("#dropped", /1 press dropped/);
    // Presses are sent in order, so once this one shows, no step is left waiting.
    await table.press("f");
    await tool(table, "cancel").waitFor();
    assert.deepEqual(await table.moves(), ["move a"]);
  });

  test("a fair hunt is won by keys alone, doing what each spoken hint says", {}, async (table) => {
    await table.open("wumpus", "fair", "lair");
    for (let turn = 0;; turn += 2) {
      await table.press("h");
      await table.reach(turn + 1);
      const { room: here, exits, hint: { way } } = (await table.look()).view;
      await table.shows("#live", new RegExp(`Hint: from ${here}, `));
      if (way.length === 0) break;
      assert.equal(
        await table.text(".cave .picked:has-text('go')"),
        await room(table, way[0]).textContent(),
      );
      await table.press(`${exits.indexOf(`${way[0]}`) + 1}`);
      await table.reach(turn + 2);
    }
    await table.press("f", "f");
    await table.page.waitForSelector(".won");
  });

  test("with no script, a ranked hunt warns of a hint, and is won by the lit buttons", {
    javaScriptEnabled: false,
  }, async (table) => {
    const { page } = table;
    await table.open("wumpus", "fair");
    await page.click("[value=hint]");
    await page.click("[value='hint anyway']");
    while (await page.textContent(".actions .primary") !== "Aim") {
      await page.click(".actions .primary");
      await page.click("[value=hint]");
    }
    await tool(table, "aim").click();
    await tool(table, "shoot").click();
    await page.waitForSelector(".won");
    assert.equal((await table.look()).ranked, false);
  });

  test("with no script, a room is marked and a far one is shot at", {
    javaScriptEnabled: false,
  }, async (table) => {
    await table.openCave({ hunter: 10, wumpus: 8 });
    await tool(table, "mark").click();
    await room(table, 8).click();
    await tool(table, "note wumpus").click();
    assert.match(await room(table, 8).textContent(), /8\?\s*W/);
    await tool(table, "aim").click();
    await room(table, 8).click();
    await tool(table, "shoot").click();
    await table.page.waitForSelector(".won");
    assert.deepEqual(await table.moves(), ["mark 8 wumpus", "shoot 9 8"]);
  });

  test(
    "a small phone shows the whole game, with rooms big enough for fingers",
    SMALL_PHONE,
    async (table) => {
      for (const mode of ["classic", "shuffled", "lettered"]) {
        await table.open("wumpus", mode, "a1");
        await table.person.move(table.id(), `shoot ${(await table.look()).view.exits[0]}`);
        await table.page.reload();
        const parts = await boxesOf(
          table,
          "#run :is(.status, .cave, .actions, .log > :first-child)",
        );
        assert.equal(parts.length, 4);
        assert.ok(parts.every(({ top, bottom }) => top >= 0 && bottom <= 640), mode);
        for (const { width, height } of await boxesOf(table, "#run [data-name]")) {
          assert.ok(width >= 40 && height >= 40, `${mode}: ${width} x ${height}`);
        }
      }
    },
  );

  test("nothing overlaps, shifts or is cut off, at any size of screen or text", async (table) => {
    const { page } = table;
    const session = await table.context.newCDPSession(page);
    await table.openCave({ wumpus: 3, pits: [5, 20], bats: [8, 18] });
    const selector = "#run :is(.cave > :not(svg, i), .actions [data-name], .status, .log)";
    for (
      const [width, height, font] of [[320, 568, 16], [568, 320, 16], [1920, 1080, 16], [
        390,
        800,
        32,
      ], [1280, 800, 32]]
    ) {
      await session.send("Page.setFontSizes", { fontSizes: { standard: font } });
      await page.setViewportSize({ width, height });
      const places = new Set();
      for (const query of ["", "aim=", "aim=2-3-4-5-20", "mark=3"]) {
        await page.goto(`/runs/${table.id()}?${query}`);
        const where = `${width} px, ${font} px text, ?${query}`;
        const boxes = await boxesOf(table, selector);
        for (const [index, a] of boxes.entries()) {
          assert.ok(a.left >= 0 && a.right <= width, where);
          for (const b of boxes.slice(0, index)) {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            assert.ok(across < 1 || down < 1, `${where}: ${JSON.stringify([a, b])}`);
          }
        }
        const spills = await page.$$eval(
          "#run :is(.actions [data-name], .status)",
          (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length,
        );
        assert.equal(spills, 0, where);
        places.add(JSON.stringify(await boxesOf(table, '.cave, [data-name="shoot"]')));
      }
      assert.equal(places.size, 1, `${width} px, ${font} px text: ${[...places]}`);
    }
  });

  for (const colorScheme of ["dark", "light"]) {
    test(`axe finds nothing while aiming, marking or at the end, in the ${colorScheme} theme`, {
      colorScheme,
      reducedMotion: "reduce",
    }, async (table) => {
      const found = [];
      async function check(query) {
        await table.page.goto(`/runs/${table.id()}?${query}`);
        found.push(...(await violationsOn(table.page)).map((line) => `${query}: ${line}`));
      }
      await table.openCave({ wumpus: 3, marks: { 5: "pit" } });
      await check("aim=2-3-4-5-20");
      await check("mark=5");
      await walk(table, "lettered", "yob", ["a", "b"]);
      await check("aim=B");
      await table.person.move(table.id(), "quit");
      await check("");
      assert.deepEqual(found, []);
    });
  }
});
