/** A class's live race, in real browsers. The site's clock moves only when the test moves it. */
import assert from "node:assert/strict";
import { COUNTDOWN_MS } from "../../engine/contest.ts";
import { violationsOn } from "../support/browser/axe.ts";
import { browserTests } from "../support/browser/browser.ts";
import { PHONE } from "../support/browser/chromium.ts";
import { lagProxy } from "../support/browser/lag_proxy.ts";
import { answerTo } from "../support/games/dungeon_puzzles.ts";
import { nextTap, robMoves } from "../support/games/robber.ts";
import { rob } from "../support/scoring.ts";
import { PATIENCE_MS } from "../support/stream.ts";

const PROJECTOR = { viewport: { width: 1024, height: 768 } };

const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** A pupil's own browser, on a line of its own. They type the code and a name, and nothing else. */
async function pupilAt(table, stack, code, name, options) {
  const line = stack.use(lagProxy(table.site.listen()));
  const context = stack.use(await table.context.browser().newContext({ ...PHONE, ...options }));
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  page.on("pageerror", (error) => table.errors.push(error.message));
  await page.goto(`${line.url}/join`);
  await page.fill("#code", code.toLowerCase());
  await page.press("#code", "Enter");
  await page.fill("#name", name);
  await page.press("#name", "Enter");
  return Object.assign(page, { line, hasScript: options?.javaScriptEnabled !== false });
}

/** Plays the run on a page, with the moves that `choose` gives for each view, until it gives none. */
async function play({ site }, page, choose) {
  await page.waitForURL(/runs/);
  const [, id] = /runs\/(\w+)/.exec(page.url());
  for (let run, moves; !(run = await site.scene(id)).outcome && (moves = choose(run.view));) {
    site.now += 4_000;
    await page.fill("#moves", moves);
    await page.press("#moves", "Enter");
    await page.locator(`#run:not([data-turn="${run.turn}"])`).waitFor({ state: "attached" });
    await page.waitForLoadState();
  }
}

const robbing = (view) => robMoves(view).join(";");
const climbing = (solves) => (view) => view.answer ? "next" : answerTo(view, view.solved < solves);

browserTests("live races", (test) => {
  test(
    "a host and three pupils go through a lesson, an easy vault and a climb",
    PROJECTOR,
    async (table) => {
      const { page: host, site } = table;
      await using stack = new AsyncDisposableStack();
      await host.goto("/races");
      await host.getByLabel("Game for the first round").selectOption("dungeon lesson-flag");
      await host.getByLabel("I am the host").check();
      await host.click("text=Open a lobby");
      const code = await table.text(".code");

      async function callRound(pick, number, pupils) {
        await host.getByLabel("Game for the next round").selectOption(pick);
        await host.click("#next-round button");
        await Promise.all([host, ...pupils].map((page) => sees(page, "h1", `Round ${number}`)));
      }

      /** `meanwhile` happens during the countdown. With no script, a round takes one press. */
      async function start(pupils, meanwhile) {
        await host.click("#start button");
        await Promise.all([host, ...pupils].map((page) => sees(page, "#countdown")));
        await meanwhile?.();
        assert.ok(pupils.every((page) => page.url().includes("/races/")));
        site.now += COUNTDOWN_MS;
        for (const page of pupils) if (!page.hasScript) await page.click("#enter button");
      }

      // The lesson. Cy comes late.
      const ada = await pupilAt(table, stack, code, "Ada");
      const bo = await pupilAt(table, stack, code, "Bo", { javaScriptEnabled: false });
      await Promise.all([host, ada, bo].map((page) => sees(page, "#lobby", /Ada.*Bo/)));
      assert.deepEqual(await violationsOn(host), []);
      await start([ada, bo]);
      await play(table, bo, () => "flag 2 2");
      const cy = await pupilAt(table, stack, code, "Cy");
      for (const page of [ada, cy]) await play(table, page, () => "flag 2 2");
      await sees(cy, "#verdict", /Bo won by 8\.0 s.*3rd of 3/);
      await sees(host, "#state", "Finished: 3 of 3");

      // The vault. Ada loses the network in the countdown, and Cy is removed in mid-run.
      await callRound("dungeon easy-vault", 2, [ada, bo, cy]);
      await start([ada, bo, cy], async () => {
        await ada.context().setOffline(true);
        // Going offline spares requests that are under way, so the start waits until one has failed.
        await sees(ada, "#state", "No connection");
      });
      // A tap at a time, since on some deals one batch would take all four chests.
      await play(table, cy, (view) => view.chests === 0 && nextTap(view).move);
      await ada.context().setOffline(false);
      await sees(ada, "#rivals", /Cy \d chest/);
      await host.getByLabel("Remove Cy").click();
      await host.click("text=Yes, remove");
      await sees(cy, "#rivals", "Your entry was removed");
      await play(table, ada, robbing);
      await sees(ada, "#verdict", "You are the first to finish");
      await play(table, bo, robbing);
      await sees(ada, "#verdict", /You won by \d.*Time to.*You.*Bo.*4 chests/);
      await sees(bo, ".ending", /Finished.*Ada won by \d/);
      assert.deepEqual(await violationsOn(ada), []);

      // The climb. Ada's request for her board gets through, and its answer is lost.
      await callRound("dungeon climb", 3, [ada, bo]);
      await start([ada, bo], () => ada.line.lose = "reply");
      await sees(host, "#standings", "Ada");
      ada.line.lose = undefined;
      await play(table, ada, climbing(1));
      await play(table, bo, climbing(2));
      await sees(ada, "#verdict", "Bo won by 1 point");
      await sees(host, "#standings", /Bo.*Ada.*So far: (Ada|Bo) 1 win, (Ada|Bo) 1 win/);
      assert.match(cy.url(), /runs/);
    },
  );

  test(
    "the address, the code and the QR code stay in view over a full class",
    PROJECTOR,
    async (table) => {
      const { page, site, person } = table;
      const race = await person.makeRace("dungeon", "easy-vault", { host: 1 });
      await person.post(`/races/${race}/start`);
      site.now += COUNTDOWN_MS;
      for (let pupil = 0; pupil < 30; pupil++) await site.person().enter(race);
      await table.become(person);
      for (const [width, height] of [[1024, 768], [1280, 720], [1920, 1080]]) {
        await page.setViewportSize({ width, height });
        await page.goto(`/races/${race}`);
        for (const top of [0, 600, 9999]) {
          await page.evaluate((top) => scrollTo(0, top), top);
          for (const part of [".invite h2", ".code", ".qr"]) {
            const box = await page.locator(part).boundingBox();
            assert.ok(box.y >= 0 && box.y + box.height <= height, `${part} at ${[width, top]}`);
          }
        }
        assert.equal(await page.locator(".board").count(), 0);
      }
    },
  );

  test(
    "a maker who types a name and starts at once races under that name",
    PHONE,
    async (table) => {
      const { page, site, person } = table;
      const race = await person.makeRace("amulet", "delve", { live: 1 });
      await table.become(person);
      await page.goto(`/races/${race}`);
      await sees(page, "#state", "Nobody else yet.");
      await page.fill("#name", "Ann");
      const friend = site.person();
      assert.equal((await friend.post(`/races/${race}/join`, { start: 1 })).status, 403);
      await friend.post(`/races/${race}/join`);
      await sees(page, "#state", "1 other player so far.");
      await page.click("text=Join and start");
      await sees(page, "#countdown");
      await sees(page, "#lobby .own", "Ann");
      assert.equal(await page.title(), "Round 1: The delve - Gloam");
    },
  );

  test("the next round fetches a player from any page about the last", async (table) => {
    const { page, site, person } = table;
    const maker = site.person();
    let race = await maker.makeRace("dungeon", "easy-vault", { live: 1 });
    await person.post(`/races/${race}/join`);
    await table.become(person);
    for (const where of ["replay", "analysis", "a rival's run", "mistakes", "a second tab"]) {
      // A lobby that stayed open would go to its board by itself.
      await page.goto("about:blank");
      await maker.post(`/races/${race}/start`);
      site.now += COUNTDOWN_MS;
      const [own, rival] = [await person.enter(race), await maker.enter(race)];
      if (where === "a second tab") await page.goto(`/runs/${own}`);
      await rob(person, own, 9_000);
      if (where === "mistakes") {
        await maker.post(`/races/${race}/close`);
        await page.goto(`/races/${race}/mistakes`);
      } else if (where === "a rival's run") await page.goto(`/runs/${rival}`);
      else if (where !== "a second tab") await page.goto(`/runs/${own}/${where}`);
      const path = (await maker.post(`/races/${race}/rematch`)).headers.get("location");
      await page.waitForURL(`**${path}`);
      race = path.slice("/races/".length);
    }
  });

  test("a screen reader hears of a lost connection once, and hears the verdict", async (table) => {
    const { page, site, person } = table;
    const maker = site.person();
    const race = await maker.makeRace("wumpus", "fair", { live: 1 });
    await person.post(`/races/${race}/join`);
    await table.become(person);
    await maker.post(`/races/${race}/start`);
    await page.route(/events|join/, (route) => route.abort());
    await page.goto(`/races/${race}`);
    await sees(page, "#following", "The connection is lost");
    await sees(page, "#state", "No connection");
    const said = await page.evaluateHandle(() =>
      ["state", "following"].map((id) => document.getElementById(id).firstChild)
    );
    for (const url of [/events/, /join/, /join/]) {
      await page.waitForEvent("requestfailed", (request) => url.test(request.url()));
    }
    assert.deepEqual(await said.evaluate((all) => all.map((text) => text.isConnected)), [
      true,
      true,
    ]);

    site.now += COUNTDOWN_MS;
    await maker.move(await maker.enter(race), "quit");
    await page.unrouteAll();
    await sees(page, "#rivals", "out");
    await page.waitForLoadState();
    // A hunt has no stages to fill a bar with, and a rival who gave up with nothing sets no mark.
    assert.equal(await page.locator('#rivals progress[value="0"]').count(), 2);
    assert.doesNotMatch(await table.text("#rivals"), /To beat/);
    await page.fill("#moves", "quit");
    await page.press("#moves", "Enter");
    await sees(page, "#live", "Nobody won.");
  });

  test("once a race has closed, a racer's moves open no stream", async (table) => {
    const { page, person, proxy } = table;
    const race = await person.makeRace("amulet");
    const id = await person.enter(race);
    await table.become(person);
    await page.goto(`/runs/${id}`);
    await table.site.person().enter(race, { name: "Bo" });
    await table.shows("#rivals", /Bo/);
    await person.post(`/races/${race}/close`);
    await table.shows("#rivals", /has closed/);
    await table.press(..."wasdwasd");
    await table.idle();
    assert.equal(proxy.requests.filter((line) => line.includes("/events")).length, 1);
  });
});
