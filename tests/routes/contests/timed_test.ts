/** The clock, boards that go by time, and the daily vault. */
import assert from "node:assert/strict";
import { resultsIn } from "../../../app/purposes/mod.ts";
import { DAY, HOUR } from "../../../engine/calendar.ts";
import { verify } from "../../../ops/verify.ts";
import { rebuildScores } from "../../../store/ranking/scores.ts";
import { MIN_HUMAN_MOVE_MS } from "../../../store/runs/timing.ts";
import { moveAt, robMoves, tilesInReach } from "../../support/games/robber.ts";
import { blunder, finish, rob } from "../../support/scoring.ts";
import { openSite, wordsOf } from "../../support/site.ts";

const MIDNIGHT = Date.parse("2026-12-26T00:00Z");

const vault = (client, fields) => client.start("dungeon", "vault", fields);
const daily = (client) => vault(client, { daily: 1 });
const words = async (person, path) => wordsOf((await person.get(path)).text);

async function board(site, query) {
  const { entries } = (await site.bot().get(`/api/scores/${query}`)).json;
  return entries.map(({ name, score, ms }) => `${name} ${score} ${ms}`);
}

/** Presses the button with these words on a page that was drawn earlier, and gives the run it leads to. */
async function press(person, html, label) {
  const form = html.split("<form").find((form) =>
    wordsOf(`<${form.split("</form>")[0]}`).includes(label)
  );
  const fields = [...form.split("</form>")[0].matchAll(/name="(\w+)" value="([^"]*)"/g)];
  return person.look(
    await person.start("", "", Object.fromEntries(fields.map((field) => field.slice(1)))),
  );
}

Deno.test("time runs from the first accepted move to the last, with 20 seconds for a slip", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const id = await vault(bot, { seed: "clock" });
  site.now += HOUR;
  assert.match((await bot.move(id, "explore")).json.refusal, /\w/);
  site.now += HOUR;
  const [guess] = tilesInReach((await bot.look(id)).view, (risk) => risk > 0);
  const { view, ms } = (await bot.move(id, moveAt("go", guess))).json;
  assert.deepEqual([view.slips, ms], [1, null]);
  site.now += 90_000;
  assert.equal((await bot.playOut(id)).ms, 110_000);
  site.now += HOUR;
  assert.equal((await bot.look(id)).ms, 110_000);
});

Deno.test("the page's clock shows the server's time, and can be hidden on a device", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await vault(person);
  assert.match(await words(person, `/runs/${id}`), /Hide clock 0:00/);
  await person.move(id, robMoves((await person.look(id)).view)[0]);
  site.now += 75_000;
  assert.match(await words(person, `/runs/${id}`), /Hide clock 1:15/);
  const { cookie } = person;
  const hidden = await person.post("/look", { run: id, noclock: 1 });
  assert.equal(hidden.headers.get("location"), `/runs/${id}`);
  const { text } = await person.get(`/runs/${id}`, { cookie: `${cookie}; ${person.cookie}` });
  assert.ok(/Show clock/.test(text) && !/1:15|clock\.js/.test(text));
});

Deno.test("a vault's board ranks each player's quickest win, and no loss", async () => {
  await using site = await openSite();
  const [ada, bo, cy] = [await site.named("Ada"), await site.named("Bo"), await site.named("Cy")];
  for (const ms of [90_000, 70_000, 80_000]) await rob(ada, await vault(ada), ms);
  const best = await rob(bo, await vault(bo), 69_999);
  await blunder(cy, await vault(cy));
  assert.deepEqual(await board(site, "vault"), ["Bo 400 69999", "Ada 400 70000"]);
  assert.deepEqual([await board(site, "hard-vault"), await board(site, "daily-vault")], [[], []]);
  assert.match(
    await words(bo, `/runs/${best}`),
    /Victory.* 1:09.9 .*Your best yet, 1:09.9, is 1st/,
  );
  assert.match(await words(ada, "/scores/vault"), /2 Ada \(you\) 1:10.0/);
});

Deno.test("a pace that no hand could keep is ranked with the bots, for good, and its player is told", async () => {
  await using site = await openSite();
  const ada = await site.named("Ada");
  const honest = await rob(ada, await vault(ada), 60_000);
  const fast = await rob(ada, await vault(ada), 500);
  assert.ok((await site.record(fast)).run.state.efforts * MIN_HUMAN_MOVE_MS > 500);
  assert.match(await words(ada, `/runs/${fast}`), /faster than any hand.* 1st on the bots' board/);
  assert.doesNotMatch(await words(ada, `/runs/${honest}`), /any hand/);
  await rebuildScores(site.db, (await site.record(fast)).owner, resultsIn(site.catalog));
  assert.deepEqual(await board(site, "vault"), ["Ada 400 60000"]);
  assert.deepEqual(await board(site, "vault?bots=1"), ["Ada 400 500"]);
  assert.deepEqual((await verify(site.db, site.catalog, () => {})).faults, []);
});

Deno.test("verify finds a time that the run does not bear out", async () => {
  await using site = await openSite();
  const person = site.person();
  const record = await site.record(await rob(person, await vault(person), 60_000));
  await site.db.kv.set(["run", record.id], { ...record, startedAt: record.startedAt - 1 });
  const { faults } = await verify(site.db, site.catalog, () => {});
  assert.match(faults.join(), /the run has another time/);
});

Deno.test("the daily vault is one deal and one try, with wins by time and then losses", async () => {
  await using site = await openSite();
  const [ada, bo, cy] = [await site.named("Ada"), await site.named("Bo"), await site.named("Cy")];
  const ids = [await daily(cy), await daily(ada), await daily(bo)];
  assert.equal(
    new Set((await Promise.all(ids.map(site.record))).map(({ run }) => run.seed)).size,
    1,
  );
  assert.notEqual(await vault(ada), ids[1]);
  assert.equal(await daily(ada), ids[1]);
  await cy.move(ids[0], "quit");
  await rob(ada, ids[1], 200_000);
  await rob(bo, ids[2], 100_000);
  await rob(ada, await daily(ada), 50_000);
  assert.deepEqual(await board(site, "daily-vault"), ["Bo 400 100000", "Ada 400 200000", "Cy 0 0"]);
  assert.deepEqual(await board(site, "vault"), []);

  for (const path of [`/runs/${ids[1]}`, "/daily"]) {
    const text = await words(ada, path);
    assert.match(text, /You are 2nd of 3 on the day's board/);
    assert.match(text, /1:30 to 1:59 1 .* 3:00 to 3:29 1 \(you\) Lost, 0 points 1/);
    assert.match(text, /Gloam vault 2026-12-25 .* 3:20.0, 2nd of 3 http:\/\/localhost\/daily /);
    assert.match(text, /treak: 1 day/);
  }
});

Deno.test("before the close, its player gets the replay and the review with no secret in them", async () => {
  await using site = await openSite();
  const [person, bot] = [site.person(), site.bot()];
  const [id, botId] = [
    await blunder(person, await daily(person)),
    await blunder(bot, await vault(bot, { daily: true })),
  ];
  const { run } = await site.record(id);
  const paths = ["", "/afterword", `/replay?turn=${run.turn}`, "/analysis"].map((rest) =>
    `/runs/${id}${rest}`
  );
  for (const path of paths) {
    const { status, text } = await person.get(path);
    assert.ok(
      status === 200 && !text.includes(run.seed) && !/unseen|>Play this seed</.test(text),
      path,
    );
    assert.equal((await site.person().get(path)).status, 403);
  }
  for (const rest of ["replay", "analysis"]) {
    assert.equal((await bot.get(`/api/runs/${botId}/${rest}`)).status, 403);
  }
  site.now += DAY;
  assert.match((await site.person().get(paths[2])).text, /unseen.*Play this seed/s);
  const practice = await person.look(await vault(person, { day: "2026-12-25" }));
  assert.deepEqual([practice.ranked, (await site.record(practice.id)).run.seed], [false, run.seed]);
});

Deno.test("finishing any daily keeps one streak, in whatever order the hour after midnight is used", async () => {
  await using site = await openSite();
  const person = site.person();
  const streak = async () => Number(/streak: (\d+)/.exec(await words(person, "/daily"))[1]);
  await finish(person, "daily", 1);
  await person.move(await daily(person), "quit");
  assert.equal(await streak(), 1);
  site.now += DAY;
  await person.move(await daily(person), "quit");
  site.now += DAY;
  const late = await daily(person);
  site.now = MIDNIGHT + 2 * DAY + HOUR / 2;
  await finish(person, "daily", 1);
  assert.equal(await streak(), 3);
  await person.move(late, "quit");
  assert.equal(await streak(), 4);
  await rebuildScores(site.db, (await site.record(late)).owner, resultsIn(site.catalog));
  assert.equal(await streak(), 4);
});

Deno.test("a button to practise a daily never spends the next day's try", async () => {
  for (const [mode, noun] of [["daily", "dungeon"], ["vault", "vault"]]) {
    for (const wait of [HOUR / 2, 2 * HOUR]) {
      await using site = await openSite();
      const person = site.person();
      const id = await person.start("dungeon", mode, { daily: 1 });
      await person.move(id, "quit");
      const pages = [
        await person.get("/daily"),
        ...mode === "daily" ? [await person.get(`/runs/${id}`)] : [],
      ];
      site.now = MIDNIGHT + wait;
      for (const { text } of pages) {
        const { ranked, contest } = await press(person, text, "Play again, as practice");
        assert.deepEqual([ranked, contest.day], [false, "2026-12-25"]);
      }
      assert.ok(
        (await press(person, (await person.get("/daily")).text, `Play today's ${noun}`)).ranked,
      );
    }
  }
});

Deno.test("practising an open day is only for those who have had their try", async () => {
  await using site = await openSite();
  await daily(site.person());
  for (const day of ["2026-12-25", "2026-12-26"]) {
    const reply = await site.person().post("/runs", {
      game: "dungeon",
      mode: "vault",
      day,
      again: 1,
    });
    assert.equal(reply.status, 403);
  }
});

Deno.test("in the hour after midnight, yesterday's unfinished daily and today's are both offered", async () => {
  for (const [mode, noun] of [["daily", "dungeon"], ["vault", "vault"]]) {
    await using site = await openSite();
    const person = site.person();
    const yesterday = await person.start("dungeon", mode, { daily: 1 });
    site.now = MIDNIGHT + HOUR / 2;
    const today = await press(person, (await person.get("/daily")).text, `Play today's ${noun}`);
    assert.deepEqual([today.ranked, today.contest.day], [true, "2026-12-26"]);
    const { text } = await person.get("/daily");
    assert.ok([yesterday, today.id].every((id) => text.includes(`href="/runs/${id}"`)));
    await person.move(yesterday, "quit");
    const boardId = mode === "daily" ? "daily" : "daily-vault";
    for (const path of [`/scores/${boardId}?day=2026-12-25`, `/scores/${boardId}?period=all`]) {
      assert.match(await words(person, path), /\(you\) 0 (points, lost )?2026-12-25/);
    }
  }
});

Deno.test("no link on a daily's board is dead, and each opens once its day has closed", async () => {
  await using site = await openSite();
  const [ada, bo] = [site.person(), site.person()];
  for (const person of [ada, bo]) await finish(person, "daily", 5);
  async function replaysOn(path) {
    const links = [...(await ada.get(path)).text.matchAll(/href="(\/runs\/\w+\/replay)"/g)];
    for (const [, link] of links) assert.equal((await ada.get(link)).status, 200);
    return links.length;
  }
  for (const path of ["/scores/daily", "/scores/daily?period=all"]) {
    assert.equal(await replaysOn(path), 1);
  }
  assert.equal(await replaysOn("/daily"), 0);
  site.now += DAY;
  assert.equal(await replaysOn("/scores/daily?period=all"), 2);
});

Deno.test("changing boards keeps the week, and a closed day with no scores invites nobody", async () => {
  await using site = await openSite();
  const person = site.person();
  const { text } = await person.get("/scores/fair?period=week&bots=1");
  const hidden = [...text.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)];
  for (const { id } of site.catalog.leaderboards) {
    const query = new URLSearchParams([...hidden.map((field) => field.slice(1)), ["board", id]]);
    const { headers } = await person.get(`/scores?${query}`);
    assert.equal(headers.get("location"), `/scores/${id}?period=week&bots=1`);
  }
  assert.match(await words(person, "/scores/daily?day=2026-12-01"), /Nobody finished that day/);
  assert.match(await words(person, "/scores/daily?day=2026-12-25"), /Be the first/);
});
