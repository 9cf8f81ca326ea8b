/** What `prune` spares, and the players that it takes. */
import assert from "node:assert/strict";
import { DAY, HOUR } from "../../engine/calendar.ts";
import { hunt } from "../support/scoring.ts";
import { allEntries, openSite } from "../support/site.ts";
import { faultsOf, pruneAt } from "../support/data/upkeep.ts";

async function namesIn(site) {
  const entries = await allEntries(site.db.kv);
  return entries.filter(([[family]]) => family === "player").map(([, { name }]) => name).sort();
}

Deno.test("even with no days to wait, nothing in play or in an open contest is pruned", async () => {
  await using site = await openSite();
  const person = site.person();
  const closed = await person.makeRace("amulet");
  const runs = {
    ranked: await person.start("dungeon"),
    practice: await person.start("dungeon", "classic", { seed: "x" }),
    afterRace: await person.enter(closed),
    daily: await person.start("dungeon", "vault", { daily: 1 }),
    raced: await person.enter(await person.makeRace("amulet")),
    ended: await person.start("amulet", "classic", { seed: "x" }),
  };
  await person.move(runs.ranked, "w");
  await person.move(runs.ended, "quit");
  await person.post(`/races/${closed}/close`);
  async function leftAfter(ms) {
    site.now += ms;
    await pruneAt(site, 0);
    const records = await Promise.all(Object.values(runs).map(site.record));
    return Object.keys(runs).filter((_, at) => records[at]);
  }
  assert.deepEqual(await leftAfter(1_000), ["ranked", "practice", "afterRace", "daily", "raced"]);
  assert.deepEqual(await leftAfter(HOUR), ["daily", "raced"]);
  assert.deepEqual(await leftAfter(DAY), ["raced"]);
});

Deno.test("players who have nothing left go once they have been idle as long", async () => {
  await using site = await openSite();
  const people = {};
  for (const name of ["Idle", "Practised", "Renamed", "Scored", "Taught", "Maker", "Tried"]) {
    people[name] = await site.named(name);
  }
  await people.Practised.start("amulet", "classic", { seed: "x" });
  await people.Tried.start("dungeon", "daily");
  await hunt(people.Scored, "win");
  await people.Taught.move(await people.Taught.start("dungeon", "lesson-count"), "d;s");
  await people.Maker.makeRace("amulet");
  site.now += 20 * DAY;
  await people.Renamed.post("/me", { name: "Renamed" });
  site.now += 11 * DAY;

  const expected = { runs: 3, races: 0, players: 3 };
  assert.deepEqual([await pruneAt(site, 30, true), await pruneAt(site, 30)], [expected, expected]);
  assert.deepEqual(await namesIn(site), ["Maker", "Renamed", "Scored", "Taught"]);
  site.now += 20 * DAY;
  assert.deepEqual(await pruneAt(site, 30), { runs: 0, races: 1, players: 2 });
  assert.deepEqual([await namesIn(site), await faultsOf(site)], [["Scored", "Taught"], []]);
  assert.ok(
    !(await allEntries(site.db.kv)).some(([[family]]) => /attempt|made|leaving/.test(family)),
  );
});

Deno.test("a player stored with no time goes with their last run, or after a full wait", async () => {
  await using site = await openSite();
  await site.named("Empty");
  await (await site.named("Practised")).start("amulet", "classic", { seed: "x" });
  for await (
    const { key, value: { activeAt: _time, ...player } } of site.db.kv.list({ prefix: ["player"] })
  ) {
    await site.db.kv.set(key, player);
  }
  for (const [days, names] of [[31, ["Empty"]], [29, ["Empty"]], [2, []]]) {
    site.now += days * DAY;
    await pruneAt(site, 30);
    assert.deepEqual(await namesIn(site), names);
  }
});
