/** Live races through a backup, `verify`, `prune`, `remove race` and the deletion of their people. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { beginDeletion } from "../../app/players/deletion.ts";
import { removeRace } from "../../app/races/races.ts";
import { DAY, HOUR } from "../../engine/calendar.ts";
import { RACE_DAYS } from "../../engine/contest.ts";
import { backupLines } from "../../ops/backup/writer.ts";
import { getRace } from "../../store/contests/races.ts";
import {
  fillWithClass,
  followCode,
  peopleOf,
  press,
  raceOf,
  startRound,
} from "../support/data/live_class.ts";
import { copyOf, faultsOf, pruneAt, restoreInto } from "../support/data/upkeep.ts";
import { allEntries, lastingEntries, openSite } from "../support/site.ts";

const LOBBY = ["Sam", "Sam (2)", "Kit", "Lee"];

/** A site that has taught the class. Use with `await using`. */
async function openClass() {
  const site = await openSite();
  const made = await fillWithClass(site);
  return Object.assign(site, made, peopleOf(site, made.cookies));
}

async function readPages(site, { rounds, cookies, code, lessons, vaults, climbs }) {
  const paths = [
    ...["/me", "/me/data", `/join?code=${code}`],
    ...rounds.flatMap((id) => [`/races/${id}`, `/races/${id}/results.csv`, `/api/races/${id}`]),
    ...[...lessons, ...vaults, ...climbs].map((id) => `/runs/${id}`),
  ];
  const pages = {};
  for (const [who, person] of Object.entries(peopleOf(site, cookies))) {
    for (const path of paths) {
      const { status, headers, text } = await person.get(path);
      assert.ok(status < 500, path);
      pages[`${who} ${path}`] = [status, headers.get("location"), text];
    }
  }
  return pages;
}

const namesIn = ({ entries }) => entries.map(({ name }) => name);
const listOf = (site, kind) => Array.fromAsync(site.db.kv.list({ prefix: [kind] }));
const ownerOf = async (site, run) => (await site.record(run)).owner;
const remove = async (site, id) => removeRace(site, await getRace(site.db, id), site.now);

async function kindsIn(site) {
  return [...new Set((await allEntries(site.db.kv)).map(([[kind]]) => kind))];
}

/** Asserts that `verify` finds nothing, and that a restore would rebuild just what is stored. */
async function assertSound(site) {
  assert.deepEqual([await faultsOf(site), site.logs], [[], []]);
  await using copy = await copyOf(site);
  assert.deepEqual(await lastingEntries(copy.db.kv), await lastingEntries(site.db.kv));
}

Deno.test("a restored live race has the same pages, and goes on with the same people and code", async () => {
  await using site = await openClass();
  const { rounds, code, climbs } = site;
  await assertSound(site);
  await using copy = await copyOf(site);
  assert.deepEqual(await readPages(copy, site), await readPages(site, site));
  assert.deepEqual((await raceOf(copy, rounds[2])).lobby, LOBBY);
  assert.deepEqual(namesIn(await raceOf(copy, rounds[0])), ["Sam (2)", "Sam"]);
  const seats = await Array.fromAsync(copy.db.kv.list({ prefix: ["seat", rounds[2]] }));
  assert.deepEqual(seats.find(({ value }) => value.run === climbs[0]).value.splits, [
    6000,
    12_000,
    18_000,
  ]);

  const { host, sam, mo, kit } = peopleOf(copy, site.cookies);
  for (const outsider of [mo, host]) {
    assert.equal((await outsider.post(`/races/${rounds[2]}/join`)).status, 403);
  }
  assert.equal(await sam.enter(rounds[2]), climbs[0]);
  assert.equal((await sam.playOut(climbs[0])).outcome.won, true);
  const next = await press(host, rounds[2], "rematch");
  assert.equal(await followCode(copy, code), next);
  await startRound(host, next);
  await kit.enter(next);
  await assertSound(copy);
});

Deno.test("a code that ran out and went to another race stays with that race after a restore", async () => {
  await using site = await openClass();
  site.now += DAY;
  const other = await site.person().makeRace("amulet", "classic", { live: 1 });
  // Codes are random, so this one is changed by hand.
  const { kv } = site.db;
  const { key, value: race } = await kv.get(["contest", other]);
  await kv.set(["code", site.code], (await kv.get(["code", race.live.code])).value);
  await kv.delete(["code", race.live.code]);
  await kv.set(key, { ...race, live: { ...race.live, code: site.code } });
  await assertSound(site);

  const next = await press(site.host, site.rounds[2], "rematch");
  assert.equal(await followCode(site, (await raceOf(site, next)).code), next);
  await remove(site, next);
  assert.equal(await followCode(site, site.code), other);
  await assertSound(site);
});

Deno.test("verify finds each kind of damage to a roster or a code, and its repair undoes it", async () => {
  await using site = await openClass();
  const { kv } = site.db;
  const before = await lastingEntries(kv);
  const [[first, second], [code]] = [await listOf(site, "roster"), await listOf(site, "code")];
  const barred = { ...first.value, player: await ownerOf(site, site.vaults[2]), place: 200 };
  const latest = new RegExp(`Code ${site.code}: it should lead to race ${site.rounds[2]}`);
  for (
    const [damage, words] of [
      [() => kv.delete(first.key), /missing from its roster/],
      [() => kv.set(first.key, { ...first.value, joinedAt: 1 }), /missing from its roster/],
      [() => kv.set(first.key, second.value), /a player who does not have it/],
      [() => kv.set(first.key.with(-1, 200), barred), /a player who does not have it/],
      [() => kv.delete(code.key), latest],
      [() => kv.set(code.key, { ...code.value, race: site.rounds[0] }), latest],
      [() => kv.set(code.key, { ...code.value, until: site.now }), latest],
      [() => kv.set(["code", "FCKKK"], code.value), /Code FCKKK: it should lead to no race/],
    ]
  ) {
    await damage();
    assert.match((await faultsOf(site))[0], new RegExp(`${words.source}.*verify --repair`));
    assert.deepEqual([await faultsOf(site, { repair: true }), await faultsOf(site)], [[], []]);
    assert.deepEqual(await lastingEntries(kv), before);
  }
});

Deno.test("two members with one place, as a backup can have, both keep a place after a repair", async () => {
  await using site = await openClass();
  const [first, second] = await listOf(site, "roster");
  const { player, series } = second.value;
  await site.db.kv.set(["member", player, series], { ...second.value, place: first.value.place });
  await using copy = await copyOf(site);
  assert.equal((await faultsOf(copy)).length, 1);
  assert.deepEqual([await faultsOf(copy, { repair: true }), await faultsOf(copy)], [[], []]);
  assert.deepEqual((await raceOf(copy, site.rounds[2])).lobby, LOBBY);
});

Deno.test("a code leads to a round that its backup has, though rounds were called meanwhile", async () => {
  await using site = await openClass();
  const lines = [];
  let latest = site.rounds[2];
  for await (const line of backupLines(site.db, () => {})) {
    lines.push(line);
    site.now += 1000;
    latest = await press(site.host, latest, "rematch");
  }
  await using copy = await openSite({ now: site.now });
  await restoreInto(copy, Buffer.concat(lines));
  assert.deepEqual((await raceOf(copy, await followCode(copy, site.code))).lobby, LOBBY);
});

Deno.test("prune takes a live race's rounds as they age, and its members and code with the last", async () => {
  await using site = await openClass();
  const { rounds, code } = site;
  site.now += 2 * HOUR;
  assert.deepEqual(await pruneAt(site, 0), { runs: 7, races: 2, players: 0 });
  assert.equal(await followCode(site, code), rounds[2]);
  assert.deepEqual((await raceOf(site, rounds[2])).lobby, LOBBY);
  assert.equal((await site.mo.post(`/races/${rounds[2]}/join`)).status, 403);
  await readPages(site, site);
  await assertSound(site);

  // Three pupils stay, since they completed the lesson.
  site.now += RACE_DAYS * DAY;
  const expected = { runs: 2, races: 1, players: 3 };
  assert.deepEqual([await pruneAt(site, 0, true), await pruneAt(site, 0)], [expected, expected]);
  assert.deepEqual(await kindsIn(site), ["misses", "player"]);
});

Deno.test("a round that prune must spare leads on past those that it takes", async () => {
  await using site = await openClass();
  const { rounds, host, lee } = site;
  const last = await press(host, rounds[2], "rematch");
  site.now += 2 * HOUR;
  await lee.playOut(site.vaults[3], ({ turn }) => turn > 0);
  assert.equal((await pruneAt(site, 0)).races, 2);
  assert.equal((await raceOf(site, rounds[1])).next, last);
  assert.equal(await press(site.person(), rounds[1], "join"), last);
});

for (const order of [[0, 1, 2], [1, 2, 0], [2, 1, 0]]) {
  Deno.test(`removing rounds in the order ${order} leaves a whole race each time`, async () => {
    await using site = await openClass();
    const { rounds, code, host, mo } = site;
    let left = rounds;
    for (const round of order) {
      // This also leaves the standings in memory, where they must then change.
      await readPages(site, site);
      assert.equal(await remove(site, rounds[round]), [3, 4, 2][round]);
      left = left.filter((id) => id !== rounds[round]);
      assert.equal(await followCode(site, code), left.at(-1));
      for (const [at, id] of left.entries()) {
        const { next, lobby } = await raceOf(site, id);
        assert.deepEqual([next, lobby], [left[at + 1] ?? null, LOBBY]);
      }
      await assertSound(site);
      if (left.length === 0) break;

      await using copy = await copyOf(site);
      const people = peopleOf(copy, { host: host.cookie, mo: mo.cookie });
      const next = await press(people.host, left.at(-1), "rematch");
      assert.equal(await followCode(copy, code), next);
      assert.equal((await people.mo.post(`/races/${next}/join`)).status, 403);
    }
    await readPages(site, site);
    const ofRaces = /contest|attempt|made|seat|finish|removed|race change|code|member|roster/;
    assert.deepEqual((await kindsIn(site)).filter((kind) => ofRaces.test(kind)), []);
    assert.equal((await site.sam.playOut(site.climbs[0])).outcome.won, true);
  });
}

/** Deletes a person as they would, and checks that no record still names them or their runs. */
async function deleteWhole(site, person, id) {
  const download = (await person.get("/me/data")).json;
  await person.post("/me/delete", { confirm: "delete" });
  const traces = new RegExp([id, ...download.runs.map((run) => run.id)].join("|"));
  const entries = (await allEntries(site.db.kv)).map((entry) => JSON.stringify(entry));
  assert.deepEqual(entries.filter((entry) => traces.test(entry)), []);
  await assertSound(site);
  return download;
}

Deno.test("a pupil's download has their place and runs, and their deletion leaves nothing", async () => {
  await using site = await openClass();
  const { rounds, vaults } = site;
  await readPages(site, site);
  const sam = await deleteWhole(site, site.sam, await ownerOf(site, vaults[0]));
  assert.deepEqual(sam.runs.map(({ race }) => race).sort(), rounds.toSorted());
  assert.deepEqual(sam.member.map(({ value }) => value.series), [rounds[0]]);
  assert.deepEqual((await raceOf(site, rounds[2])).lobby, ["Sam", "Kit", "Lee"]);
  assert.deepEqual(namesIn(await raceOf(site, rounds[1])), ["Sam", "Lee"]);

  const mo = await deleteWhole(site, site.mo, await ownerOf(site, vaults[2]));
  assert.deepEqual([mo.runs.length, mo.member[0].value.place], [2, null]);
  const [{ value: { player: kit } }] = (await site.kit.get("/me/data")).json.member;
  await deleteWhole(site, site.kit, kit);
  assert.deepEqual((await raceOf(site, rounds[2])).lobby, ["Sam", "Lee"]);
});

Deno.test("a host's deletion closes the race, and leaves the pupils their results", async () => {
  await using site = await openClass();
  const { rounds, host, kit } = site;
  const before = await Promise.all(rounds.map((id) => raceOf(site, id)));
  const { races } = await deleteWhole(site, host, (await getRace(site.db, rounds[0])).maker);
  assert.deepEqual(races, rounds);
  for (const [at, id] of rounds.entries()) {
    const { closed, entries } = await raceOf(site, id);
    assert.deepEqual([closed, entries], [true, before[at].entries]);
  }
  assert.equal((await kit.post(`/races/${rounds[2]}/join`)).status, 409);
  assert.equal((await kit.post(`/races/${rounds[2]}/rematch`)).status, 403);
  assert.doesNotMatch(JSON.stringify(await readPages(site, site)), /Okafor/);
});

Deno.test("a host whose deletion was cut off cannot call a round that nobody could start", async () => {
  await using site = await openClass();
  await beginDeletion(site.db, (await getRace(site.db, site.rounds[0])).maker);
  assert.equal((await site.host.post(`/races/${site.rounds[2]}/rematch`)).status, 404);
  assert.equal((await raceOf(site, site.rounds[2])).next, null);
});
