/** A followed race reads only what has changed, and still shows everything that has. */
import assert from "node:assert/strict";
import { closeRace, removeRace } from "../../../app/races/races.ts";
import { changeCounterKey, RaceChangeReader } from "../../../store/contests/race_changes.ts";
import { getRace } from "../../../store/contests/races.ts";
import { newId } from "../../../store/ids.ts";
import { Write } from "../../../store/kv/write.ts";
import { RACE_CHANGE } from "../../../store/records/contests.ts";
import { faultyKv } from "../../support/data/faulty_kv.ts";
import { times } from "../../support/games/runs.ts";
import { openSite, wordsOf } from "../../support/site.ts";
import { eventsOf } from "../../support/stream.ts";
import { openTestKv } from "../../support/data/test_kv.ts";

Deno.test("one change to a followed race costs an instance at most 6 reads on average, with any number of racers", async () => {
  for (const racers of [30, 195]) {
    await using kv = await openTestKv();
    const counted = faultyKv(kv);
    await using site = await openSite({ kv });
    await using follower = await openSite({
      kv: counted.kv,
      streamTimes: { pollMs: 1e6, heartbeatMs: 1e6, idleMs: 1e6 },
    });
    const race = await site.person().makeRace("amulet");
    const people = times(racers, site.person);
    const runs = await Promise.all(people.map((person) => person.enter(race)));
    const stream = eventsOf(await follower.fetch(`/races/${race}/events`));
    await stream.next();

    const changes = [
      [() => site.named("Latecomer").then((person) => person.enter(race)), /Latecomer/],
      [() => people[0].post("/me", { name: "Renamed" }), /Renamed/],
      [() => people[0].move(runs[0], "quit"), /1 Renamed/],
    ];
    counted.entriesRead = 0;
    for (const [change, shown] of changes) {
      await change();
      while (!shown.test(wordsOf((await stream.next()).data)));
    }
    // Each change is also reported once by the watch, which KV bills as a read.
    const reads = counted.entriesRead / changes.length + 1;
    assert.ok(reads > 3 && reads <= 6, `${racers} racers: ${reads} reads a change`);
    await stream.close();
  }
});

Deno.test("standings that are kept up to date are the same as ones that are read afresh", async () => {
  await using site = await openSite();
  await using other = await openSite({ kv: site.db.kv });
  const [maker, ada, bo, cy] = await Promise.all(["Maker", "Ada", "Bo", "Cy"].map(site.named));
  const first = await maker.makeRace("amulet");
  const late = await cy.enter(first);
  await ada.move(await ada.enter(first), "quit");
  const race = (await ada.post(`/races/${first}/rematch`)).headers.get("location").slice(7);
  const pageOn = async (site) => (await site.person().get(`/races/${race}`)).text;
  let run;
  const pages = [await pageOn(other)];
  for (
    const change of [
      async () => run = await bo.enter(race),
      () => bo.post("/me", { name: "Bea" }),
      () => ada.post("/me", { name: "Caller" }),
      () => cy.playOut(late),
      () => cy.post("/me/delete", { confirm: "delete" }),
      () => bo.move(run, "quit"),
      () => maker.post(`/races/${race}/remove`, { run }),
      () => ada.post("/me/delete", { confirm: "delete" }),
      () => closeRace(site, race, site.now),
      async () => removeRace(site, await getRace(site.db, race), site.now),
    ]
  ) {
    await change();
    await using fresh = await openSite({ kv: site.db.kv });
    assert.equal(await pageOn(other), await pageOn(fresh), `${change}`);
    assert.notEqual(await pageOn(other), pages.at(-1), `${change}`);
    pages.push(await pageOn(other));
  }
});

Deno.test("a change that lands behind one already read is found, or else reported as missing", async () => {
  await using site = await openSite();
  const { db } = site;
  const announce = (entry, at) =>
    db.commit(
      new Write().set(RACE_CHANGE.key("series", at, newId()), { entry }).increment(
        changeCounterKey("series"),
      ),
    );
  await announce(0, 1_000);
  const reader = await RaceChangeReader.start(db, "series");
  for (const [entry, at] of [[1, 60_000], [2, 59_900], [3, 55_000], [4, 60_001]]) {
    await announce(entry, at);
    assert.deepEqual([await reader.read(), await reader.read()], [[{ entry }], []]);
  }
  await announce(5, 2_000);
  assert.equal(await reader.read(), undefined);
});
