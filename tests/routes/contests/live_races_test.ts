/** Live races through forms and the API: the lobby, the code, the start, rounds, and who may see a board. */
import assert from "node:assert/strict";
import { DAY, MINUTE } from "../../../engine/calendar.ts";
import { COUNTDOWN_MS, MAX_RACERS } from "../../../engine/contest.ts";
import { times } from "../../support/games/runs.ts";
import { blunder, rob } from "../../support/scoring.ts";
import { openSite, wordsOf } from "../../support/site.ts";
import { eventsOf } from "../../support/stream.ts";

const words = async (person, path) => wordsOf((await person.get(path)).text);
const placeOf = ({ headers }) => headers.get("location");
const read = async (site, race) => (await site.bot().get(`/api/races/${race}`)).json;

/** A hosted race with these people in its lobby. */
async function lobbyOf(site, names, mode = "vault") {
  const host = await site.named("Teacher");
  const race = await host.makeRace("dungeon", mode, { live: "true", host: 1 });
  const people = names.map(site.person);
  for (const [at, name] of names.entries()) await people[at].post(`/races/${race}/join`, { name });
  return [race, host, ...people];
}

async function start(host, race) {
  assert.equal((await host.post(`/races/${race}/start`)).status, 303);
  host.site.now += COUNTDOWN_MS;
}

async function nextRound(host, race, fields) {
  return placeOf(await host.post(`/races/${race}/rematch`, fields)).slice("/races/".length);
}

Deno.test("nobody gets a board until the maker has started the race and three seconds have passed", async () => {
  await using site = await openSite();
  const [race, host, ada] = await lobbyOf(site, ["Ada"]);
  async function assertTooEarly() {
    const { status, text } = await ada.post("/runs", { race });
    assert.deepEqual([status, /has not started/.test(text)], [409, true]);
    assert.equal(placeOf(await ada.post(`/races/${race}/join`)), `/races/${race}`);
  }
  await assertTooEarly();
  assert.equal((await ada.post(`/races/${race}/start`)).status, 403);
  const startsAt = site.now + 3_000;
  for (const wait of [0, 2_999]) {
    site.now += wait;
    await host.post(`/races/${race}/start`);
    await assertTooEarly();
  }
  const { live, lobby, entries, ...rest } = await read(site, race);
  assert.deepEqual([live, lobby, entries, rest.startsAt], [true, ["Ada"], [], startsAt]);
  site.now += 1;
  assert.equal(placeOf(await ada.post(`/races/${race}/join`)), `/runs/${await ada.enter(race)}`);
});

Deno.test("a racer's clock runs from their board, or from five seconds after the start", async () => {
  await using site = await openSite();
  const [race, host, ada] = await lobbyOf(site, ["Ada"]);
  await start(host, race);
  site.now += 2_000;
  const prompt = await ada.enter(race);
  site.now += 28_000;
  const latecomer = site.person();
  const late = await latecomer.enter(race);
  await rob(ada, prompt, 10_000);
  await rob(latecomer, late, 10_000);
  assert.deepEqual((await read(site, race)).entries.map(({ ms }) => ms), [38_000, 45_000]);
  await host.post(`/races/${race}/close`);
  assert.equal((await site.bot().get(`/api/runs/${prompt}/replay`)).json.times[0], 28_000);
});

Deno.test("a code is read as people type it, and leads to the latest round for a day after that was made", async () => {
  await using site = await openSite();
  const [first, host] = await lobbyOf(site, []);
  const { code } = await read(site, first);
  assert.match(code, /^[B-DF-HJ-NP-TV-Z]{5}$/);
  const follow = (code) => site.person().get(`/join?${new URLSearchParams({ code })}`);
  const wide = String.fromCharCode(...[...code].map((letter) => letter.charCodeAt(0) + 0xfee0));
  const spaced = [" ", "-", "\u00a0", "\u200b"].map((gap) => [...code].join(gap));
  for (const typed of [code.toLowerCase(), ` ${code}.\n`, wide, ...spaced]) {
    assert.equal(placeOf(await follow(typed)), `/races/${first}`, typed);
  }
  site.now += DAY - 1;
  const second = await nextRound(host, first);
  site.now += DAY - 1;
  assert.equal(placeOf(await follow(code)), `/races/${second}`);
  site.now += 1;
  const { status, text } = await follow(code);
  assert.deepEqual([status, text.includes(`value="${code}"`)], [404, true]);
  assert.doesNotMatch(await words(host, `/races/${second}`), new RegExp(code));
  assert.match((await follow("<b>hello")).text, /value="&lt;b&gt;hello".*five letters/);
});

Deno.test("after 120 wrong codes an address must wait to use any, and right ones never count", async () => {
  await using site = await openSite({ rateLimit: 600 });
  const { code } = await read(site, (await lobbyOf(site, []))[0]);
  const wrong = code === "BBBBB" ? "CCCCC" : "BBBBB";
  const statuses = async (count, code) =>
    (await Promise.all(times(count, () => site.person().get(`/join?code=${code}`))))
      .map(({ status }) => status);
  assert.deepEqual(new Set(await statuses(119, wrong)), new Set([404]));
  assert.deepEqual(new Set(await statuses(200, code)), new Set([303]));
  assert.deepEqual((await statuses(3, wrong)).sort(), [404, 429, 429]);
  assert.deepEqual(await statuses(1, code), [429]);
  site.now += 10 * MINUTE;
  assert.deepEqual(await statuses(1, code), [303]);
});

Deno.test("joining takes one of 200 places, once, and equal names are numbered", async () => {
  await using site = await openSite();
  const [race, , sam, other] = await lobbyOf(site, ["Sam", "Sam"]);
  await sam.post(`/races/${race}/join`);
  assert.deepEqual((await read(site, race)).lobby, ["Sam", "Sam (2)"]);
  assert.match(await words(other, `/races/${race}`), /You are in, as Sam \(2\)/);
  const joins = await Promise.all(
    times(MAX_RACERS, () => site.person().post(`/races/${race}/join`)),
  );
  assert.equal(joins.filter(({ status }) => status === 409).length, 2);
  assert.equal(new Set((await read(site, race)).lobby).size, MAX_RACERS);
  assert.match(await words(site.person(), `/races/${race}`), /This race is full/);
});

Deno.test("a browser with no script is not told that the page keeps itself up to date", async () => {
  await using site = await openSite();
  const [race, , ada] = await lobbyOf(site, ["Ada"]);
  const text = await words(ada, `/races/${race}`);
  assert.match(text, /Stop reloading this page/);
  assert.doesNotMatch(text, /up to date/);
});

Deno.test("a host can enter no round of their race, and sees every run", async () => {
  await using site = await openSite();
  let [race, host, ada] = await lobbyOf(site, ["Ada"]);
  for (const _ of [1, 2]) {
    assert.equal((await host.post(`/races/${race}/join`)).status, 403);
    assert.equal((await host.post(`/races/${race}/join`, { start: 1 })).status, 403);
    await start(host, race);
    assert.equal((await host.post("/runs", { race })).status, 403);
    assert.equal((await host.post(`/races/${race}/join`)).status, 403);
    const run = await ada.enter(race);
    assert.equal((await host.get(`/runs/${run}`)).status, 200);
    assert.match(await words(host, `/races/${race}`), /Ada 0 chests Watch/);
    race = await nextRound(host, race);
  }
});

Deno.test("no page, stream, picture, CSV or API field gives a board to anyone who may not see it", async () => {
  await using site = await openSite();
  const [race, host, ada, bo, cy, di] = await lobbyOf(site, ["Ada", "Bo", "Cy", "Di"]);
  await start(host, race);
  const [won, gaveUp] = [await rob(ada, await ada.enter(race), 60_000), await bo.enter(race)];
  await bo.move(gaveUp, "quit");
  await host.post(`/races/${race}/remove`, { run: await rob(di, await di.enter(race), 70_000) });
  const { seed } = (await site.record(won)).run;
  const paths = site.routes.filter(({ method, path }) =>
    method === "GET" && /(races|runs)\/:/.test(path)
  )
    .map(({ path }) => path.replace(/:id|\{id\}/, path.includes("races") ? race : won));
  assert.ok(paths.length >= 14);
  const picture = async ({ cookie }, run) =>
    (await site.fetch(`/runs/${run}/preview.png`, { headers: { cookie } })).bytes();

  for (const viewer of [site.person(), bo, cy, di]) {
    for (
      const path of paths.flatMap((path) => ["", "?rivals", "?verdict"].map((end) => path + end))
    ) {
      const reply = await site.fetch(path, { headers: { cookie: viewer.cookie ?? "" } });
      const events = reply.headers.get("content-type")?.includes("event-stream") && eventsOf(reply);
      const text = events ? (await events.next()).data : await reply.text();
      if (events) await events.close();
      assert.ok(!text.includes(seed) && !/class="[^"]*\bboard\b|"rows"/.test(text), path);
    }
  }
  assert.match((await host.get(`/runs/${won}`)).text, /class="[^"]*\bboard\b/);
  assert.deepEqual(await picture(host, won), await picture(cy, won));
});

Deno.test("only the maker calls the next round, once, in any mode or a lesson, and that closes the last", async () => {
  await using site = await openSite();
  const [first, host, ada, bo] = await lobbyOf(site, ["Ada", "Bo"]);
  await start(host, first);
  await rob(ada, await ada.enter(first), 60_000);
  const unfinished = await bo.enter(first);
  assert.equal((await ada.post(`/races/${first}/rematch`)).status, 403);
  assert.equal(
    (await host.post(`/races/${first}/rematch`, { pick: "dungeon puzzles" })).status,
    400,
  );
  assert.equal((await read(site, first)).closed, false);
  const [lesson, again] = await Promise.all(
    times(2, () => nextRound(host, first, { pick: "dungeon lesson-flag" })),
  );
  assert.deepEqual([again, (await read(site, first)).closed], [lesson, true]);
  const moved = await bo.post(`/runs/${unfinished}/moves`, { turn: 0, moves: "quit" });
  assert.equal(placeOf(await bo.get(placeOf(moved))), `/races/${lesson}`);

  await start(host, lesson);
  const [slow, quick] = [await ada.enter(lesson), await bo.enter(lesson)];
  await bo.move(quick, "flag 2 2");
  site.now += 1_500;
  await ada.move(slow, "flag 2 2");
  assert.match(await words(ada, `/runs/${slow}`), /Well done.*Bo won by 1\.5 s/);
  const third = await nextRound(host, lesson, { game: "amulet", mode: "delve" });
  assert.match(await words(ada, `/races/${third}`), /Round 3.*You are in.*So far: Ada 1 win \./);
  assert.equal(placeOf(await ada.get(`/races/${first}?follow`)), `/races/${third}`);
  assert.equal(
    (await site.person().post("/races", { game: "dungeon", mode: "lesson-flag" })).status,
    400,
  );
});

Deno.test("a player who is removed from the lobby is told, and is barred from every round", async () => {
  await using site = await openSite();
  const [first, host, , bo] = await lobbyOf(site, ["Ada", "Bo"]);
  const page = eventsOf(
    await site.fetch(`/races/${first}/events`, { headers: { cookie: bo.cookie } }),
  );
  await page.next();
  const [, link] = /href="([^"]+)" aria-label="Remove Bo"/.exec(
    (await host.get(`/races/${first}`)).text,
  );
  assert.match(await words(host, link), /Remove Bo \?/);
  const member = new URL(link, "http://site").searchParams.get("member");
  assert.equal((await bo.post(`/races/${first}/remove`, { member })).status, 403);
  await host.post(`/races/${first}/remove`, { member });
  assert.match((await page.next()).data, /You were removed/);
  await page.close();
  const second = await nextRound(host, first);
  assert.equal((await bo.post(`/races/${second}/join`)).status, 403);
  await start(host, second);
  assert.equal((await bo.post("/runs", { race: second })).status, 403);
  assert.match(await words(bo, `/races/${second}`), /You were removed/);
  assert.deepEqual((await read(site, second)).lobby, ["Ada"]);
});

Deno.test("with no script a member's lobby reloads by itself, and a form that is being filled in does not", async () => {
  await using site = await openSite();
  const [race, host, ada] = await lobbyOf(site, ["Ada"]);
  const refreshOf = async (person, query = "") =>
    /http-equiv="refresh" content="(\d+)/.exec((await person.get(`/races/${race}${query}`)).text)
      ?.[1];
  assert.deepEqual(
    [await refreshOf(ada), await refreshOf(site.person()), await refreshOf(ada, "?still")],
    ["2", undefined, undefined],
  );
  await host.post(`/races/${race}/start`);
  site.now += 2_100;
  assert.equal(await refreshOf(ada), "1");
});

Deno.test("a program makes, joins, starts and rematches a live race, with no body where none is needed", async () => {
  await using site = await openSite();
  const [maker, guest] = [site.bot(), site.bot()];
  const race = await maker.makeRace("wumpus", "fair", { live: true });
  const post = async ({ token }, action) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    return (await site.fetch(`/api/races/${race}/${action}`, { method: "POST", headers })).json();
  };
  guest.token = (await post(guest, "join")).token;
  assert.match((await post(guest, "start")).error, /maker/);
  site.now = (await post(maker, "start")).startsAt;
  await Promise.all([maker.enter(race), guest.enter(race)]);
  const next = await post(maker, "rematch");
  assert.deepEqual([next.mode, next.startsAt, next.lobby.length], ["fair", null, 2]);
  const { live, code, startsAt, lobby } = await read(site, await maker.makeRace("amulet"));
  assert.deepEqual([live, code, startsAt, lobby], [false, null, null, []]);
});

Deno.test("an ending says who won and by how much, with both racers' times at each chest", async () => {
  await using site = await openSite();
  const [race, host, ada, bo, cy] = await lobbyOf(site, ["Ada", "Bo", "Cy"]);
  await start(host, race);
  const runs = [await ada.enter(race), await bo.enter(race), await cy.enter(race)];
  await rob(ada, runs[0], 60_000);
  await rob(bo, runs[1], 12_300);
  const losers = await words(bo, `/runs/${runs[1]}`);
  assert.match(
    losers,
    /Finished.*Ada leads by 12\.3 s \. You are 2nd of 3 in the race, with 1 still/,
  );
  assert.match(losers, /Time to You Ada 1 chest .* 4 chests 1:12\.3 1:00\.0/);
  assert.doesNotMatch(losers, /Victory|Won/);
  await blunder(cy, runs[2]);
  assert.match(await words(ada, `/runs/${runs[0]}/afterword`), /You won by 12\.3 s/);
  assert.match(await words(cy, `/runs/${runs[2]}`), /Run over.*Ada won by \d+ points/);
});

Deno.test("a raced dungeon has no last floor, so its record keeps no time for each", async () => {
  await using site = await openSite();
  const [race, host, ada] = await lobbyOf(site, ["Ada"], "classic");
  await start(host, race);
  const id = await ada.enter(race);
  const { purpose } = await site.record(id);
  await site.rig(id, ({ state }) => ({ state: { ...state, hp: 1000 } }));
  await ada.playOut(id, ({ view }) => view.floor === 3);
  assert.match(await words(host, `/races/${race}`), /Ada floor 3/);
  assert.deepEqual((await site.record(id)).purpose, purpose);
});
