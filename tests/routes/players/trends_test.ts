/** The charts of a player's latest vaults on You. */
import assert from "node:assert/strict";
import { BACKFILL_RUNS } from "../../../app/players/trends.ts";
import { removeScore } from "../../../app/runs/removal.ts";
import { MINUTE } from "../../../engine/calendar.ts";
import { loadRecords } from "../../../ops/backup/restore.ts";
import { newId } from "../../../store/ids.ts";
import { updateRun } from "../../../store/runs/runs.ts";
import { faultyKv } from "../../support/data/faulty_kv.ts";
import { backupOf, restoreInto } from "../../support/data/upkeep.ts";
import { moveAt, tilesInReach } from "../../support/games/robber.ts";
import { blunder, rob } from "../../support/scoring.ts";
import { openSite, wordsOf } from "../../support/site.ts";

const vault = (person, fields) => person.start("dungeon", "vault", fields);

async function timesOn(person) {
  const { text } = await person.get("/me");
  return wordsOf(/<h2 id="times">.*?(?=<h2)/s.exec(text)?.[0] ?? "");
}

/** Stores copies of a run as its player's runs from `nth` on, each changed by `change`. */
function copyRun(site, record, nth, count, change = () => {}) {
  const copies = Array.from({ length: count }, (_, at) => {
    const value = { ...record, id: newId(), nth: nth + at, ...change(at) };
    return { key: ["run", value.id], value };
  });
  return loadRecords(site, ReadableStream.from(copies), () => {});
}

Deno.test("ranked and daily vaults count, as does a slip that is given up; practice, races and bots' paces do not", async () => {
  await using site = await openSite();
  const ada = site.person();
  await ada.move(await vault(ada), "quit");
  await rob(ada, await vault(ada, { seed: "practice" }), 30_000);
  await rob(ada, await ada.enter(await ada.makeRace("dungeon", "vault")), 30_000);
  await rob(ada, await vault(ada), 100);
  assert.equal(await timesOn(ada), "");

  const ids = [];
  for (const seconds of [30, 90, 50, 100, 70]) {
    ids.push(await rob(ada, await vault(ada), seconds * 1000));
  }
  await rob(ada, await vault(ada, { daily: 1 }), 60_000);
  await blunder(ada, await vault(ada));
  const slipped = await vault(ada);
  await ada.move(
    slipped,
    moveAt("go", tilesInReach((await ada.look(slipped)).view, (risk) => risk > 0)[0]),
  );
  site.now += MINUTE;
  await ada.move(slipped, "quit");
  const words = await timesOn(ada);
  assert.match(words, /no slip: 75% ?, or 6 of your last 8 vaults.* last 5 wins: 1:10.0/);
  assert.deepEqual(words.split("The figures")[1].match(/\d:\d\d/g), [
    "1:00",
    "1:10",
    "1:40",
    "0:50",
    "1:30",
    "0:30",
  ]);

  await removeScore(site, ids[3]);
  assert.match(await timesOn(ada), /5 of your last 7 vaults.* last 5 wins: 1:00.0/);

  await using copy = await openSite({ now: site.now });
  await restoreInto(copy, await backupOf(site));
  assert.equal(
    await timesOn(Object.assign(copy.person(), { cookie: ada.cookie })),
    await timesOn(ada),
  );
  const replay = async (site) => (await site.bot().get(`/api/runs/${ids[0]}/replay`)).json.times;
  assert.deepEqual([await replay(copy), (await replay(copy)).at(-1)], [await replay(site), 30_000]);
});

Deno.test("only the last 30 count, and You reads as much after 400 vaults as after 40", async () => {
  using kv = await Deno.openKv(":memory:");
  const counted = faultyKv(kv);
  await using site = await openSite({ kv: counted.kv });
  const ada = site.person();
  const record = await site.record(await rob(ada, await vault(ada), MINUTE));
  const reads = [];
  for (const [nth, count] of [[2, 39], [41, 360]]) {
    await copyRun(
      site,
      record,
      nth,
      count,
      (at) => ({ activeAt: record.activeAt + (nth + at) * 1000 }),
    );
    await timesOn(ada);
    counted.entriesRead = 0;
    await timesOn(ada);
    reads.push(counted.entriesRead);
  }
  assert.equal(reads[0], reads[1]);
  assert.match(await timesOn(ada), /30 of your last 30 vaults.* last 5 wins: 7:38.0/);
});

Deno.test("vaults of an earlier release are found, a stretch of history at a time, and go with their player", async () => {
  await using site = await openSite();
  const ada = site.person();
  const old = await rob(ada, await vault(ada), MINUTE);
  await updateRun(site.db, old, ({ tailGaps: _, ...record }) => record);
  await site.db.clear(["trend"]);
  const hunt = await ada.start("wumpus", "classic", { seed: "filler" });
  await copyRun(site, await site.record(hunt), 3, BACKFILL_RUNS);
  assert.match(await timesOn(ada), /older runs are not counted yet/);
  const words = await timesOn(ada);
  assert.match(words, /Your one vault was clean.* 1:00.0/);
  assert.doesNotMatch(words, /not counted/);

  await ada.post("/me/delete", { confirm: "delete" });
  for (const kind of ["trend", "trend backfill"]) {
    assert.deepEqual(await site.db.list({ prefix: [kind] }, 1), []);
  }
});
