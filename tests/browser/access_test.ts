import assert from "node:assert/strict";
import { violationsOn } from "../support/browser/axe.ts";
import { browserTests } from "../support/browser/browser.ts";
import { PHONE } from "../support/browser/chromium.ts";
import { finish } from "../support/scoring.ts";
import { eventually } from "../support/stream.ts";
import { buildTour } from "../support/browser/tour.ts";

async function* visitEveryPage(table) {
  const { me, pages } = await buildTour(table.site);
  await table.become(me);
  for (const [name, path] of Object.entries(pages)) {
    await table.page.goto(path);
    yield name;
  }
}

const overflow = ({ page }) =>
  page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth");

browserTests("access", (test) => {
  for (const [colorScheme, device] of [["dark", PHONE], ["light", {}]]) {
    test(`axe finds nothing on any page in the ${colorScheme} theme`, {
      colorScheme,
      ...device,
      reducedMotion: "reduce",
    }, async (table) => {
      const found = [];
      for await (const name of visitEveryPage(table)) {
        found.push(...(await violationsOn(table.page)).map((line) => `${name}: ${line}`));
      }
      assert.deepEqual(found, []);
    });
  }

  test("axe does find a picture with no text, and faint words", async ({ page }) => {
    await page.goto("/help");
    await page.$eval("h1", (heading) => {
      heading.style.opacity = 0.2;
      heading.after(Object.assign(new Image(9, 9), { src: "/favicon.ico" }));
    });
    const rules = (await violationsOn(page)).map((line) => line.split(" ")[0]);
    assert.deepEqual(rules, ["color-contrast", "image-alt"]);
  });

  test("each move is spoken with its four sides, twice if need be, from a region that stays", async (table) => {
    const { page } = table;
    await table.openFloor("@ ? \n E7 .");
    await page.evaluate(() => {
      globalThis.heard = [];
      const region = document.querySelector("[role=log]");
      new MutationObserver(() => heard.push(region.textContent)).observe(region, {
        childList: true,
      });
    });
    const heard = async (count) => {
      await eventually(async () => await page.evaluate("heard.length") === count);
      return page.evaluate("heard.at(-1)");
    };
    const sides = "At 0,0 on 1. Up wall. Left wall. Down monster of strength 7. Right hidden.";
    for (const count of [1, 2]) {
      await table.press("w");
      assert.equal(await heard(count), sides);
    }
    await table.press("l");
    assert.match(
      await heard(3),
      /HP 30 of 30, floor 1.*Row 1: monster, 1, 0\..*Nearest hidden: 1,0, 1 right\./,
    );
    await table.press("/", "s", "Enter");
    assert.match(await heard(4), /^You slay it: -7 hp.* At 0,1 on 0\./);
    assert.equal(await page.evaluate("document.activeElement.id"), "moves");
  });

  test("Amulet is won by ear alone", async (table) => {
    await table.open("amulet", "classic", "by ear");
    await table.press("l");
    await table.shows("#live", /The amulet is/);
    const [, offsets] = /The amulet is (.*?)\./.exec(await table.text("#live"));
    for (const [, count, way] of offsets.matchAll(/(\d+) (\w+)/g)) {
      await table.press(...{ up: "w", left: "a", down: "s", right: "d" }[way].repeat(count));
    }
    await table.shows("#live", /Won\. Score 100/);
  });

  test("the cave speaks its room, warnings, exits and the keys for aiming", async (table) => {
    await table.openCave({ wumpus: 4, pits: [10, 20] });
    await table.press("1");
    await table.shows(
      "#live",
      /^Room 2\. You smell a stench\. You feel a draft\. Exits 1, 3 and 10\.$/,
    );
    await table.press("f", "2");
    await table.shows("#live", /^Arrow through 3\. 1: Room 4\. 2: Room 12\. f: Shoot\./);
  });

  test("no name upsets a leaderboard's row at 320 px", {
    ...PHONE,
    viewport: { width: 320, height: 640 },
  }, async (table) => {
    for (
      const name of [
        "\u202Eevil",
        "<b>",
        "ليلى بنت الصحراء",
        "👨‍👩‍👧‍👦".repeat(20),
        "W".repeat(20),
        "﷽".repeat(20),
      ]
    ) {
      const person = table.site.person();
      await person.post("/me", { name });
      await finish(person, "classic", 123456);
    }
    await table.page.goto("/scores");
    const lefts = await table.page.$$eval(
      "tbody b",
      (scores) => scores.map((score) => score.getBoundingClientRect().left),
    );
    assert.deepEqual([lefts.length, new Set(lefts).size, await overflow(table)], [6, 1, 0]);
  });

  for (const [name, device] of [["a phone", PHONE], ["a desktop", {}]]) {
    test(`on ${name}, nothing that stays on the page moves during play`, device, async (table) => {
      const { page } = table;
      const places = () =>
        page.$$eval(
          ".field, .actions, .status",
          (parts) => parts.map((part) => JSON.stringify(part.getBoundingClientRect())),
        );
      // A wound shakes the status, which is no change of place.
      await page.emulateMedia({ reducedMotion: "reduce" });
      await table.openFloor("@ ?E ?t \n ?p ? U");
      const before = await places();
      assert.ok(before.length >= 3);
      for (const [turn, keys] of ["h", "d", "d", "d", "s", "s"].entries()) {
        await table.press(keys);
        await table.reach(turn + 1);
        await page.waitForTimeout(230);
        assert.deepEqual(await places(), before);
      }
      await table.open("wumpus", "shuffled", "still");
      const cave = await places();
      assert.ok(cave.length >= 3);
      for (const [key, spoken] of [["f", /Aim/], ["1", /Arrow/], ["Escape", /Exits/]]) {
        await table.press(key);
        await table.shows("#live", spoken);
        assert.deepEqual(await places(), cave);
      }
    });
  }

  test("an ambush is animated, unless the player asks for less motion", async (table) => {
    await table.openFloor("@ ?E");
    await table.press("d");
    const animation = () =>
      table.page.locator(".did-ambush").evaluate((cell) => getComputedStyle(cell).animationName);
    assert.equal(await animation(), "ambush");
    await table.page.emulateMedia({ reducedMotion: "reduce" });
    assert.equal(await animation(), "none");
  });

  test("a second visit fetches only the page, and nothing ever comes from another origin", async (table) => {
    const origins = new Set();
    table.page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await table.open("dungeon", "classic");
    await table.page.waitForLoadState("networkidle");
    table.proxy.requests.length = 0;
    const again = await table.context.newPage();
    await again.goto(table.page.url(), { waitUntil: "networkidle" });
    assert.deepEqual([table.proxy.requests, [...origins]], [[`GET /runs/${table.id()}`], [
      table.proxy.url,
    ]]);
  });
});
