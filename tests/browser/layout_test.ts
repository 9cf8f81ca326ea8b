/** Every page at the sizes and settings that are hardest on it. */
import assert from "node:assert/strict";
import { browserTests } from "../support/browser/browser.ts";
import { PHONE } from "../support/browser/chromium.ts";
import { buildTour } from "../support/browser/tour.ts";
import { vaultOf } from "../support/games/vault_diagram.ts";

/** Width, height, and the browser's default font size. */
const SCREENS = [
  [320, 568, 16],
  [360, 640, 16],
  [390, 844, 24],
  [390, 844, 32],
  [568, 320, 16],
  [768, 1024, 16],
  [1093, 500, 16],
  [1280, 800, 32],
  [1920, 1080, 16],
];

/** Runs in the page: what scrolls sideways, overlaps a neighbour or cuts off its own text. */
function faultsOfLayout() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
  const parts = [...document.querySelectorAll(
    "header a, .status > span, .items, #run > .field, .actions :is(a, button, label), .log > *, .advice, .ending > *, #steps > *, .practice, aside > *",
  )].filter((part) => part.checkVisibility() && !part.closest(".sr") && part.textContent.trim())
    // A pad that is folded away is one pixel wide, and clips its buttons.
    .filter((part) => part.closest(".pad")?.offsetWidth !== 1);
  if (parts.length === 0) faults.push("no part of the page was measured");
  for (const [at, part] of parts.entries()) {
    const [box, name] = [part.getBoundingClientRect(), part.textContent.trim().slice(0, 20)];
    if (
      !part.matches(".field") && part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 0
    ) faults.push(`"${name}" is cut off`);
    for (const other of parts.slice(at + 1)) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const overlap = Math.min(
        Math.min(box.right, right) - Math.max(box.left, left),
        Math.min(box.bottom, bottom) - Math.max(box.top, top),
      );
      if (overlap > 1) faults.push(`"${name}" overlaps "${other.textContent.trim().slice(0, 20)}"`);
    }
  }
  return faults;
}

async function assertInView({ page }, selectors) {
  for (const selector of selectors) {
    const { y, height } = await page.locator(selector).first().boundingBox();
    assert.ok(
      y >= 0 && y + height <= page.viewportSize().height + 1,
      `${selector} ends at ${y + height}`,
    );
  }
}

browserTests("layout", (test) => {
  test("nothing overlaps or is cut off from 320 to 1920 px, on its side, or with a 32 px font", {
    reducedMotion: "reduce",
  }, async (table) => {
    const { page, context } = table;
    const { me, pages } = await buildTour(table.site);
    await table.become(me);
    const session = await context.newCDPSession(page);
    const faults = [];
    for (const [name, path] of Object.entries(pages)) {
      await page.goto(path);
      // Only boxes are measured, and these stay as they are, so the page need not be painted.
      await page.evaluate("document.documentElement.style.opacity = 0");
      for (const [width, height, standard] of SCREENS) {
        await session.send("Page.setFontSizes", { fontSizes: { standard } });
        await page.setViewportSize({ width, height });
        const found = await page.evaluate(faultsOfLayout);
        faults.push(
          ...found.map((fault) => `${name} at ${width} x ${height}, ${standard} px: ${fault}`),
        );
      }
    }
    assert.deepEqual(faults, []);
  });

  test("at 360 x 640 tiles are 36 px, the board has 55% of the screen, and the rest is in view", {
    ...PHONE,
    viewport: { width: 360, height: 640 },
  }, async (table) => {
    await table.openFloor("@ ? \n ? ?E");
    await table.press("h");
    await table.reach(1);
    const [tile, field] = [
      await table.cell(0, 0).boundingBox(),
      await table.page.locator(".field").boundingBox(),
    ];
    assert.ok(
      tile.width >= 36 && tile.height >= 36 && field.width * field.height >= 0.55 * 360 * 640,
    );
    await assertInView(table, [".status", ".field", ".actions", ".log .say"]);
    await table.page.setViewportSize({ width: 568, height: 320 });
    await assertInView(table, [".status", ".field", ".actions", ".log .say"]);
  });

  test(
    "a whole vault, its buttons and the longest message are in view, with room for a clock and a race",
    {
      reducedMotion: "reduce",
    },
    async (table) => {
      const { page } = table;
      await table.open(
        "dungeon",
        "vault",
        "layout",
        () => vaultOf("@ ?E E \n . ? E \n ? ? E T", "?"),
      );
      await table.press("d");
      await table.shows(".log .say", /^Ambush.*the 1 at 0,0 and the \d at 0,1 prove it together/);
      await page.$eval("#game h1", (heading) => heading.style.paddingBottom = "22px");
      const boxOf = (selector) => page.locator(selector).last().boundingBox();
      for (
        const [width, height, least] of [[360, 640, 36], [390, 844, 43], [1280, 800, 44], [
          568,
          320,
          24,
        ]]
      ) {
        await page.setViewportSize({ width, height });
        await assertInView(table, [".status", ".field", ".actions", ".log .say"]);
        const [tile, field] = [await boxOf(".board i"), await boxOf(".field")];
        assert.ok(Math.min(tile.width, tile.height) >= least, `tiles of ${tile.width} at ${width}`);
        assert.ok(tile.x + tile.width <= field.x + field.width + 1, `it pans at ${width}`);
        assert.ok(tile.y + tile.height <= field.y + field.height + 1, `it pans at ${width}`);
      }
      await page.setViewportSize({ width: 320, height: 568 });
      const [clock, first, last] = await Promise.all([".clock button", ".hp", ".slips"].map(boxOf));
      assert.ok(last.y === first.y && last.x + last.width <= clock.x);

      await page.setViewportSize({ width: 360, height: 640 });
      await table.person.move(table.id(), "quit");
      await page.reload();
      await assertInView(table, [".field", ".ending h2", ".points"]);
    },
  );

  test("in forced colours the letters, the hp bar, a proof and the current tab all show", {
    forcedColors: "active",
  }, async (table) => {
    const { page } = table;
    const styleOf = (selector, name) =>
      page.$eval(selector, (part, name) => getComputedStyle(part)[name], name);
    await table.openFloor("@ ? \n . .", { hp: 15 });
    await table.press("h");
    await table.reach(1);
    assert.equal(await styleOf(".board .me", "backgroundImage"), "none");
    assert.equal(await styleOf(".board .me", "color"), await styleOf("body", "color"));
    assert.notEqual(
      await styleOf("progress", "color"),
      await styleOf("progress", "backgroundColor"),
    );
    assert.equal(await styleOf("progress", "forcedColorAdjust"), "none");
    assert.equal(await styleOf(".proof", "outlineStyle"), "solid");
    await page.goto("/scores");
    assert.equal(await styleOf(".filters [aria-current]", "outlineStyle"), "solid");
  });

  test("without CSS grid the board is plain text, a row to a line", async (table) => {
    const { page } = table;
    await page.route("**/*.css", async (route) => {
      const body = (await (await route.fetch()).text()).replaceAll(
        "display: grid",
        "display: unknown",
      );
      await route.fulfill({ body, contentType: "text/css" });
    });
    await table.openFloor("@ ?");
    const tops = await page.$$eval(
      ".board i",
      (tiles) => tiles.map((tile) => tile.getBoundingClientRect().top),
    );
    assert.deepEqual([new Set(tops).size, new Set(tops.slice(0, 20)).size], [10, 1]);
    assert.notEqual(
      await table.cell(1, 0).evaluate((tile) => getComputedStyle(tile).color),
      "rgba(0, 0, 0, 0)",
    );
  });
});
