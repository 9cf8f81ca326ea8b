import assert from "node:assert/strict";
import { removeScore } from "../../../app/runs/removal.ts";
import { DAY } from "../../../engine/calendar.ts";
import { MAX_RACERS, RACE_DAYS } from "../../../engine/contest.ts";
import { prune } from "../../../ops/prune.ts";
import { verify } from "../../../ops/verify.ts";
import { decodeRecord } from "../../../store/records/mod.ts";
import { COMMIT_FAULTS, faultyKv } from "../../support/data/faulty_kv.ts";
import { EVERY_MODE, see, times } from "../../support/games/runs.ts";
import { blunder, rob } from "../../support/scoring.ts";
import { allEntries, openSite, wordsOf } from "../../support/site.ts";
import { eventsOf } from "../../support/stream.ts";
import { openTestKv } from "../../support/data/test_kv.ts";

const quiet = () => {};
const words = async (person, path) => wordsOf((await person.get(path)).text);
const raceOf = async (site, id) => (await site.bot().get(`/api/races/${id}`)).json;
const namesIn = async (site, id) => (await raceOf(site, id)).entries.map(({ name }) => name);

/** A vault race that Ada has made, and people with these names. */
async function meet(site, ...names) {
  const people = [];
  for (const name of ["Ada", ...names]) people.push(await site.named(name));
  return [await people[0].makeRace("dungeon", "vault"), ...people];
}

async function rematch(person, race) {
  const reply = await person.post(`/races/${race}/rematch`);
  assert.equal(reply.status, 303, reply.text);
  return reply.headers.get("location").split("/").at(-1);
}

async function assertBarred(client, race, status, why) {
  const reply =
    await (client.post ? client.post("/runs", { race }) : client.request("/api/runs", { race }));
  assert.equal(reply.status, status);
  assert.match(wordsOf(reply.text), why);
}

Deno.test("any mode but the daily and sets of puzzles can be raced, on a fresh seed and off every board", async () => {
  await using site = await openSite();
  const seeds = new Set();
  const isRaced = (mode) => mode !== "daily" && mode !== "puzzles";
  for (const [game, mode] of EVERY_MODE) {
    const [maker, rival] = [site.person(), site.bot()];
    if (!isRaced(mode)) {
      assert.equal((await maker.post("/races", { game, mode })).status, 400);
      continue;
    }
    const race = await maker.makeRace(game, mode);
    const ids = [await maker.enter(race), await rival.enter(race)];
    const [first, second] = (await Promise.all(ids.map(site.record))).map(({ run }) => run);
    assert.deepEqual([first, first.mode], [second, mode]);
    seeds.add(first.seed);
    assert.doesNotMatch(await words(maker, `/runs/${ids[0]}`), /Practice/);
    await rival.playOut(ids[1], ({ turn }) => turn > 3);
    await rival.move(ids[1], "quit");
    const { ranked, race: own, seed } = await rival.look(ids[1]);
    assert.deepEqual([ranked, own, seed], [false, race, undefined]);
    assert.deepEqual((await raceOf(site, race)).entries.map(({ run }) => run), ids.toReversed());
  }
  assert.equal(seeds.size, EVERY_MODE.filter(([, mode]) => isRaced(mode)).length);
  assert.deepEqual(
    (await allEntries(site.db.kv)).filter(([[kind]]) => /rank|live|streak/.test(kind)),
    [],
  );
});

Deno.test("wins come first by time, then losses by score, then the unfinished by how far they are", async () => {
  await using site = await openSite();
  const [race, ada, bo, cy, di, ed] = await meet(site, "Bo", "Cy", "Di", "Ed");
  const bot = site.bot();
  await ada.enter(race);
  const going = await bo.enter(race);
  await bo.playOut(going, ({ view }) => view.chests > 0);
  const { chests } = (await bo.look(going)).view;
  await cy.move(await cy.enter(race), "quit");
  const slow = await rob(di, await di.enter(race), 90_000);
  await rob(ed, await ed.enter(race), 80_000);
  await rob(bot, await bot.enter(race, { name: "Robot" }), 85_000);

  const { entries, ...terms } = await raceOf(site, race);
  assert.deepEqual(
    entries.map(({ name, bot, stage, ended, score, ms }) => [name, bot, stage, ended, score, ms]),
    [
      ["Ed", false, 4, true, 400, 80_000],
      ["Robot", true, 4, true, 400, 85_000],
      ["Di", false, 4, true, 400, 90_000],
      ["Cy", false, 0, true, 0, 0],
      ["Bo", false, chests, false, null, null],
      ["Ada", false, 0, false, null, null],
    ],
  );
  assert.deepEqual([terms.game, terms.mode, terms.closesAt - RACE_DAYS * DAY], [
    "dungeon",
    "vault",
    Date.parse("2026-12-25T12:00Z"),
  ]);
  assert.match(await words(di, `/runs/${slow}`), /You are 3rd of 6 in the race/);
  assert.match(
    await words(ada, `/runs/${entries[5].run}`),
    new RegExp(`To beat: 1:20.0 .* Bo ${chests} chests? You 0 chests`),
  );
  assert.deepEqual((await verify(site.db, site.catalog, quiet)).faults, []);
});

Deno.test("a race's link unfurls as an invitation, and its page takes a name with the first press", async () => {
  await using site = await openSite();
  const [race, ada] = await meet(site);
  await rob(ada, await ada.enter(race), 61_000);
  const friend = site.person();
  const { text, headers } = await friend.get(`/races/${race}`);
  assert.match(
    text,
    /og:title" content="Ada invites you to a race: .*og:description" content="[^"]*To beat: 1:01.0/,
  );
  assert.ok(text.includes(`>http://localhost/races/${race}<`) && /class="qr".*/.test(text));
  assert.equal(headers.get("set-cookie"), null);
  await friend.enter(race, { name: " Bo " });
  await site.person().enter(race, { name: " " });
  assert.ok((await namesIn(site, race)).includes("Bo"));
  assert.ok((await ada.get("/me")).text.includes(`href="/races/${race}"`));
});

Deno.test("entering again resumes, and is otherwise refused with the reason", async () => {
  await using site = await openSite();
  const ada = site.person();
  const race = await ada.makeRace("amulet", "classic", { bots: "" });
  const ids = await Promise.all(times(5, () => ada.enter(race)));
  assert.deepEqual([new Set(ids).size, (await namesIn(site, race)).length], [1, 1]);
  await assertBarred(site.bot(), race, 403, /not allowed bots/);
  await assertBarred(ada, "0".repeat(16), 404, /no such race/);
  await assertBarred(ada, "daily 2026-12-25", 404, /no such race/);
  assert.equal((await ada.post("/runs", { race, seed: "x" })).status, 400);
  await ada.move(ids[0], "quit");
  await assertBarred(ada, race, 409, /has ended/);

  const crowd = times(MAX_RACERS + 9, () => site.person().post("/runs", { race }));
  const refused = (await Promise.all(crowd)).filter(({ status }) => status !== 303);
  assert.deepEqual(
    refused.map(({ status, text }) => [status, /is full/.test(text)]),
    times(10, () => [409, true]),
  );
  site.now += RACE_DAYS * DAY;
  await assertBarred(site.person(), race, 409, /has closed/);
});

Deno.test("making and entering a race happen once, whatever happens to the commit", async () => {
  await using kv = await openTestKv();
  const faulty = faultyKv(kv);
  await using site = await openSite({ kv: faulty.kv });
  const ada = await site.named("Ada");
  const landed = COMMIT_FAULTS["reports a conflict for a write that landed"];
  faulty.nextCommit = landed;
  const race = await ada.makeRace("amulet");
  faulty.nextCommit = landed;
  await ada.move(await ada.enter(race), "quit");
  faulty.nextCommit = landed;
  await rematch(ada, race);
  const kinds = (await allEntries(kv)).map(([[kind]]) => kind);
  assert.deepEqual(kinds.filter((kind) => /contest|seat|run/.test(kind)), [
    "contest",
    "contest",
    "run",
    "seat",
  ]);
});

Deno.test("a racer's move is one trip, and checks nothing but their own run", async () => {
  await using kv = await openTestKv();
  const counted = faultyKv(kv);
  await using site = await openSite({ kv: counted.kv });
  const [race, ...people] = await meet(site, "Bo", "Cy");
  const ids = await Promise.all(people.map((person) => person.enter(race)));
  counted.commits.length = 0;
  const runs = await Promise.all(people.map((person, at) => person.playOut(ids[at])));
  const batches = counted.commits.map((sets) =>
    sets.filter(([[kind]]) => kind === "run").map((set) => decodeRecord(...set).value)
  ).flat();
  assert.equal(new Set(batches.map(({ id, run }) => `${id} ${run.turn}`)).size, batches.length);
  const seatWrites = counted.commits.flat().filter(([[kind]]) => kind === "seat");
  assert.ok(runs.every(({ outcome }) => outcome.won) && seatWrites.length <= 3 * 4);
});

Deno.test("only those who have played to the end may watch the others", async () => {
  await using site = await openSite();
  const [race, ada, bo, cy, di] = await meet(site, "Bo", "Cy", "Di");
  const open = await ada.enter(race);
  await bo.move(await bo.enter(race), "quit");
  const lost = await blunder(cy, await cy.enter(race));
  const won = await rob(di, await di.enter(race), 60_000);
  const paths = [`/runs/${open}`, `/runs/${lost}/replay`, `/runs/${won}/analysis`];
  for (
    const [person, statuses] of [[bo, [403, 403, 403]], [ada, [200, 403, 403]], [cy, [
      200,
      200,
      200,
    ]], [site.person(), [403, 403, 403]]]
  ) {
    const replies = await Promise.all(paths.map((path) => person.get(path)));
    assert.deepEqual(replies.map(({ status }) => status), statuses);
    for (
      const [, link] of (await person.get(`/races/${race}`)).text.matchAll(/href="(\/runs[^"]+)"/g)
    ) {
      assert.equal((await person.get(link)).status, 200, link);
    }
  }
  assert.match(await words(di, `/races/${race}`), /lost Replay .*Ada 0 .* Watch/);
  assert.match((await ada.move(open, "hint anyway")).text, /off in a daily or a race/);
  assert.match(await words(ada, "/watch"), /Nobody is playing/);
});

Deno.test("until a race closes, no route gives anyone its seed or a hidden tile, or a board to an outsider", async () => {
  await using site = await openSite();
  const [race, ada, bo, cy] = await meet(site, "Bo", "Cy");
  const [bot, outsider] = [site.bot(), site.person()];
  await outsider.start("amulet");
  const ids = [
    await blunder(bo, await bo.enter(race)),
    await cy.enter(race),
    await blunder(bot, await bot.enter(race)),
  ];
  const { run } = await site.record(ids[0]);
  const [truth, seen] = [see(run, true).rows, see(run).rows];
  const secrets = truth.filter((row, y) => row !== seen[y]);
  assert.ok(secrets.length > 0);

  async function* walk() {
    for (
      const { method, path } of site.routes.filter(({ path }) =>
        !/\*|delete|close|remove|assets/.test(path)
      )
    ) {
      for (const id of !path.includes(":id") ? [""] : path.includes("races") ? [race] : ids) {
        for (const asker of [ada, bo, cy, bot, outsider]) {
          for (
            const [query, extra] of [["turn=1&look", {}], ["rivals", {
              "hx-request": "true",
              accept: "text/plain",
            }]]
          ) {
            const url = `${path.replace(":id", id).replace(":board", "vault")}?${query}`;
            const headers = {
              ...extra,
              cookie: asker.cookie ?? "",
              authorization: `Bearer ${asker.token}`,
            };
            const body = path.startsWith("/api")
              ? '{"turn":0,"moves":["hint"]}'
              : "turn=0&moves=hint";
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
            const glyphs = text.replace(/<[^>]*>|\s/g, "");
            const spills = text.includes(run.seed) || secrets.some((row) => glyphs.includes(row));
            const hasBoard = /data-width="9"|"rows":\["/.test(text) ||
              glyphs.includes(seen[0] + seen[1]);
            yield { label: `${method} ${url}`, spills, hasBoard, asker };
          }
        }
      }
    }
  }

  const sealed = await Array.fromAsync(walk());
  assert.ok(sealed.length > 400 && sealed.some(({ hasBoard, asker }) => hasBoard && asker === bo));
  for (const { label, spills, hasBoard, asker } of sealed) {
    assert.ok(!spills, label);
    assert.ok(!hasBoard || ![ada, outsider].includes(asker), label);
  }
  await ada.post(`/races/${race}/close`);
  const opened = (await Array.fromAsync(walk())).filter(({ spills }) => spills);
  for (const route of ["/replay", "/events", "/me/data", "/api/runs/"]) {
    assert.ok(
      opened.some(({ label }) => label.includes(route)),
      `${route} opens, so the walk can see a leak`,
    );
  }
});

Deno.test("at the close, by the clock or by its maker, an unfinished run becomes practice where it stood", async () => {
  for (const byMaker of [true, false]) {
    await using site = await openSite();
    const [race, ada, bo] = await meet(site, "Bo");
    const [done, open] = [await rob(ada, await ada.enter(race), 60_000), await bo.enter(race)];
    assert.equal((await bo.post(`/races/${race}/close`)).status, 403);
    if (byMaker) assert.equal((await ada.post(`/races/${race}/close`)).status, 303);
    else site.now += RACE_DAYS * DAY;
    const before = await raceOf(site, race);
    assert.match(await words(bo, `/runs/${open}`), /Practice/);
    await rob(bo, open, 30_000);
    assert.deepEqual([await raceOf(site, race), before.closed, before.entries[1].ended], [
      before,
      true,
      false,
    ]);
    assert.match(await words(site.person(), `/runs/${done}`), /Play this seed/);
    assert.deepEqual((await verify(site.db, site.catalog, quiet)).faults, []);
  }
});

Deno.test("wherever a close is cut off, no seed is public while a run can still count", async () => {
  for (let cut = 0, status = 503; status === 503; cut++) {
    await using kv = await openTestKv();
    const faulty = faultyKv(kv);
    await using site = await openSite({ kv: faulty.kv });
    const [race, ada, bo, cy] = await meet(site, "Bo", "Cy");
    const ids = [await ada.enter(race), await bo.enter(race), await cy.enter(race)];
    await ada.move(ids[0], "quit");
    let left = cut;
    faulty.nextCommit = function spoil(commit) {
      if (left-- === 0) return COMMIT_FAULTS["fails before the commit"]();
      faulty.nextCommit = spoil;
      return commit();
    };
    ({ status } = await ada.post(`/races/${race}/close`));
    assert.ok(status === 503 || cut >= 3, "A close commits the race, and then its runs twice.");
    faulty.nextCommit = undefined;
    const scenes = await Promise.all(ids.map(site.scene));
    assert.ok(scenes[0].seed === null || !scenes.slice(1).some(({ racing }) => racing));
    await ada.post(`/races/${race}/close`);
    assert.notEqual((await site.scene(ids[0])).seed, null);
  }
});

Deno.test("its maker, or the operator, removes an entry for good", async () => {
  await using site = await openSite();
  const [race, ada, bo, cy] = await meet(site, "Bo", "Cy");
  const [going, done] = [await bo.enter(race), await rob(cy, await cy.enter(race), 60_000)];
  const remove = (person, run) => person.post(`/races/${race}/remove`, { run });
  assert.equal((await remove(bo, done)).status, 403);
  assert.equal((await remove(ada, await ada.start("amulet"))).status, 404);
  for (const _ of [1, 2]) assert.equal((await remove(ada, going)).status, 303);
  await rob(bo, going, 30_000);
  assert.deepEqual(await namesIn(site, race), ["Cy"]);
  await assertBarred(bo, race, 409, /was removed/);
  assert.equal((await bo.get(`/runs/${done}`)).status, 403);
  assert.match(await words(bo, `/races/${race}`), /Your entry was removed/);
  await removeScore(site, done);
  assert.deepEqual(await namesIn(site, race), []);
});

Deno.test("a rematch is one race for everyone, with the same maker and a tally that follows late results", async () => {
  await using site = await openSite();
  const [first, ada, bo, cy] = await meet(site, "Bo", "Cy");
  const late = await cy.enter(first);
  for (const person of [ada, cy]) {
    assert.equal((await person.post(`/races/${first}/rematch`)).status, 403);
  }
  await rob(ada, await ada.enter(first), 90_000);
  await rob(bo, await bo.enter(first), 80_000);
  const [second, same] = await Promise.all([bo, ada].map((person) => rematch(person, first)));
  assert.deepEqual([same, await rematch(cy, first), (await raceOf(site, first)).next], [
    second,
    second,
    second,
  ]);
  // Whichever press landed first is the one that invites.
  assert.match(await words(cy, `/races/${second}`), /(Ada|Bo) invites you.*So far: Bo 1 win \./);
  const id = await ada.enter(second);
  assert.notEqual((await site.record(id)).run.seed, (await site.record(late)).run.seed);

  await rob(cy, late, 70_000);
  await rob(ada, id, 60_000);
  await rob(cy, await cy.enter(second), 50_000);
  const third = await rematch(cy, second);
  for (const race of [second, third]) {
    assert.match(await words(bo, `/races/${race}`), /So far: Cy 2 wins \./);
  }
  await cy.post("/me/delete", { confirm: "delete" });
  assert.match(await words(bo, `/races/${third}`), /So far: Bo 1 win , Ada 1 win \./);
  assert.equal((await ada.post(`/races/${third}/close`)).status, 303);
});

Deno.test("a race outlives its maker, and keeps nothing of them", async () => {
  await using site = await openSite();
  const [race, ada, bo] = await meet(site, "Bo");
  const { owner } = await site.record(await rob(ada, await ada.enter(race), 60_000));
  assert.deepEqual((await ada.get("/me/data")).json.races, [race]);
  await ada.post("/me/delete", { confirm: "delete" });
  await bo.move(await bo.enter(race), "quit");
  assert.match(
    (await bo.get(`/races/${await rematch(bo, race)}`)).text,
    /Bo invites you to a rematch/,
  );
  assert.deepEqual(await namesIn(site, race), ["Bo"]);
  assert.ok(!JSON.stringify(await allEntries(site.db.kv)).includes(owner));
  assert.equal((await site.person().post(`/races/${race}/close`)).status, 403);
});

Deno.test("the standings and the rivals' line arrive on connect and at each change, from any instance", async () => {
  await using site = await openSite();
  await using other = await openSite({ kv: site.db.kv });
  const [race, ada, bo] = await meet(site, "Bo");
  await ada.enter(race);
  const open = async (query, { cookie = "" }) =>
    eventsOf(await other.fetch(`/races/${race}/events${query}`, { headers: { cookie } }));
  const [standings, rivals] = [await open("", {}), await open("?rivals", ada)];
  async function until(stream, pattern) {
    for (let event; (event = await stream.next());) if (pattern.test(wordsOf(event.data))) return;
    assert.fail(`The stream ended before ${pattern}.`);
  }
  await until(rivals, /You are the first/);
  await until(standings, /Ada/);
  assert.equal(other.streams.size, 1);
  const id = await bo.enter(race);
  await until(rivals, /Bo 0/);
  await rob(bo, id, 61_000);
  await until(rivals, /To beat: 1:01.0/);
  await until(standings, /1 Bo 1:01.0/);
  other.now = site.now;
  await ada.post(`/races/${race}/close`);
  await until(rivals, /has closed/);
  await until(standings, /unfinished/);
  assert.equal((await standings.next()).event, "end");
  await Promise.all([standings.close(), rivals.close()]);
});

Deno.test("the CSV opens in a spreadsheet with every name as text", async () => {
  await using site = await openSite();
  const [race, ada, ...others] = await meet(site, "=1+1", 'Zoë "Z", Jr', "-2;3");
  const id = await rob(ada, await ada.enter(race), 61_500);
  for (const person of others) site.now += 1, await person.move(await person.enter(race), "quit");
  const response = await site.fetch(`/races/${race}/results.csv`);
  assert.match(response.headers.get("content-type"), /^text\/csv/);
  const lines = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.bytes()).split(
    "\r\n",
  );
  assert.deepEqual(lines.slice(0, 2), [
    "\uFEFFplace,name,bot,result,stage,score,ms,seconds,run,mistakes",
    `1,Ada,false,won,4,400,61500,61.5,http://localhost/runs/${id},0`,
  ]);
  assert.deepEqual(lines.slice(2).map((line) => line.split(",false,")[0]), [
    "2,'=1+1",
    '3,"Zoë ""Z"", Jr"',
    `4,"'-2;'3"`,
    "",
  ]);
});

Deno.test("making races is rate limited, and prune takes a race and its runs only long after it closed", async () => {
  await using site = await openSite({ rateLimit: 2 });
  const bot = site.bot();
  const [old, recent] = [await bot.makeRace("amulet"), await bot.makeRace("amulet")];
  assert.equal((await bot.request("/api/races", { game: "amulet" })).status, 429);
  await bot.move(await bot.enter(old), "quit");
  await bot.enter(recent);
  const closed = await site.fetch(`/api/races/${old}/close`, {
    method: "POST",
    headers: { authorization: `Bearer ${bot.token}` },
  });
  assert.equal((await closed.json()).closed, true);
  const pruned = (days) =>
    prune(site.db, site.catalog, { now: site.now + days * DAY, days: 3, dryRun: false }, quiet);
  assert.deepEqual([await pruned(2), await pruned(4)], [{ runs: 0, races: 0, players: 0 }, {
    runs: 1,
    races: 1,
    players: 0,
  }]);
  assert.ok(!JSON.stringify(await allEntries(site.db.kv)).includes(old));
  assert.equal((await namesIn(site, recent)).length, 1);
});

Deno.test("verify replays a race's runs, and holds its standings to them", async () => {
  await using site = await openSite();
  const [race, ada, bo] = await meet(site, "Bo");
  const [first, second] = [await rob(ada, await ada.enter(race), 60_000), await bo.enter(race)];
  const record = await site.record(first);
  await site.db.kv.set(["run", first], { ...record, startedAt: record.startedAt - 1 });
  await site.rig(second, ({ state }) => ({ state: { ...state, hp: 9 } }));
  assert.deepEqual((await verify(site.db, site.catalog, quiet)).faults, [
    `Run ${second}: its moves lead to another state. To mend it, run "remove score ${second}".`,
    `Run ${first}, in race ${race}: its standing is not the run's. To mend it, run "verify --repair".`,
  ]);
});
