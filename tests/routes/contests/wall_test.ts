/** A host's wall: who may see it, what it shows, and what it reads. */
import assert from "node:assert/strict";
import { MINUTE } from "../../../engine/calendar.ts";
import { canBeRaced } from "../../../engine/catalog.ts";
import { COUNTDOWN_MS } from "../../../engine/contest.ts";
import { faultyKv } from "../../support/data/faulty_kv.ts";
import { robMoves } from "../../support/games/robber.ts";
import { times } from "../../support/games/runs.ts";
import { rob } from "../../support/scoring.ts";
import { openSite, wordsOf } from "../../support/site.ts";

const HTMX = { "hx-request": "true" };

/** Starts a hosted race, and enters `count` pupils. */
async function startClass(site, count, game = "dungeon", mode = "easy-vault") {
  const [host, pupils, runs] = [site.person(), times(count, site.person), []];
  const race = await host.makeRace(game, mode, { host: 1 });
  for (const [at, pupil] of pupils.entries()) {
    await pupil.post(`/races/${race}/join`, { name: `Pupil ${at + 1}` });
  }
  await host.post(`/races/${race}/start`);
  site.now += COUNTDOWN_MS;
  for (const pupil of pupils) runs.push(await pupil.enter(race));
  return { host, pupils, runs, race, wall: `/races/${race}/wall` };
}

const boardsIn = ({ text }) => text.split('class="small-board').length - 1;
const namesIn = ({ text }) => [...text.matchAll(/<bdi>(.*?)<\/bdi>/g)].map(([, name]) => name);
const secondsIn = ({ text }) => Number(/data-seconds="(\d+)"/.exec(text)?.[1] ?? Infinity);

Deno.test("only the host sees the wall: in play, after the close and after the next round", async () => {
  await using site = await openSite();
  const { host, pupils, runs, race, wall } = await startClass(site, 2);
  await rob(pupils[0], runs[0], 60_000);
  const [otherHost, bot] = [site.person(), site.bot()];
  await otherHost.makeRace("dungeon", "vault", { host: 1 });
  await bot.start("wumpus");

  async function assertOthersRefused() {
    for (const asker of [...pupils, otherHost, bot, site.person()]) {
      for (const headers of [{}, HTMX]) {
        const { status, text } = await asker.get(wall, headers);
        assert.equal(status, 403);
        assert.match(wordsOf(text), /Only this race's host/);
        assert.doesNotMatch(text, /class="board|Pupil/);
      }
    }
  }
  async function assertHostSees() {
    for (const headers of [{}, HTMX]) {
      const reply = await host.get(wall, headers);
      assert.equal(boardsIn(reply), 2);
      assert.match(reply.headers.get("cache-control"), /no-store/);
    }
  }

  await assertHostSees();
  await assertOthersRefused();
  await host.post(`/races/${race}/close`);
  await assertHostSees();
  await assertOthersRefused();
  const next = (await host.post(`/races/${race}/rematch`)).headers.get("location");
  assert.equal((await host.get(wall)).headers.get("location"), `${next}/wall`);
  await assertOthersRefused();
});

Deno.test("a maker who may play has no wall", async () => {
  await using site = await openSite();
  const maker = site.person();
  for (const fields of [{}, { live: 1 }]) {
    const race = await maker.makeRace("dungeon", "vault", fields);
    const { status, text } = await maker.get(`/races/${race}/wall`);
    assert.equal(status, 403);
    assert.match(text, /this race has no host/);
  }
});

Deno.test("every mode and lesson has boards on the wall, which share no id and hold no seed", async () => {
  await using site = await openSite();
  const editions = [...site.catalog.current.filter(canBeRaced), ...site.catalog.lessons];
  assert.ok(editions.length > 25);
  for (const { lesson, rules: { game, mode } } of editions) {
    const { host, runs, wall } = await startClass(site, 2, game, mode);
    const reply = await host.get(wall);
    assert.equal(boardsIn(reply), 2, mode);
    const ids = [...reply.text.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
    assert.equal(new Set(ids).size, ids.length, mode);
    if (!lesson) assert.ok(!reply.text.includes((await site.record(runs[0])).run.seed), mode);
  }
});

Deno.test("a screen holds 30 boards in the order of joining, and a removed pupil leaves it", async () => {
  await using site = await openSite();
  const { host, pupils, runs, race, wall } = await startClass(site, 31);
  await rob(pupils[5], runs[5], 60_000);
  assert.deepEqual(namesIn(await host.get(wall)), times(30, (at) => `Pupil ${at + 1}`));
  await pupils[30].post("/me", { name: "<b>Zed" });
  assert.deepEqual(namesIn(await host.get(`${wall}?page=2`)), ["&lt;b&gt;Zed"]);

  await host.post(`/races/${race}/remove`, { run: runs[0] });
  const names = namesIn(await host.get(`${wall}?page=2`));
  assert.deepEqual([names.length, names[0]], [30, "Pupil 2"]);
  for (const query of ["page=0", "page=two", "opened=-1"]) {
    const { status, text } = await host.get(`${wall}?${query}`);
    assert.equal(status, 400);
    assert.match(text, /must be a whole number/);
  }
});

Deno.test("a refresh reads only the runs in play, and an idle wall slows down and then pauses", async () => {
  using kv = await Deno.openKv(":memory:");
  const counted = faultyKv(kv);
  await using site = await openSite({ kv: counted.kv });
  const { host, pupils, runs, race, wall } = await startClass(site, 30);
  const url = `${wall}?opened=${site.now}`;
  /** The keys that a refresh reads when nothing has changed, and the seconds until the next. */
  async function refresh() {
    await host.get(url, HTMX);
    counted.entriesRead = 0;
    const seconds = secondsIn(await host.get(url, HTMX));
    return [counted.entriesRead, seconds];
  }

  assert.deepEqual(await refresh(), [31, 3]);
  site.now += MINUTE;
  assert.deepEqual(await refresh(), [31, 15]);
  for (let at = 0; at < 25; at++) await pupils[at].move(runs[at], "quit");
  assert.deepEqual(await refresh(), [6, 2]);
  await host.post(`/races/${race}/close`);
  assert.deepEqual(await refresh(), [1, 2]);
  site.now += 60 * MINUTE;
  assert.deepEqual(await refresh(), [1, Infinity]);
  assert.equal(secondsIn(await host.get(wall)), 2);
});

Deno.test("the wall shows a move that another process took", async () => {
  await using site = await openSite();
  await using other = await openSite({ kv: site.db.kv });
  const { host, pupils: [pupil], runs: [id], wall } = await startClass(site, 1);
  const boardOf = ({ text }) => text.split('class="small-board')[1];
  const before = boardOf(await host.get(wall, HTMX));
  [pupil.site, other.now] = [other, site.now];
  await pupil.move(id, robMoves((await pupil.look(id)).view)[0]);
  assert.notEqual(boardOf(await host.get(wall, HTMX)), before);
});
