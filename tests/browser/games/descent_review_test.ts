/** From a death in the descent through its review to a retry, the level and its words keep one orientation. */
import assert from "node:assert/strict";
import { browserTests } from "../../support/browser/browser.ts";
import { DESKTOP, PHONE } from "../../support/browser/chromium.ts";
import { paintedWords, styleOf } from "../../support/browser/paint.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const ARROWS = { up: "ArrowUp", left: "ArrowLeft", down: "ArrowDown", right: "ArrowRight" };

/** Walking straight on is shot at the third step. The way round passes beside the kobold. */
const LEVEL = '@......" / ........ / ...k....';

async function die({ person, become, page, reach, press }, onward) {
  const id = await person.start("amulet", "descent", { setup: LEVEL });
  await person.move(id, "ddd;a");
  for (let wounds = 1; wounds < 4; wounds++) {
    for (const move of ["a", "d"]) await person.move(id, move);
  }
  await person.move(id, "a");
  const { turn } = await person.look(id);
  await become(person);
  await page.goto(`/runs/${id}`);
  await press(onward);
  await reach(turn + 1);
}

function areUpright(page) {
  return page.locator(".board").evaluateAll((boards) =>
    boards.map(({ offsetWidth, offsetHeight }) => offsetHeight > offsetWidth)
  );
}

/** `down, right twice` as `down`, `right`, `right`. */
function stepsIn(words) {
  return [...words.matchAll(/\b(up|left|down|right)\b(?: (twice|\d+))?/g)]
    .flatMap(([, side, count = 1]) => Array(count === "twice" ? 2 : Number(count)).fill(side));
}

/** The sides to which a review's line leads on the screen, and how far it ends from the amulet, in tiles. */
function lineOf(figure) {
  return figure.evaluate((figure) => {
    const line = figure.querySelector("polyline");
    const points = [...line.points].map((point) => point.matrixTransform(line.getScreenCTM()));
    const sides = points.slice(1).map(({ x, y }, at) => {
      const [dx, dy] = [x - points[at].x, y - points[at].y];
      return Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
    });
    const { left, right, top, bottom } = figure.querySelector(".prize").getBoundingClientRect();
    const { x, y } = points.at(-1);
    return { sides, endsOnAmulet: x > left && x < right && y > top && y < bottom };
  });
}

/** Where the ringed tile lies from the player, and how many tiles are tinted. */
function marksOf(page) {
  return page.locator(".board i").evaluateAll((tiles) => {
    const me = document.querySelector(".board .me").getBoundingClientRect();
    const ringed = tiles.filter((tile) =>
      getComputedStyle(tile).outlineWidth === "3px" &&
      getComputedStyle(tile).outlineStyle === "solid"
    ).map((tile) => {
      const { x, y } = tile.getBoundingClientRect();
      return x > me.x + 5 ? "right" : x < me.x - 5 ? "left" : y > me.y ? "down" : "up";
    });
    const tinted = tiles.filter((tile) =>
      getComputedStyle(tile).boxShadow.includes("47, 180, 216")
    );
    return { ringed, tinted: tinted.length };
  });
}

browserTests("the descent's review", (test) => {
  for (
    const [name, device, upright] of [["phone", SMALL_PHONE, true], ["desktop", DESKTOP, false]]
  ) {
    test(`on a ${name}, following its words in the retry wins`, device, async (table) => {
      const { page } = table;
      await die(table, upright ? "ArrowDown" : "ArrowRight");
      await page.waitForSelector(".ending");
      assert.deepEqual(await areUpright(page), [upright]);
      const again = await page.getByRole("button", { name: "Play again" }).boundingBox();
      assert.ok(again.y + again.height <= device.viewport.height, JSON.stringify(again));
      const id = table.id();
      await page.goto(`/runs/${id}/replay`);
      assert.deepEqual(await areUpright(page), [upright]);
      assert.equal(/East/.test(await table.text(".say.sr")), !upright);

      await page.goto(`/runs/${id}/analysis`);
      assert.deepEqual([...new Set(await areUpright(page))], [upright]);
      const better = page.locator("h3 + .ways figure").nth(1);
      const steps = stepsIn(await paintedWords(better.locator("figcaption")));
      assert.deepEqual(await lineOf(better), { sides: steps, endsOnAmulet: true });

      await page.getByRole("button", { name: "Try again from here" }).first().click();
      await page.waitForSelector("[role=application]:focus", { state: "attached" });
      assert.deepEqual(await areUpright(page), [upright]);
      assert.deepEqual(await marksOf(page), { ringed: [], tinted: 0 });
      await page.getByRole("button", { name: "Hint" }).click();
      await table.reach(3);
      assert.deepEqual(stepsIn(await paintedWords(page.locator(".advice"))), steps);
      await table.shows("#live", new RegExp(`The marked tile is ${upright ? steps[0] : "south"}`));
      for (const [at, side] of steps.entries()) {
        assert.deepEqual(await marksOf(page), { ringed: [side], tinted: steps.length - at });
        await table.press(ARROWS[side]);
        await table.reach(4 + at);
      }
      const { outcome, view } = await table.look();
      assert.deepEqual([outcome.won, view.hp], [true, 5]);
    });
  }

  test("a hinted way is taken off the board once the player leaves it", async (table) => {
    const { page, person } = table;
    const id = await person.start("amulet", "descent", { setup: LEVEL });
    await person.move(id, "dd;hint");
    await table.become(person);
    await page.goto(`/runs/${id}`);
    assert.deepEqual((await marksOf(page)).ringed, ["down"]);
    await table.press("ArrowLeft");
    await table.reach(4);
    assert.deepEqual(await marksOf(page), { ringed: [], tinted: 0 });
  });

  test("the help and the read-out turn with the phone", SMALL_PHONE, async (table) => {
    const { page } = table;
    await table.open("amulet", "descent", "turning");
    const commands = page.locator("aside p", { hasText: "Commands" });
    await table.press("l");
    await page.waitForSelector(".lookout");
    assert.match(await paintedWords(commands), /w left, a up, s right, d down/);
    assert.match(await paintedWords(page.locator(".lookout")), /Stairs 15 down.*Your column/);
    await page.setViewportSize({ width: 640, height: 360 });
    await table.shows(".lookout", /Stairs 15 east.*Your row/);
    assert.match(await paintedWords(commands), /w up, a left, s down, d right/);
  });

  test("a lesson lies flat on a phone, and all its words say so", SMALL_PHONE, async (table) => {
    const { page } = table;
    await table.open("amulet", "lesson-wall");
    assert.deepEqual(await areUpright(page), [false]);
    await page.getByRole("button", { name: "Hint" }).tap();
    await table.shows("#live", /From here, go left, .*Amulet 5 right/);
    const clue = await page.locator(".log .say").boundingBox();
    assert.ok(clue.y + clue.height <= 640, JSON.stringify(clue));
    const left = page.getByRole("button", { name: "Left" });
    assert.equal(await styleOf(left, "rotate", "::before"), "-90deg");
  });
});
