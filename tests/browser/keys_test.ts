import assert from "node:assert/strict";
import { browserTests } from "../support/browser/browser.ts";
import { times } from "../support/games/runs.ts";

const OPEN = ". . . \n . @ .";

browserTests("keys", (test) => {
  test(
    "40 keys, 60 ms apart over a 150 ms round trip, are all applied in order",
    { lag: 150 },
    async (table) => {
      await table.openFloor(OPEN);
      const keys = [..."ddsdsdwdsa".repeat(4)];
      for (const key of keys) await Promise.all([table.press(key), table.page.waitForTimeout(60)]);
      await table.reach(40);
      assert.deepEqual(await table.moves(), keys);
      assert.ok(table.proxy.requests.filter((line) => line.startsWith("POST")).length < 40);
    },
  );

  test("before any reply, a marker shows where the waiting steps lead; more than a batch is kept", async (table) => {
    await table.openFloor(OPEN);
    const release = table.holdRequests();
    await table.press(..."ddsd");
    assert.match(await table.cell(4, 2).getAttribute("class"), /next/);
    await table.press(..."ws".repeat(40));
    release();
    await table.reach(84);
    assert.equal(await table.page.locator(".next").count(), 0);
  });

  test("a key that means nothing does not split a batch", async (table) => {
    await table.openFloor(OPEN);
    const release = table.holdRequests();
    await table.press("d", "d", "Shift", "q", "d");
    release();
    await table.reach(3);
    assert.equal(table.proxy.requests.filter((line) => line.startsWith("POST")).length, 2);
  });

  test("WASD and the arrows step, Shift flags, F fights, and E explores", async (table) => {
    await table.openFloor(". . . \n . @ ?E \n . ? .");
    await table.press(
      "ArrowUp",
      "s",
      "ArrowLeft",
      "d",
      "Shift+ArrowRight",
      "Shift+D",
      "Shift+D",
      "e",
    );
    await table.reach(8);
    await table.press("w", "f", "d");
    await table.reach(10);
    assert.deepEqual(await table.moves(), [
      "w",
      "s",
      "a",
      "d",
      "flag d",
      "flag d",
      "flag d",
      "explore",
      "w",
      "fight d",
    ]);
  });

  test("steps go by position and commands by letter, on any layout and with Caps Lock", async (table) => {
    await table.openFloor(". \n . \n . \n @ ?");
    for (const key of ["z", "ц", "W"]) await table.keydown({ key, code: "KeyW" });
    await table.keydown({ key: "w", code: "KeyZ" });
    await table.keydown({ key: "р", code: "KeyH" });
    await table.keydown({ key: "X", code: "KeyB" });
    await table.reach(5);
    assert.deepEqual(await table.moves(), ["w", "w", "w", "hint", "explore"]);
  });

  for (const tile of ["?", "E", "U"]) {
    test(
      `a held key walks over numbers, and stops short of ${tile}`,
      { lag: 60 },
      async (table) => {
        await table.openFloor(`@ . . . . ${tile} ?`);
        for (const _ of times(31, String)) await table.page.keyboard.down("d");
        await table.page.keyboard.up("d");
        await table.reach(4);
        assert.deepEqual(await table.moves(), [..."dddd"]);
      },
    );
  }

  test("Enter held on a button of the pad is one step", async (table) => {
    await table.openFloor("@ ? ? ?");
    await table.page.focus(".pad [value=d]");
    for (const _ of times(5, String)) await table.page.keyboard.down("Enter");
    assert.deepEqual(await table.moves(), ["d"]);
  });

  test("browser shortcuts make no move and keep their action", async (table) => {
    await table.openFloor(OPEN);
    for (
      const shortcut of [
        { key: "r", code: "KeyR", ctrlKey: true },
        { key: "l", code: "KeyL", metaKey: true },
        { key: "d", code: "KeyD", ctrlKey: true },
        { key: "ArrowLeft", code: "ArrowLeft", altKey: true },
      ]
    ) assert.equal(await table.keydown(shortcut), true);
    assert.equal(await table.keydown({ key: "s", code: "KeyS" }), false);
    assert.deepEqual(await table.moves(), ["s"]);
  });

  test("wasd in the command or name field is text, and a command that fails is given back", async (table) => {
    const { page } = table;
    await table.openFloor(OPEN);
    await table.press("/");
    await page.keyboard.type("wasd?");
    assert.deepEqual([await page.inputValue("#moves"), await table.moves()], ["wasd?", []]);
    await table.press("Enter");
    await table.shows(".notice", /"wasd\?" is not a move/);
    assert.equal(await page.inputValue("#moves"), "wasd?");
    await table.press("End", "Backspace", "Enter", "Escape", "s", ":", ..."quit", "Enter");
    await page.click("text=Playing as");
    await page.fill("#name", "");
    await page.keyboard.type("wasdn");
    assert.deepEqual([await page.inputValue("#name"), await table.moves()], ["wasdn", [
      ..."wasds",
      "quit",
    ]]);
  });

  test("arrow keys, held too, leave a short window still", {
    viewport: { width: 800, height: 300 },
  }, async (table) => {
    await table.openFloor("@ \n . \n ?");
    for (const _ of times(20, String)) await table.page.keyboard.down("ArrowDown");
    await table.reach(1);
    await table.page.waitForTimeout(200);
    assert.equal(await table.page.evaluate("scrollY"), 0);
  });

  test("a surprise drops the waiting keys, and an ambush is deaf to the next for a moment", async (table) => {
    await table.page.addInitScript(() => {
      addEventListener(
        "htmx:finally:request",
        () =>
          setTimeout(() =>
            document.body.dispatchEvent(
              new KeyboardEvent("keydown", { key: "d", code: "KeyD", bubbles: true }),
            )
          ),
        { once: true },
      );
    });
    await table.openFloor("@ ?E");
    const release = table.holdRequests();
    await table.press(..."ddd");
    release();
    await table.reach(1);
    await table.page.waitForTimeout(300);
    assert.match(await table.text("#dropped"), /^3 presses dropped/);
    await table.press("s");
    assert.deepEqual([await table.moves(), await table.text("#dropped")], [["d", "s"], ""]);
  });

  test("H warns before a hint unranks the run, and ? opens the help", async (table) => {
    await table.open("dungeon", "fair");
    await table.press("h");
    await table.shows(".notice", /into practice/);
    assert.equal((await table.look()).ranked, true);
    await table.press("y", "?");
    await table.shows(".practice", /Practice/);
    assert.equal(await table.page.locator(".hinted").count(), 1);
    assert.ok(await table.page.locator(".proof").count() > 0);
    assert.equal(await table.page.locator("aside .terms").first().isVisible(), true);
  });

  test(
    "Wumpus keys typed ahead of its menus walk, mark, aim and shoot",
    { lag: 80 },
    async (table) => {
      await table.openCave({ wumpus: 4 });
      await table.keydown({ key: "&", code: "Digit1" });
      await table.reach(1);
      await table.press(..."m32f1", "Escape");
      await table.reach(2);
      await table.press(..."f21f");
      await table.reach(3);
      assert.deepEqual(await table.moves(), ["move 2", "mark 10 bats", "shoot 3 4"]);
    },
  );

  test("a stale tab moves nothing, catches up and says so", async (table) => {
    await table.openFloor(OPEN);
    const other = await table.context.newPage();
    await other.goto(table.page.url(), { waitUntil: "networkidle" });
    for (const key of "dds") await other.keyboard.press(key);
    await other.waitForSelector('[data-turn="3"]');
    const release = table.holdRequests();
    await table.press("w", "w");
    release();
    await table.shows("#live", /another tab/);
    await table.reach(3);
    assert.deepEqual(await table.moves(), [..."dds"]);
  });

  test("Back and reload show the true board, repeat no move and give no second life", async (table) => {
    const { page } = table;
    await table.openFloor("@ . . ?E", { hp: 1 });
    for (const turn of [1, 2, 3]) {
      await table.press("d");
      await table.reach(turn);
      await page.click("nav >> text=Scores");
      await page.waitForURL("/scores");
      await page.goBack();
      await table.reach(turn);
      await page.reload();
    }
    await table.press("a");
    assert.match(await table.text(".ending"), /Lost/);
    assert.deepEqual(await table.moves(), [..."ddd"]);
  });

  for (const lost of ["request", "reply"]) {
    test(`when the ${lost} is lost the page says so, retries, and neither loses nor doubles a key`, async (table) => {
      await table.openFloor(OPEN);
      table.proxy.lose = lost;
      await table.press(..."dds");
      await table.shows("#trouble", /No connection/);
      assert.equal((await table.look()).turn, lost === "reply" ? 1 : 0);
      await table.press("a");
      table.proxy.lose = undefined;
      await table.reach(4);
      assert.deepEqual([await table.moves(), await table.text("#trouble")], [[..."ddsa"], ""]);
    });
  }

  test("an error that brings no board is shown, and leaves the board in place", async (table) => {
    await table.openFloor(OPEN);
    await table.context.clearCookies();
    await table.press("d");
    await table.shows("#trouble", /needs the gloam cookie/);
    await table.become(table.person);
    await table.press("s");
    assert.deepEqual([await table.moves(), await table.text("#trouble")], [["s"], ""]);
  });
});
