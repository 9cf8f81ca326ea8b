/** Every mark that a sentence describes is painted, and every tile that one names can be found. */
import assert from "node:assert/strict";
import { browserTests } from "../../support/browser/browser.ts";
import { PHONE } from "../../support/browser/chromium.ts";
import { MISLED, WALLED_IN } from "../../support/games/deaths.ts";
import { paintedWords, pixelsOf, styleOf } from "../../support/browser/paint.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const NO_SCRIPT = { ...SMALL_PHONE, javaScriptEnabled: false };

/** The sweep trusts the flag at 1,0, and so opens the monster at 1,1. */
const MISFLAGGED_VAULT = { setup: "@ F E T / . ?E E / E E E", moves: ["@hp 1", "sweep"] };

async function openPage({ person, become, page }, mode, { moves, ...deal }, path) {
  const id = await person.start("dungeon", mode, deal);
  for (const move of moves) await person.move(id, move);
  await become(person);
  await page.goto(`/runs/${id}${path}`);
}

function tileOf(board, name) {
  const [x, y] = name.split(",").map(Number);
  return board.locator("span:has(i)").nth(y).locator("i").nth(x);
}

/** Whether the diagonal from a tile's lower left to its upper right is the colour of the page's text. */
async function isStruckThrough(tile) {
  const ink = (await styleOf(tile.page().locator("body"), "color")).match(/\d+/g).map(Number);
  const pixels = await pixelsOf(tile);
  // The player's lamp may tint it.
  const isInk = (pixel) => pixel.every((value, at) => Math.abs(value - ink[at]) < 70);
  return [0.25, 0.375, 0.5, 0.625, 0.75].every((part) => {
    const x = Math.floor(part * pixels[0].length);
    const row = pixels[Math.floor((1 - part) * pixels.length)];
    return row.slice(x - 1, x + 1).some(isInk);
  });
}

/** The numbers painted above a tile and to its left, on the rulers. */
function rulersAt(tile) {
  return tile.evaluate((tile) => {
    const middleOf = (part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const labels = [...tile.closest(".board").querySelectorAll("small")].filter((label) =>
      label.offsetWidth > 0 && parseFloat(getComputedStyle(label).fontSize) >= 11
    );
    return [0, 1].map((axis) =>
      labels.find((label) => Math.abs(middleOf(label)[axis] - middleOf(tile)[axis]) < 2)
        ?.textContent.trim()
    ).join();
  });
}

browserTests("marks and rulers", (test) => {
  test(
    "the wrong flag is struck through, in every theme, and no other is",
    SMALL_PHONE,
    async (table) => {
      const { page } = table;
      const board = page.locator("#verdict .board");
      const themes = [{ colorScheme: "light" }, { colorScheme: "dark" }, {
        forcedColors: "active",
      }];
      const deaths = [["classic", MISLED, "14,6", "8,0"], [
        "vault",
        MISFLAGGED_VAULT,
        "1,0",
        "2,0",
      ]];
      for (const [mode, death, wrong, other] of deaths) {
        await openPage(table, mode, death, "/analysis");
        assert.match(await table.text("#verdict"), /The wrong flag is struck through/);
        for (const theme of themes) {
          await page.emulateMedia({ forcedColors: "none", ...theme });
          const struck = [
            await isStruckThrough(tileOf(board, wrong)),
            await isStruckThrough(tileOf(board, other)),
          ];
          assert.deepEqual(struck, [true, false], `${mode}, ${Object.values(theme)}`);
        }
      }
    },
  );

  test(
    "a death's rings and its chart's lines are as its captions say",
    SMALL_PHONE,
    async (table) => {
      const { page } = table;
      await openPage(table, "classic", WALLED_IN, "/analysis");
      const caption = await table.text("#verdict figcaption");
      const [, fatal] = /fatal step was at (\d+,\d) \(solid ring\)\. The way out is dashed/.exec(
        caption,
      );
      const named = (await table.text(".banner")).match(/\d+,\d/g).filter((tile) => tile !== fatal);
      const ringOf = (name) =>
        styleOf(tileOf(page.locator("#verdict .board"), name), "outlineStyle");
      assert.deepEqual(await Promise.all([fatal, ...named].map(ringOf)), [
        "solid",
        "dashed",
        "dashed",
      ]);
      const dashesOf = (line) => styleOf(page.locator(`.chart path.${line}`), "strokeDasharray");
      assert.deepEqual([await dashesOf("hp"), await dashesOf("score")], ["none", "5px, 3px"]);
    },
  );

  test(
    "a slip's crossed tile has a cross, and its marked tile a ring",
    SMALL_PHONE,
    async (table) => {
      const slip = { setup: "E . ? E / . . ? . / @ . ?E T", moves: ["go 2 2", "quit"] };
      await openPage(table, "vault", slip, "/analysis");
      const [, crossed, marked] = /crossed tile, (\d,\d).*marked tile, (\d,\d)/s
        .exec(await table.text(".slip figcaption"));
      const board = table.page.locator(".slip .board");
      assert.equal(await styleOf(tileOf(board, crossed), "content", "::after"), '"×"');
      assert.equal(await styleOf(tileOf(board, marked), "outlineStyle"), "double");
    },
  );

  test(
    "a ringed number keeps its ring in forced colours",
    { forcedColors: "active" },
    async (table) => {
      await table.open("dungeon", "lesson-sweep");
      assert.equal(
        await styleOf(tileOf(table.page.locator(".board"), "1,1"), "outlineStyle"),
        "solid",
      );
    },
  );

  test(
    "at 360 px an analysis and a replay are ruled, and percentages are 12 px",
    SMALL_PHONE,
    async (table) => {
      const { page } = table;
      await openPage(table, "classic", MISLED, "/analysis");
      const board = page.locator(".board").first();
      const hidden = tileOf(board, "19,9");
      assert.equal(await rulersAt(hidden), "19,9");
      const figure = await hidden.evaluate((tile) => {
        const range = document.createRange();
        range.selectNodeContents(tile);
        const [text, box] = [range, tile].map((part) => part.getBoundingClientRect());
        return [getComputedStyle(tile).fontSize, text.left >= box.left && text.right <= box.right];
      });
      assert.deepEqual(figure, ["12px", true]);
      await page.goto(`/runs/${table.id()}/replay?turn=3`);
      assert.equal(await rulersAt(tileOf(board, "9,1")), "9,1");
    },
  );

  test("in play on a phone, Map and More bring the rulers", SMALL_PHONE, async (table) => {
    const tile = tileOf(table.page.locator(".board"), "3,4");
    for (const [mode, button] of [["classic", "Map"], ["vault", "More"]]) {
      await table.open("dungeon", mode, "rulers");
      assert.equal(await rulersAt(tile), ",");
      await table.page.locator("label", { hasText: button }).tap();
      assert.equal(await rulersAt(tile), "3,4");
    }
  });

  test(
    "with no script, a floor is ruled and its advice is a command that works",
    NO_SCRIPT,
    async (table) => {
      const { page } = table;
      for (const [mode, setup] of [["vault", "@ ?E E T"], ["vault", "@ T"], ["classic", "@ ?E"]]) {
        await openPage(table, mode, { setup, moves: [] }, "");
        assert.equal(await rulersAt(tileOf(page.locator(".board"), "3,4")), "3,4");
        const advice = await paintedWords(page.locator(".advice"));
        assert.doesNotMatch(advice, /tap/i);
        const { rows } = (await table.look()).view;
        await page.getByRole("textbox", { name: "Command" }).fill(/Type "(.*)"/.exec(advice)[1]);
        await page.getByRole("button", { name: "Send" }).click();
        await table.reach(1);
        assert.notDeepEqual((await table.look()).view.rows, rows);
      }
    },
  );

  test("with no script, no mode or lesson says to tap or swipe", NO_SCRIPT, async (table) => {
    const { page, site, person } = table;
    const cleared = await person.start("amulet", "descent", { setup: "@..>" });
    const ids = [cleared];
    for (const { rules } of [...site.catalog.current, ...site.catalog.lessons]) {
      ids.push(await person.start(rules.game, rules.mode));
    }
    await table.become(person);
    for (const id of ids) {
      await page.goto(`/runs/${id}`);
      assert.doesNotMatch(await paintedWords(page.locator("main")), /\b(tap|swipe|long press)/i);
    }
  });

  test(
    "with a script, a vault and a lesson say to tap, and not to type",
    SMALL_PHONE,
    async (table) => {
      await openPage(table, "vault", { setup: "@ T", moves: [] }, "");
      const advice = await paintedWords(table.page.locator(".advice"));
      assert.equal(advice, "Tap a ringed chest to take it. It hides a number.");
      await table.open("dungeon", "lesson-sweep");
      assert.match(
        await paintedWords(table.page.locator(".task")),
        /once\. Tap the 1, which is ringed\.$/,
      );
    },
  );
});
