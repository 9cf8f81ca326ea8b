/** The setting that hides the rings, judged by what is painted, and a replay at its real pace. */
import assert from "node:assert/strict";
import { browserTests } from "../../support/browser/browser.ts";
import { paintedWords, pixelsOf } from "../../support/browser/paint.ts";

const tileOf = (page, selector) => page.locator(`#run .board ${selector}`).first();

/** Whether a tile is painted just as it would be if a tap on it did nothing special. */
async function isPlain(tile) {
  const before = await pixelsOf(tile);
  const element = await tile.elementHandle();
  const [tap, classes] = await element.evaluate((i) => {
    const was = [i.dataset.tap, i.className];
    delete i.dataset.tap;
    i.classList.remove("ready");
    return was;
  });
  const box = { screenshot: (options) => element.screenshot(options), page: () => tile.page() };
  const after = await pixelsOf(box);
  await element.evaluate((i, [tap, classes]) => {
    if (tap) i.dataset.tap = tap;
    i.className = classes;
  }, [tap, classes]);
  return JSON.stringify(before) === JSON.stringify(after);
}

browserTests("rings and the real pace", (test) => {
  const boards = [
    ["classic", "@ . ?E / . . . / ? . .", ["i[data-tap]:not(.me)"], {}],
    ["vault", "T . ?E / . @ . / . . .", ["i[data-tap]:not(.me)", ".me[data-tap]", ".ready"], {}],
    ["vault", "T . ?E / . @ . / . . .", ["i[data-tap]:not(.me)"], { forcedColors: "active" }],
  ];
  for (const [mode, setup, ringed, options] of boards) {
    test(
      `${mode} ${
        options.forcedColors ?? ""
      }: Hide rings takes away the rings and the tip, and You brings them back`,
      options,
      async ({ page, person, become }) => {
        const id = await person.start("dungeon", mode, { setup });
        await become(person);
        async function assertHelp(isShown) {
          for (const selector of ringed) {
            assert.equal(await isPlain(tileOf(page, selector)), !isShown, selector);
          }
          assert.equal(await paintedWords(page.locator(".advice")) !== "", isShown);
        }
        await page.goto(`/runs/${id}`);
        await assertHelp(true);
        await page.focus("text=Hide rings");
        await page.click("text=Hide rings");
        await page.waitForSelector(".norings .board");
        await page.waitForLoadState();
        await assertHelp(false);

        await page.goto("/me");
        await page.click("text=Show rings");
        await page.waitForURL("**/me#look");
        await page.goto(`/runs/${id}`);
        await assertHelp(true);
      },
    );
  }

  test("with rings hidden a tap still sweeps, the run stays ranked, and a lesson keeps its ring", async (table) => {
    const { page, person, become } = table;
    const id = await person.start("dungeon", "easy-vault");
    await become(person);
    await page.goto(`/runs/${id}`);
    await page.click("[for=more]");
    await page.click("text=Hide rings");
    await page.waitForSelector(".norings .board");
    assert.equal((await person.look(id)).ranked, true);

    const drawn = await person.start("dungeon", "vault", { setup: "T . ?E / . @ . / . . ." });
    await page.goto(`/runs/${drawn}`);
    await tileOf(page, "i[data-tap]:not(.me)").click();
    await page.waitForSelector("#run .board .flag");

    await page.goto(`/runs/${await person.start("dungeon", "lesson-sweep")}`);
    assert.equal(await isPlain(tileOf(page, "i[data-tap]")), false);
  });

  test("a replay at its real pace waits for each move as long as its player did", async ({ page, person, site }) => {
    const id = await person.start("dungeon", "classic", { setup: "@ . . E" });
    for (const [wait, move] of [[0, "d"], [4000, "a"], [2000, "quit"]]) {
      site.now += wait;
      await person.move(id, move);
    }
    await page.clock.install({ time: 0 });
    await page.goto(`/runs/${id}/replay?turn=1`);
    await page.clock.pauseAt(3_600_000);
    await page.click("text=Real pace >> nth=0");
    await page.waitForSelector("#steps[data-next]");
    let requests = 0;
    page.on("request", (request) => requests += Number(request.url().includes("/replay")));
    await page.clock.runFor(3900);
    assert.deepEqual([await page.textContent("#steps p"), requests], ["Turn 1 of 3", 0]);
    await page.clock.runFor(200);
    await page.waitForSelector("text=Turn 2 of 3");
    await page.clock.runFor(2100);
    await page.waitForSelector("text=Turn 3 of 3");
  });
});
