/** What a crowd, or one busy visitor, costs everybody else. */
import assert from "node:assert/strict";
import { LEADERBOARD_LIFE_MS } from "../../app/ranking/leaderboard_cache.ts";
import { MAX_LISTED } from "../../app/runs/watch_list.ts";
import { MAX_STREAMS, MAX_STREAMS_EACH, Streams } from "../../routes/http/streams.ts";
import { faultyKv } from "../support/data/faulty_kv.ts";
import { times } from "../support/games/runs.ts";
import { finish } from "../support/scoring.ts";
import { openSite, wordsOf } from "../support/site.ts";
import { eventsOf } from "../support/stream.ts";
import { openTestKv } from "../support/data/test_kv.ts";

async function watchList(site) {
  site.now += LEADERBOARD_LIFE_MS;
  return [...(await site.person().get("/watch")).text.matchAll(/href="\/runs\/(\w+)"/g)].map((
    [, id],
  ) => id);
}

async function playing(client, seed = "x") {
  const id = await client.start("dungeon", "classic", { seed });
  client.site.now += 10;
  await client.move(id, "w", 0);
  return id;
}

Deno.test("the watch list has one row a player, people first, and only runs with a move", async () => {
  await using site = await openSite();
  const [ada, busy, idle] = [site.person(), site.bot(), site.bot()];
  await playing(ada);
  const own = await playing(ada);
  for (let run = 0; run < 2 * MAX_LISTED; run++) {
    await idle.start("amulet", "classic", { seed: run });
    await playing(busy);
  }
  site.now += 60_000;
  const latest = await playing(busy);
  assert.deepEqual(await watchList(site), [own, latest]);
});

Deno.test("a lesson never takes a real run's place on the watch list", async () => {
  await using site = await openSite();
  const ada = site.person();
  const real = await playing(ada);
  for (let lesson = 0; lesson < 5; lesson++) {
    site.now += 60_000;
    await ada.move(await ada.start("dungeon", "lesson-count"), "d");
  }
  assert.deepEqual(await watchList(site), [real]);
});

Deno.test("the watch list's limit is applied after its filters", async () => {
  await using site = await openSite();
  const own = await playing(site.person());
  site.now += 60_000;
  for (let rival = 0; rival < MAX_LISTED + 5; rival++) {
    const shy = site.person();
    await shy.post("/me", { unlisted: 1 });
    await playing(shy);
    await playing(site.bot());
  }
  const listed = await watchList(site);
  assert.deepEqual([listed[0], listed.length], [own, MAX_LISTED]);
});

Deno.test("1,000 loads of the watch list or a board in two seconds cost the reads of 10 at most", async () => {
  await using kv = await openTestKv();
  const counted = faultyKv(kv);
  await using site = await openSite({ kv: counted.kv });
  const people = times(25, () => site.person());
  for (const person of people) await finish(person, "classic", 5), await playing(person);
  for (const path of ["/watch", "/scores", "/api/scores/dungeon"]) {
    const readsOf = async (loads) => {
      site.now += 10_000;
      counted.entriesRead = 0;
      for (let wave = 0; wave < loads / 10; wave++, site.now += 20) {
        const askers = times(Math.min(10, loads), (at) => at % 2 ? site.person() : people[24]);
        for (const { status } of await Promise.all(askers.map((asker) => asker.get(path)))) {
          assert.equal(status, 200);
        }
      }
      return counted.entriesRead;
    };
    const [one, thousand] = [await readsOf(1), await readsOf(1000)];
    assert.ok(
      one > 40 && thousand <= 3 * one,
      `${path}: ${one} reads for one, ${thousand} for 1,000`,
    );
  }
});

Deno.test("a player sees their own new score and name at once, on another instance too", async () => {
  await using one = await openSite();
  await using other = await openSite({ kv: one.db.kv });
  const person = one.person();
  async function shown(client) {
    // Less time than a board is kept for.
    other.now += LEADERBOARD_LIFE_MS / 5;
    const there = Object.assign(other.person(), { cookie: client?.cookie });
    return wordsOf((await there.get("/scores")).text);
  }
  assert.match(await shown(), /No scores yet/);
  await finish(person, "classic", 7);
  assert.match(await shown(), /No scores yet/);
  assert.match(await shown(person), /1 \w+ \w+ \(you\) 7/);
  await person.post("/me", { name: "Ada" });
  assert.match(await shown(person), /1 Ada \(you\) 7/);
});

Deno.test("past the cap on streams a watcher is told so, and gets in once another has left", async () => {
  await using site = await openSite();
  const id = await site.bot().start("amulet");
  const connect = (n) =>
    site.fetch(`/runs/${id}/events`, {}, { remoteAddr: { hostname: `192.0.2.${n}` } });
  const watchers = [];
  async function fill(count) {
    while (watchers.length < count) {
      watchers.push(eventsOf(await connect(Math.floor(watchers.length / MAX_STREAMS_EACH))));
      await watchers.at(-1).next();
    }
  }
  for (const [count, address, status] of [[MAX_STREAMS_EACH, 0, 429], [MAX_STREAMS, 9, 503]]) {
    await fill(count);
    const refused = await connect(address);
    assert.deepEqual([refused.status, refused.headers.has("retry-after")], [status, true]);
    assert.match(await refused.text(), new RegExp(`${count} .* the most`));
  }
  await watchers.pop().close();
  await fill(MAX_STREAMS);
  await Promise.all(watchers.map((watcher) => watcher.close()));
});

Deno.test("an analysis or a seek is worked out once, however many ask", async () => {
  await using kv = await openTestKv();
  const counted = faultyKv(kv);
  await using site = await openSite({ kv: counted.kv });
  const bot = site.bot();
  const id = await bot.start("dungeon");
  await bot.playOut(id, ({ turn }) => turn > 60);
  await bot.move(id, "quit");
  for (const [path, readsEach] of [["analysis", 2], ["replay?turn=50", 3]]) {
    const load = () => site.person().get(`/runs/${id}/${path}`);
    counted.entriesRead = 0;
    const pages = await Promise.all(times(20, load));
    assert.deepEqual([new Set(pages.map(({ text }) => text)).size, pages[0].status], [1, 200]);
    const work = counted.entriesRead - 20 * readsEach;
    counted.entriesRead = 0;
    await load();
    assert.ok(work > 0 && work < 40 && counted.entriesRead === readsEach, `${path}: ${work}`);
  }
});

Deno.test("a crowd that arrives as a topic changes is drawn for once each, and then once for each report", async () => {
  const streams = new Streams();
  let report;
  let draws = 0;
  const pages = [];
  for (const version of times(20, (at) => at)) {
    const topic = {
      id: "topic",
      variant: `page ${version}`,
      follow: (_pollMs, onRead) => (report = onRead, () => {}),
      versionOf: (value) => value,
      draw: (value) => (draws++, `${value}`),
      isFinal: () => false,
      endMessages: {},
    };
    const page = eventsOf(new Response(streams.subscribe(topic, version, "client", 0)));
    assert.equal((await page.next()).turn, version);
    pages.push({ page, next: version < 19 && page.next() });
    // Like a real arrival, the next comes in a later task, by when this page's read is waiting.
    await new Promise((resolve) => setTimeout(resolve));
  }
  assert.equal(draws, 20);
  report(19);
  for (const { next } of pages.slice(0, -1)) assert.equal((await next).data, "19");
  assert.equal(draws, 39);
  streams.close();
  await Promise.all(pages.map(({ page }) => page.close()));
});
