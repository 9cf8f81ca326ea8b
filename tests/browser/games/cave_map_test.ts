/** Walking back on the cave's map, and what it paints for an aim and a lesson. */
import assert from "node:assert/strict";
import { browserTests } from "../../support/browser/browser.ts";
import { PHONE } from "../../support/browser/chromium.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const room = ({ page }, number) => page.locator(`.cave [data-name="room ${number}"]`);

/** Leaves the hunter in room 4, having come from 1 by 2 and 3. */
async function walkOut(table) {
  const setup = "hunter 1 / wumpus 20 / pits 13 16 / bats 17 19";
  const id = await table.person.start("wumpus", "classic", { seed: "back", setup });
  await table.person.move(id, "2;3;4");
  await table.become(table.person);
  await table.page.goto(`/runs/${id}`);
}

/** The rooms whose picture is painted just as the help's picture of this thing is. */
function roomsPainted({ page }, thing) {
  return page.evaluate((thing) => {
    const paintOf = (part) => {
      const { backgroundImage, backgroundPosition } = getComputedStyle(part);
      return backgroundImage === "none" ? undefined : backgroundImage + backgroundPosition;
    };
    const model = paintOf(document.querySelector(`aside .p-${thing}`));
    return [...document.querySelectorAll(".cave > :not(svg, i)")].filter((room) =>
      model &&
      [...room.querySelectorAll("i")].some((part) =>
        part.offsetWidth > 8 && paintOf(part) === model
      )
    ).map((room) => /\d+\??/.exec(room.textContent)[0]);
  }, thing);
}

browserTests("cave map", (test) => {
  for (const javaScriptEnabled of [true, false]) {
    test(`one tap walks back, ${javaScriptEnabled ? "with" : "without"} a script`, {
      ...SMALL_PHONE,
      javaScriptEnabled,
    }, async (table) => {
      await walkOut(table);
      await room(table, 1).tap();
      await table.reach(6);
      assert.deepEqual((await table.moves()).slice(3), ["move 3", "move 2", "move 1"]);
    });
  }

  test("the rooms to walk back to have a double rim, and Tab and Enter reach them", async (table) => {
    await walkOut(table);
    const rims = await table.page.$$eval(
      ".cave > :not(svg, i)",
      (rooms) =>
        rooms.flatMap((room, at) => getComputedStyle(room).borderStyle === "double" ? at + 1 : []),
    );
    assert.deepEqual(rims, [1, 2]);
    assert.equal(await table.page.getByRole("button", { name: /^Back to/ }).count(), 2);
    await table.page.focus("[role=application]");
    // The first stop is More.
    await table.press("Tab", "Tab", "Tab", "Enter");
    await table.reach(5);
    assert.equal((await table.look()).view.room, 2);
  });

  test("taps that run ahead of the screen are still a step each", SMALL_PHONE, async (table) => {
    await walkOut(table);
    const release = table.holdRequests();
    for (const number of [3, 2, 1]) await room(table, number).tap();
    release();
    await table.reach(6);
    assert.deepEqual((await table.moves()).slice(3), ["move 3", "move 2", "move 1"]);
    await table.settle();
    await room(table, 4).tap();
    await table.reach(9);
  });

  for (const reducedMotion of ["no-preference", "reduce"]) {
    test(`the hunter and refitted rooms slide unless motion is reduced: ${reducedMotion}`, {
      ...SMALL_PHONE,
      reducedMotion,
    }, async (table) => {
      await table.open("wumpus", "shuffled", "s16");
      await table.page.evaluate(() => {
        globalThis.slid = new Set();
        addEventListener("gloam:shown", () => {
          for (
            const { effect } of document.querySelector(".cave").getAnimations({ subtree: true })
          ) {
            slid.add(effect.target.dataset.name ?? "hunter");
          }
        });
      });
      const places = new Map();
      const moved = new Set(["hunter"]);
      for (const [turn, number] of [6, 17, 14, 3, 5, 8].entries()) {
        await room(table, number).tap();
        await table.reach(turn + 1);
        await table.settle();
        const positions = await table.page.$$eval(
          ".cave > [data-name]",
          (rooms) =>
            rooms.map((room) => [room.dataset.name, `${room.offsetLeft} ${room.offsetTop}`]),
        );
        for (const [name, position] of positions) {
          if ((places.get(name) ?? position) !== position) moved.add(name);
          places.set(name, position);
        }
        const hunter = await table.page.locator(".cave > i").boundingBox();
        const here = await table.page.locator(".here > span").boundingBox();
        assert.ok(Math.hypot(hunter.x - here.x, hunter.y - here.y) < 2);
        for (const badge of await table.page.locator(".here > small").all()) {
          assert.ok((await badge.boundingBox()).y >= hunter.y + hunter.height - 1);
        }
      }
      assert.ok(moved.size > 1, "this walk refits the map");
      assert.deepEqual(
        new Set(await table.page.evaluate(() => [...slid])),
        reducedMotion === "reduce" ? new Set() : moved,
      );
    });
  }

  test("a path that loops is in view with its warning", SMALL_PHONE, async (table) => {
    await table.openCave({ wumpus: 16 });
    await table.press(..."f11111");
    for (const words of ["Arrow through 2, 3, 4, 5, 1", "returns to your own room"]) {
      const { y, height } = await table.page.locator(".actions p", { hasText: words })
        .boundingBox();
      assert.ok(height > 10 && y + height <= 640, `${words} ends at ${y + height}`);
    }
  });

  test("a lesson paints the pit or the Wumpus that its words name", async (table) => {
    const cases = [
      ["draft", "pit", ["3?", "10?"], { "move 10": ["10"], "move 3": ["10"] }],
      ["stench", "wumpus", ["11?", "12?"], { "shoot 10 11": ["12"], "shoot 10 11 12": ["12"] }],
      ["arrow", "wumpus", ["11?", "12?"], {
        "shoot 3 12": ["11?", "12?"],
        "shoot 10 11 12": ["12"],
      }],
    ];
    for (const [name, thing, atFirst, afterMoves] of cases) {
      for (const [move, rooms] of Object.entries(afterMoves)) {
        await table.open("wumpus", `lesson-${name}`);
        assert.deepEqual(await roomsPainted(table, thing), atFirst, name);
        await table.person.move(table.id(), move);
        await table.page.reload();
        assert.deepEqual(await roomsPainted(table, thing), rooms, `${name}: ${move}`);
      }
    }
  });
});
