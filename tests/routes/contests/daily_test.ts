import assert from "node:assert/strict";
import { DAY, HOUR } from "../../../engine/calendar.ts";
import { see, times } from "../../support/games/runs.ts";
import { finish } from "../../support/scoring.ts";
import { openSite, wordsOf } from "../../support/site.ts";

const CLOSE = Date.parse("2026-12-26T01:00Z");

async function scoresOf(site, query = "") {
  return (await site.bot().get(`/api/scores/daily${query}`)).json.entries.map(({ score }) => score);
}

Deno.test("Auckland and Los Angeles get one game at one instant, and the next day another", async () => {
  await using site = await openSite({ now: Date.parse("2026-12-26T12:30+13:00") });
  const seedOf = async () =>
    (await site.record(await site.person().start("dungeon", "daily"))).run.seed;
  const auckland = await seedOf();
  site.now = Date.parse("2026-12-25T15:30-08:00");
  assert.equal(await seedOf(), auckland);
  assert.match(
    wordsOf((await site.person().get("/daily")).text),
    /of 2026-12-25.*next are in 30 min/,
  );
  site.now += HOUR;
  assert.notEqual(await seedOf(), auckland);
});

Deno.test("a clock change does not change the length of a day", async () => {
  await using site = await openSite({ now: Date.parse("2026-03-08T01:59-08:00") });
  const wait = async () =>
    /next are in (.*?),/.exec(wordsOf((await site.person().get("/daily")).text))[1];
  assert.equal(await wait(), "14 h 1 min");
  site.now = Date.parse("2026-03-08T03:00-07:00");
  assert.equal(await wait(), "14 h 0 min");
});

Deno.test("isolates that meet a new day at once agree on its seed", async () => {
  await using one = await openSite();
  await using other = await openSite({ kv: one.db.kv });
  const ids = await Promise.all(
    times(12, (n) => (n % 2 ? one : other).person().start("dungeon", "daily")),
  );
  const records = await Promise.all(ids.map(one.record));
  assert.equal(new Set(records.map(({ run }) => run.seed)).size, 1);
});

Deno.test("only the first run of a day is ranked, and no run of it takes hints or test commands", async () => {
  await using site = await openSite();
  const bot = site.bot();
  await finish(bot, "daily", 10);
  const second = await bot.start("dungeon", "daily");
  assert.equal((await bot.look(second)).ranked, false);
  for (const move of ["hint", "@reveal"]) {
    assert.match((await bot.move(second, move)).json.refusal, /until it has closed/);
  }
  await finish(bot, "daily", 99);
  assert.deepEqual(await scoresOf(site, "?bots=1"), [10]);
  site.now = CLOSE;
  assert.equal((await bot.move(second, "@reveal")).json.refusal, null);
});

Deno.test("a run finished after midnight counts on the day it started, until the day closes", async () => {
  await using site = await openSite();
  const [prompt, late] = [site.person(), site.person()];
  const [first, second] = [
    await prompt.start("dungeon", "daily"),
    await late.start("dungeon", "daily"),
  ];
  site.now = CLOSE - 1;
  assert.equal(await prompt.start("dungeon", "daily"), first);
  await prompt.move(first, "quit");
  assert.equal((await prompt.look(await prompt.start("dungeon", "daily"))).ranked, true);
  site.now = CLOSE;
  assert.deepEqual([(await prompt.look(first)).ranked, (await late.look(second)).ranked], [
    true,
    false,
  ]);
  assert.notEqual(await late.start("dungeon", "daily"), second);
  await late.move(second, "quit");
  assert.deepEqual([await scoresOf(site, "?day=2026-12-25"), await scoresOf(site)], [[0], []]);
});

Deno.test("a closed day can be practised, and an open or future one cannot", async () => {
  await using site = await openSite();
  const person = site.person();
  const { view } = await person.look(await person.start("dungeon", "daily"));
  const practise = (day) => person.post("/runs", { game: "dungeon", mode: "daily", day });
  site.now = CLOSE - 1;
  for (const day of ["2026-12-25", "2026-12-26", "2030-01-01"]) {
    assert.equal((await practise(day)).status, 403);
  }
  site.now = CLOSE;
  const past = await person.look(await person.start("dungeon", "daily", { day: "2026-12-25" }));
  assert.deepEqual([past.view, past.ranked], [view, false]);
  assert.equal((await practise("2020-02-29")).status, 303);
});

Deno.test("the streak counts days in a row, and the result to share gives nothing away", async () => {
  await using site = await openSite();
  const person = site.person();
  const page = async () => wordsOf((await person.get("/daily")).text);
  for (const _ of [1, 2, 3]) site.now += DAY, await finish(person, "daily", 1234);
  assert.match(
    await page(),
    /Gloam daily 2026-12-28 Gave up on floor 1 of 3: 1,234 points, 0 mistakes 1st, 3 days in a row http:\/\/localhost\/daily /,
  );
  site.now += DAY;
  assert.match(await page(), /streak: 3 days.*Play today's dungeon/);
  site.now += DAY;
  assert.match(await page(), /Finish any one to start a streak/);
  await finish(person, "daily", 1);
  assert.match(await page(), /streak: 1 day\./);
});

Deno.test("until a day closes, no route gives anyone its seed or a hidden tile, or others its runs", async () => {
  await using site = await openSite();
  const [person, bot] = [site.person(), site.bot()];
  const runs = [];
  for (const owner of [person, bot]) {
    const ended = await owner.start("dungeon", "daily");
    await owner.move(ended, "w");
    const last = await owner.move(ended, "quit");
    runs.push({ owner, id: ended, last: last.text }, {
      owner,
      id: await owner.start("dungeon", "daily"),
    });
  }
  const rival = site.person();
  await rival.start("amulet");
  const { run } = await site.record(runs[0].id);
  const truth = see(run, true).rows;

  /** Every route of the app, as every kind of asker, with every query that a route reads. */
  async function* walk() {
    for (
      const { method, path } of site.routes.filter(({ path }) => !/\*|delete|races/.test(path))
    ) {
      for (const { id, owner } of path.includes(":id") ? runs : [{}]) {
        for (const asker of [person, bot, rival, site.person()]) {
          for (const extra of [{}, { "hx-request": "true", accept: "text/plain" }]) {
            const url = `${
              path.replace(":id", id).replace(":board", "daily")
            }?look&turn=1&floor=1&day=2026-12-25`;
            const headers = {
              ...extra,
              cookie: asker.cookie ?? "",
              authorization: `Bearer ${asker.token}`,
            };
            const fields = { game: "dungeon", mode: "daily", day: "2026-12-25", turn: 0 };
            const body = path.startsWith("/api")
              ? JSON.stringify({ ...fields, moves: ["@reveal"] })
              : new URLSearchParams({ ...fields, moves: "@reveal" });
            const response = await site.fetch(url, {
              method,
              headers,
              body: method === "POST" ? body : undefined,
            });
            let text = "";
            for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
              text += chunk;
              if (path.endsWith("events")) break;
            }
            yield {
              label: `${method} ${url}`,
              text,
              status: response.status,
              // Anybody may have the picture, which `link_previews_test.ts` holds to a made-up scene.
              foreign: id && asker !== owner && !path.endsWith(".png"),
            };
          }
        }
      }
    }
  }
  const spills = (text) => {
    const glyphs = text.replace(/<[^>]*>|\s/g, "");
    return text.includes(run.seed) || truth.some((row) => glyphs.includes(row)) ||
      /"strength"|"risk"/.test(text) && !text.includes('"openapi"');
  };

  site.now = CLOSE - 1;
  let walked = 0;
  for await (const { label, text, status, foreign } of walk()) {
    assert.ok(!spills(text), label);
    if (foreign) assert.ok([401, 403].includes(status), `${label}: ${status}`);
    walked++;
  }
  assert.ok(walked > 500 && runs.every(({ last = "" }) => !spills(last)));
  assert.ok(!/daily/.test(wordsOf((await rival.get("/watch")).text)));

  site.now = CLOSE;
  const opened = (await Array.fromAsync(walk())).filter(({ text }) => spills(text));
  for (const route of ["/replay", "/events", "/me/data", "/api/runs/"]) {
    assert.ok(
      opened.some(({ label }) => label.includes(route)),
      `${route} opens, so the walk can see a leak`,
    );
  }
});

Deno.test("a daily started while the clock was a year ahead costs no true day, and wins no second try", async () => {
  for (const last of ["w", "quit"]) {
    await using site = await openSite({ rateLimit: 2 });
    const person = site.person();
    const start = async () => person.look(await person.start("dungeon", "daily"));
    const first = (await start()).id;
    await person.move(first, "w");
    site.now += 365 * DAY;
    await person.move((await start()).id, last);
    await person.move(await person.start("amulet"), "w");
    site.now -= 365 * DAY;
    assert.equal((await start()).id, first);
    assert.match((await person.get("/watch")).text, /Nobody is playing/);
    site.now += DAY;
    const { contest: { day }, ranked } = await start();
    assert.deepEqual([day, ranked], ["2026-12-26", true]);
  }
});
