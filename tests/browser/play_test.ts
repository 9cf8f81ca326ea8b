import assert from "node:assert/strict";
import { chanceOf } from "../../engine/rng.ts";
import { browserTests } from "../support/browser/browser.ts";
import { deal, EVERY_MODE, goodMoves } from "../support/games/runs.ts";

/** The first key of the shortest way over number tiles to a dungeon tile. */
function keyToward({ rows, x, y }, target) {
  const firstKeys = new Map([[`${x} ${y}`, undefined]]);
  for (const [place, first] of firstKeys) {
    const [x, y] = place.split(" ").map(Number);
    for (const [key, dx, dy] of [["w", 0, -1], ["a", -1, 0], ["s", 0, 1], ["d", 1, 0]]) {
      const next = `${x + dx} ${y + dy}`;
      if (next === target) return first ?? key;
      if (/\d/.test(rows[y + dy]?.[x + dx]) && !firstKeys.has(next)) {
        firstKeys.set(next, first ?? key);
      }
    }
  }
}

/** The keys for one move of a sensible player. In the dungeon they turn reckless on floor 2. */
function keysFor(run, rng) {
  const { game, view } = run;
  const [move] = goodMoves(run, view, rng);
  const [verb, ...place] = move.split(" ");
  if (move === "next") return ["n"];
  if (game === "dungeon" && "answer" in view) {
    // The cursor stops at the edge, so the first keys take it to the top left.
    const [x, y] = place.map(Number);
    return [..."wwwwaaa" + "d".repeat(x) + "s".repeat(y), "Enter"];
  }
  if (game === "amulet") {
    if (verb === "pick") return [`${view.offer.indexOf(place[0]) + 1}`];
    const slot = (view.tools ?? []).findIndex(({ name }) => name === verb);
    return slot < 0 ? [move] : [`${slot + 1}`, ...place];
  }
  if (game === "wumpus") {
    const exit = view.room ? `${view.exits.indexOf(place[0]) + 1}` : place[0].toLowerCase();
    return verb === "shoot" ? ["f", exit, "f"] : [exit];
  }
  const tiles = (pattern) =>
    [...view.rows.join("").matchAll(pattern)].map(({ index }) => `${index % 20} ${index / 20 | 0}`);
  const wanted = view.floor > 1
    ? [...tiles(/E/g), ...tiles(/\?/g)]
    : [...tiles(/U/g), place.join(" ")];
  return [wanted.map((tile) => keyToward(view, tile)).find(Boolean)];
}

browserTests("playing", (test) => {
  for (const [game, mode] of EVERY_MODE) {
    test(`${game} ${mode} is played from the menu to its end by keyboard, and N starts another`, async (table) => {
      const { page } = table;
      const rng = chanceOf("keyboard")(mode);
      await page.goto("/modes");
      await page.locator(`.card form:has([value=${game}]):has([value=${mode}]) button`).press(
        "Enter",
      );
      await page.waitForLoadState();
      await table.reach(0);
      // A ranked run's seed is secret and random. This one is swapped for a known, short game.
      await table.site.rig(table.id(), () => deal(game, mode, "keyboard"));
      await page.reload();

      let run = await table.look();
      while (!run.outcome) {
        await table.press(...keysFor(run, rng));
        await table.reachInPlace(run.turn + 1);
        run = await table.look();
        if (["ambush", "kill"].includes(run.view.last?.deed)) await page.waitForTimeout(230);
      }
      await table.shows(
        "#live",
        new RegExp(
          `Score ${run.outcome.score}\\.( (in )?\\d+:\\d\\d\\.\\d ?)? ${run.outcome.cause}`,
        ),
      );
      assert.equal(await page.locator("#controls").isVisible(), false);
      if (mode !== "daily" && !run.view.answer) {
        assert.doesNotMatch(await table.text(".field"), /\?/);
      }

      await page.getByText("Playing as").press("Enter");
      await page.fill("#name", "Ada");
      await page.press("#name", "Enter");
      await table.shows(".notice", /name is saved/);
      await page.waitForLoadState();
      await table.press("n");
      await table.reach(0);
      assert.notEqual(table.id(), run.id);
    });
  }

  test("with JavaScript off, all three games are played to their end by forms", {
    javaScriptEnabled: false,
  }, async (table) => {
    const { page } = table;
    const click = (name) => page.locator("#game").getByText(name, { exact: true }).click();
    await table.open("amulet", "classic", "no script");
    const run = await table.look();
    for (const key of goodMoves(run, run.view)) {
      await click({ w: "Up", a: "Left", s: "Down", d: "Right" }[key]);
    }
    assert.match(await table.text(".ending"), /Won\. Score 100/);

    await table.openCave({ wumpus: 4 });
    for (const name of ["Room 2", "Mark", "Room 10", "Pit", "Aim", "Room 3", "Room 4", "Shoot"]) {
      await click(name);
    }
    assert.match(await table.text(".ending"), /Shot the Wumpus/);

    await table.openFloor("@ ?E \n . U", { mode: "fair", floor: 5 });
    for (const name of ["Flag", "Right", "Right"]) await click(name);
    assert.match(await table.text(".notice"), /flagged/);
    await page.fill("#moves", "og 1 1");
    await click("Send");
    assert.equal(await page.inputValue("#moves"), "og 1 1");
    assert.doesNotMatch(await page.innerText("body"), /WASD|Press L|Shift/);
    await page.fill("#moves", "go 1 1");
    await click("Send");
    assert.match(await table.text(".ending"), /Escaped/);
    await click("Replay");
    await page.waitForSelector("#steps");
  });

  test("a watcher sees each move land, and carries on after the connection drops", async (table) => {
    const { site, proxy, page } = table;
    const player = site.person();
    const id = await player.start("dungeon");
    await page.goto(`/runs/${id}`);
    await player.move(id, "w");
    await table.reach(1);
    proxy.lose = "reply";
    await player.move(id, "s");
    await table.shows("#following", /connection is lost/);
    proxy.lose = undefined;
    await table.reach(2);
    await table.shows("#following", /as they are made/);
    await table.press("w");
    await player.move(id, "quit");
    await table.shows(".ending", /Gave up/);
    await table.shows("#following", /has ended/);
    assert.deepEqual(await table.moves(), ["w", "s", "quit"]);
  });

  test("a replay steps by keys, seeks, plays by itself and pauses", { lag: 40 }, async (table) => {
    const { page, person } = table;
    const id = await person.start("dungeon");
    await person.move(id, "ws".repeat(20) + ";quit");
    await table.stopClock();
    await table.page.goto(`/runs/${id}/replay`);
    await table.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
    await table.shows("#steps p", /Turn 3 of 41/);
    await table.idle();
    await page.clock.runFor(1000);
    await page.waitForURL(/replay\?turn=3$/);
    await page.click("#steps progress");
    await table.shows("#steps p", /Turn 2[01] of/);
    await page.click("#steps >> text=Play");
    for (let step = 0; step < 3; step++) {
      await table.idle();
      await page.clock.runFor(400);
    }
    await table.idle();
    assert.match(await table.text("#steps p"), /Turn 2[3-5] of/);
    await page.click("#steps >> text=Pause");
    await table.shows("#steps", /Play/);
    await table.idle();
    const paused = await table.text("#steps p");
    await page.clock.runFor(700);
    await table.idle();
    assert.equal(await table.text("#steps p"), paused);
    await table.press("End");
    await table.shows(".notice", /Gave up/);
  });

  test(
    "on a 320 px phone the header is one line, and today's three lead to a card that one press copies",
    { viewport: { width: 320, height: 640 }, permissions: ["clipboard-read", "clipboard-write"] },
    async (table) => {
      const { page } = table;
      await page.goto("/");
      const [brand, last] = await Promise.all(
        [".brand", "header nav a:last-child"].map((selector) =>
          page.locator(selector).boundingBox()
        ),
      );
      assert.ok(last.y < brand.y + brand.height / 2 && last.x + last.width <= 320);
      await page.getByRole("button", { name: "Play today's vault" }).click();
      for (const noun of ["vault", "delve", "climb"]) {
        await page.getByRole("heading", { name: `Daily ${noun}` }).waitFor({ state: "attached" });
        await page.waitForLoadState();
        await table.press(":", ..."quit", "Enter");
        await page.click(".ending .primary");
      }
      await table.shows("[data-copy=day-card]", /Copied/);
      assert.match(
        await page.evaluate("navigator.clipboard.readText()"),
        /^Gloam #1\nVault ⬛+ gave up\nDelve .*\nClimb 0 solved\nhttp.*\/$/,
      );
    },
  );

  test(
    "the daily's result is copied with one press",
    { permissions: ["clipboard-read", "clipboard-write"] },
    async (table) => {
      await table.open("dungeon", "daily");
      await table.page.click("[for=more]");
      await table.page.click("text=Give up");
      await table.page.click("text=Yes, end this run");
      await table.page.click("text=Copy result");
      await table.shows("[data-copy]", /Copied/);
      assert.match(
        await table.page.evaluate("navigator.clipboard.readText()"),
        /^Gloam daily 2026-12-25\nGave up on floor 1/,
      );
    },
  );
});
