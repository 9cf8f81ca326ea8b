/** Frames in a browser: steps that show before their replies, and previews. */
import assert from "node:assert/strict";
import { chanceOf } from "../../../engine/rng.ts";
import { browserTests } from "../../support/browser/browser.ts";
import { PHONE } from "../../support/browser/chromium.ts";
import { middleOf, touchAt } from "../../support/browser/fingers.ts";
import { bothRuns } from "../../support/browser/fresh_load.ts";
import { pixelsOf } from "../../support/browser/paint.ts";

/** In the delve a step right is bitten, and a step left is not. In the descent either wakes the rat. */
const ROOM = "......> / ....... / ..@.r.. / .......";

async function openLevel({ person, become, page }, mode, setup = ROOM) {
  const id = await person.start("amulet", mode, { setup });
  await become(person);
  await page.goto(`/runs/${id}`);
}

const shownTurn = ({ page }) => page.getAttribute("#run", "data-turn");

/** Each previewed tile's place on the board, and what it would hold. */
const previewed = ({ page }) =>
  page.$$eval(".board i", (tiles) =>
    tiles.flatMap((tile, at) => {
      const { glyph, tile: classes } = tile.querySelector(".preview")?.dataset ?? {};
      return glyph ? `${at} ${glyph.trim()}${/\bbit\b/.test(classes) ? " bites" : ""}` : [];
    }));

browserTests("frames", (test) => {
  test("a step is shown and spoken before its reply, which does neither again", async (table) => {
    await openLevel(table, "descent");
    await table.page.evaluate(() => {
      globalThis.shown = 0;
      addEventListener("gloam:shown", () => shown++);
    });
    const release = table.holdRequests();
    await table.press("a");
    assert.equal(await shownTurn(table), "1");
    const spoken = await table.page.$("#live p");
    assert.match(await spoken.textContent(), /Awake: rat \d east/);
    release();
    await table.reach(1);
    assert.ok(await spoken.evaluate((line) => line.isConnected && shown === 1));
    assert.deepEqual(...await bothRuns(table));
  });

  test("a key just after a wound's frame is dropped aloud, and a later one is kept", async (table) => {
    await table.stopClock();
    await openLevel(table, "delve");
    const release = table.holdRequests();
    await table.press("d", "w");
    await table.shows("#dropped", /^1 press dropped/);
    await table.page.clock.runFor(300);
    await table.press("d");
    release();
    await table.reach(2);
    assert.deepEqual(await table.moves(), ["d", "d"]);
  });

  test("a shown step that the server does not take is undone, and the page says so", async (table) => {
    await openLevel(table, "delve");
    await table.person.move(table.id(), "w");
    await table.press("a");
    await table.shows("#live", /Nothing was played/);
    await table.shows("#dropped", /^1 press dropped/);

    await table.page.reload();
    await table.context.clearCookies();
    await table.press("a");
    await table.shows("#trouble", /cookie/);
    await table.shows("#dropped", /^1 press dropped/);
    await table.become(table.person);
    assert.deepEqual(...await bothRuns(table));
    assert.deepEqual(await table.moves(), ["w"]);
  });

  test("a shown step that is lost by leaving the page is reported on the next load", async (table) => {
    await openLevel(table, "delve");
    table.proxy.lose = "moves";
    await table.press("a");
    await table.shows("#trouble", /No connection/);
    await table.page.reload();
    await table.shows("#dropped", /^1 press dropped: the page was left/);
  });

  test("the stairs show at once, and the next level only with the reply", async (table) => {
    await openLevel(table, "delve", "@>..r");
    const release = table.holdRequests();
    await table.press("d", "s");
    assert.match(await table.text(".status"), /1\/8/);
    assert.equal(await shownTurn(table), "1");
    release();
    await table.shows(".status", /2\/8/);
    await table.shows("#dropped", /^1 press dropped/);
  });

  for (const [mode, at] of [["descent", 34], ["delve", 16]]) {
    test(`${mode}: the mouse and Shift preview a step, with no request, and a click then plays it`, async (table) => {
      await openLevel(table, mode);
      const { page, proxy } = table;
      const expected = [`${at} .`, `${at + 1} @`, `${at + 2} r${mode === "delve" ? " bites" : ""}`];
      const [target, rat] = [1, 2].map((right) => page.locator(".board i").nth(at + right));
      const plain = await pixelsOf(rat);

      await page.keyboard.down("Shift");
      await table.press("ArrowRight");
      assert.deepEqual(await previewed(table), expected);
      assert.match(await table.text("#live"), /^Preview: The rat (bites|wakes)/);
      assert.notDeepEqual(await pixelsOf(rat), plain);
      await page.keyboard.up("Shift");
      assert.deepEqual(await previewed(table), []);

      await target.hover();
      assert.deepEqual(await previewed(table), expected);
      await page.hover("h1");
      assert.deepEqual(await previewed(table), []);
      assert.deepEqual(proxy.requests.filter((line) => /moves|preview=/.test(line)), []);

      await target.click();
      assert.deepEqual(await table.moves(), ["d"]);
      assert.deepEqual(...await bothRuns(table));
    });
  }

  test(
    "a held finger previews, on the board or the pad, and lifting it plays nothing",
    PHONE,
    async (table) => {
      await openLevel(table, "descent");
      for (const selector of [".board span:nth-child(3) i:nth-child(4)", '.pad [value="d"]']) {
        const finger = await touchAt(table, await middleOf(table, selector));
        await table.page.waitForSelector('.preview[data-tile~="me"]');
        assert.match(await table.text("#live"), /^Preview: .*rat 1 down/);
        await finger.lift();
        await table.page.waitForSelector(".preview", { state: "detached" });
      }
      await table.page.tap('.pad [value="a"]');
      await table.reach(1);
      assert.deepEqual(await table.moves(), ["a"]);
    },
  );

  test(
    "a tap on the tile that its step replaces leaves no preview behind",
    PHONE,
    async (table) => {
      await table.stopClock();
      await openLevel(table, "delve");
      await table.page.touchscreen.tap(...await middleOf(table, ".board i:has(+ .me)"));
      await table.reach(1);
      await table.page.clock.runFor(1000);
      assert.deepEqual(await previewed(table), []);
    },
  );

  test("an aimed tool and Guard are previewed, and the tool stays aimed", async (table) => {
    await openLevel(table, "delve", `${ROOM} / leap guard`);
    await table.page.hover('.kit [value="guard"]');
    await table.shows("#live", /^Preview: You guard/);
    assert.deepEqual(await previewed(table), ["17 r", "18 ."]);
    await table.press("1");
    await table.page.keyboard.down("Shift");
    await table.press("KeyW");
    await table.shows("#live", /^Preview: You leap/);
    assert.ok((await previewed(table)).includes("2 @"));
    await table.press("Digit2");
    await table.shows("#live", /^Preview: You guard/);
    await table.page.keyboard.up("Shift");
    await table.press("w");
    assert.deepEqual(await table.moves(), ["leap w"]);
  });

  for (const mode of ["descent", "delve"]) {
    test(
      `${mode}: after random keys, taps, tools, lost replies and a second tab, the page is a fresh load`,
      { lag: 30 },
      async (table) => {
        const { page, proxy, person, context } = table;
        const rng = chanceOf("frames")(mode);
        const sturdy = ({ state }) => ({ state: { ...state, hp: 99 } });
        const setup = `......> / .o...r. / ...@... / k.....G${
          mode === "delve" ? " / leap guard swap" : ""
        }`;
        const id = await person.start("amulet", mode, { seed: "random", setup });
        await table.site.rig(id, sturdy);
        await table.become(person);
        const otherTab = await context.newPage();
        await page.goto(`/runs/${id}`);
        await page.bringToFront();
        // Counts the frames shown, those that the server rejected, and those rejected with no notice.
        await page.evaluate(() => {
          const books = globalThis.books = { frames: 0, undone: 0, silent: 0 };
          let isFrameOpen = false;
          addEventListener(
            "gloam:shown",
            () => books.frames += !!document.querySelector("[data-frame]"),
          );
          addEventListener("htmx:after:request", ({ detail: { ctx: { response } } }) => {
            isFrameOpen = !!document.querySelector("[data-frame]") && response.status >= 300;
          }, true);
          addEventListener("gloam:shown", () => {
            books.undone += isFrameOpen;
            books.silent += isFrameOpen && !document.querySelector("#dropped").textContent;
            isFrameOpen = false;
          });
        });

        const key = () => rng.pick([..."wasd"]);
        // This measures in one go, since a reply may replace the player's tile at any moment.
        const point = () =>
          page.evaluate(([dx, dy]) => {
            const { x, y, width } = document.querySelector(".board .me").getBoundingClientRect();
            return [x + (dx + 0.5) * width, y + (dy + 0.5) * width];
          }, rng.pick([[0, -1], [-1, 0], [0, 1], [1, 0]]));
        const inputs = [
          () => table.press(key()),
          () => table.press(key(), key()),
          async () => page.mouse.click(...await point()),
          async () => page.mouse.move(...await point()),
          () => table.press(`Shift+Key${key().toUpperCase()}`),
          () => table.press(rng.pick([..."123m"]), key()),
        ];
        const mishaps = [
          () => table.press(key()),
          async function loseReply() {
            proxy.lose = "reply";
            await table.press("Escape", await goodKey());
            await table.shows("#trouble", /No connection/);
            proxy.lose = undefined;
          },
          async function playInOtherTab() {
            await otherTab.goto(`/runs/${id}`);
            const { turn } = await table.look();
            await otherTab.keyboard.press(await goodKey());
            await otherTab.waitForSelector(`#run[data-turn="${turn + 1}"]:not([data-frame])`);
            await table.press("Escape", key());
          },
        ];
        async function goodKey() {
          const { view } = await table.look();
          if (view.offer) return "1";
          const { x, y, ground } = view;
          const sides = {
            w: ground[y - 1]?.[x],
            a: ground[y][x - 1],
            s: ground[y + 1]?.[x],
            d: ground[y][x + 1],
          };
          return rng.pick([..."wasd"].filter((key) => sides[key] === "."));
        }

        for (let round = 0; round < 9; round++) {
          // Waiting lets a wound's moment pass, so that the mishap's own key is taken.
          await page.waitForTimeout(210);
          await mishaps[round % 3]();
          for (let press = 0; press < 4; press++) {
            await rng.pick(inputs)();
            await page.waitForTimeout(rng.pick([0, 0, 20, 60]));
          }
          await page.mouse.move(0, 0);
          await table.idle();
          // A notice or an answered question is not stored, so a plain move must come last.
          await page.waitForTimeout(210);
          await table.press("Escape", await goodKey());
          await table.idle();
          assert.deepEqual(...await bothRuns(table), `round ${round}`);
        }
        const { frames, undone, silent } = await page.evaluate("books");
        assert.ok(frames >= 10 && undone > 0 && silent === 0, `${[frames, undone, silent]}`);
      },
    );
  }
});
