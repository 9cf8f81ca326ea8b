import assert from "node:assert/strict";
import { browserTests } from "../../support/browser/browser.ts";
import { PHONE } from "../../support/browser/chromium.ts";
import { pixelsOf, styleOf } from "../../support/browser/paint.ts";

const MOVING = { reducedMotion: "no-preference" };

/** Runs in the page: presses a key, and returns where each piece starts from, in tiles. */
async function slidesAfter(key) {
  const shown = new Promise((resolve) => addEventListener("gloam:shown", resolve));
  const init = { key, code: `Key${key.toUpperCase()}`, bubbles: true };
  document.body.dispatchEvent(new KeyboardEvent("keydown", init));
  await shown;
  return document.querySelector(".board").getAnimations({ subtree: true }).flatMap((animation) => {
    animation.pause();
    animation.currentTime = 0;
    const { target, pseudoElement } = animation.effect;
    const { translate, width } = getComputedStyle(target, pseudoElement);
    if (translate === "none") return [];
    const [x, y = "0"] = translate.split(" ");
    const inTiles = (share) =>
      Math.round(parseFloat(share) / 100 * parseFloat(width) / target.offsetWidth) + 0;
    return [{ isHero: target.matches(".me"), from: [inTiles(x), inTiles(y)] }];
  });
}

async function heroSlides({ page }, key) {
  const slides = await page.evaluate(slidesAfter, key);
  return slides.filter(({ isHero }) => isHero).map(({ from }) => from);
}

/** Each mode, a key that steps on the seed `moss`, and the offset of the tile that the hero left. */
const STEPS = [
  ["dungeon", "classic", "w", [0, 1]],
  ["dungeon", "vault", "a", [1, 0]],
  ["amulet", "classic", "a", [1, 0]],
  ["amulet", "descent", "d", [-1, 0]],
  ["amulet", "delve", "d", [-1, 0]],
];

browserTests("what boards look like", (test) => {
  test("the hero slides from the tile that he left, in every grid game", MOVING, async (table) => {
    for (const [game, mode, key, from] of STEPS) {
      await table.open(game, mode, "moss");
      assert.deepEqual(await heroSlides(table, key), [from], `${game} ${mode}`);
    }
  });

  test(
    "a next frame slides, and on an upright descent east is down",
    { ...PHONE, ...MOVING },
    async (table) => {
      await table.open("amulet", "descent", "moss");
      table.holdRequests();
      assert.deepEqual(await heroSlides(table, "s"), [[0, -1]]);
      assert.equal(await table.page.locator("#run[data-frame]").count(), 1);
    },
  );

  test("a monster slides one tile as it steps", MOVING, async (table) => {
    await table.open("amulet", "delve", "moss");
    const slides = await table.page.evaluate(slidesAfter, "d");
    assert.ok(slides.some(({ isHero, from }) => !isHero && Math.hypot(...from) === 1));
  });

  test("under reduced motion nothing slides", { reducedMotion: "reduce" }, async (table) => {
    for (const [game, mode, key] of STEPS) {
      await table.open(game, mode, "moss");
      assert.deepEqual(await table.page.evaluate(slidesAfter, key), [], `${game} ${mode}`);
    }
  });

  test("the number under the hero is painted, and covers none of him", {
    ...PHONE,
    colorScheme: "dark",
  }, async (table) => {
    await table.open("dungeon", "vault", "moss");
    const hero = table.page.locator(".board .me");
    const paintWith = async (number) => {
      await hero.evaluate((tile, number) => tile.dataset.n = number, number);
      return (await pixelsOf(hero)).flat();
    };
    const [bare, numbered] = [await paintWith(""), await paintWith("8")];
    const covered = bare.filter((pixel, at) => `${pixel}` !== `${numbered[at]}`);
    assert.ok(covered.length > 40, `${covered.length} pixels`);
    // The floor in the lamp's light is a dull brown, and the hero's colours are bright.
    assert.equal(covered.filter((pixel) => Math.max(...pixel) > 160).length, 0);
  });

  test(
    "hp is hearts for the eye, and a number in the text",
    { colorScheme: "dark" },
    async (table) => {
      await table.open(
        "amulet",
        "descent",
        "moss",
        ({ state }) => ({ state: { ...state, hp: 3 } }),
      );
      assert.match(await table.text(".status"), /HP 3 /);
      const rows = await pixelsOf(table.page.locator(".hearts5"));
      const middle = rows[Math.floor(rows.length / 2)].map(([red]) => red > 200 ? "#" : " ").join(
        "",
      );
      assert.equal(middle.match(/#+/g).length, 3);
    },
  );

  test("every hidden tile of a puzzle is stone", async (table) => {
    await table.open("dungeon", "puzzles");
    const images = await table.page.$$eval(
      ".tiles td:has(button)",
      (tiles) => tiles.map((tile) => getComputedStyle(tile).backgroundImage),
    );
    assert.deepEqual([...new Set(images.map((image) => image.includes("stone")))], [true]);
  });

  test("depth changes the stone", async (table) => {
    const colours = new Set();
    for (const floor of [1, 3, 5, 7]) {
      await table.open(
        "dungeon",
        "classic",
        "moss",
        ({ state }) => ({ state: { ...state, floor } }),
      );
      colours.add(await styleOf(table.page.locator(".board"), "backgroundColor"));
    }
    assert.equal(colours.size, 4);
  });
});
