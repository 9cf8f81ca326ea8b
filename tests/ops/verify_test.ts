/** What `verify` finds in damaged indexes, how it mends them, and what the three big commands cost. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { checkBackup } from "../../ops/backup/reader.ts";
import { removeScore } from "../../app/runs/removal.ts";
import { COMMIT_FAULTS, faultyKv } from "../support/data/faulty_kv.ts";
import { copiesOfRuns } from "../support/data/many_runs.ts";
import { populate, readEverything } from "../support/data/populate.ts";
import { hunt } from "../support/scoring.ts";
import { lastingEntries, openSite } from "../support/site.ts";
import { openTestKv } from "../support/data/test_kv.ts";
import { backupOf, faultsOf, restoreInto } from "../support/data/upkeep.ts";

async function firstOf(site, family) {
  return (await Array.fromAsync(site.db.kv.list({ prefix: [family] }, { limit: 1 })))[0];
}

Deno.test("verify finds each kind of damage to a board or a race, and its repair undoes it", async () => {
  await using site = await openSite();
  const made = await populate(site);
  const { kv } = site.db;
  const pages = await readEverything(site, made);
  const [best, rank, seat] = await Promise.all(
    ["best", "rank", "seat"].map((family) => firstOf(site, family)),
  );
  const stranger = "f".repeat(16);
  for (
    const [damage, words] of [
      [() => kv.delete(rank.key), /is missing from/],
      [
        () => kv.set(rank.key.with(-1, stranger), { ...rank.value, run: stranger }),
        /earn no place/,
      ],
      [() => kv.set(best.key, { ...best.value, score: 31_337 }), /listed with 31337 .* runs give/],
      [() => kv.delete(seat.key), /missing from the standings/],
      [
        () => kv.set(seat.key.with(-1, 999), { ...seat.value, run: stranger, end: null }),
        /not in the race/,
      ],
    ]
  ) {
    await damage();
    assert.match((await faultsOf(site))[0], new RegExp(`${words.source}.*verify --repair`));
    assert.deepEqual([await faultsOf(site, { repair: true }), await faultsOf(site)], [[], []]);
  }
  await using uncached = await openSite({ kv, now: site.now });
  assert.deepEqual(await readEverything(uncached, made), pages);
});

Deno.test("a player who has been left on no board is found, and put back", async () => {
  await using site = await openSite();
  const person = site.person();
  const wins = [await hunt(person, "win"), await hunt(person, "win")];
  const whole = await lastingEntries(site.db.kv);
  for (const family of ["best", "rank", "summary", "streak"]) await site.db.clear([family]);
  assert.match(
    (await faultsOf(site))[0],
    new RegExp(`Run ${wins[1]}, with 2, is missing from wumpus-classic`),
  );
  await faultsOf(site, { repair: true });
  assert.deepEqual(await lastingEntries(site.db.kv), whole);
});

Deno.test("wherever removing a score is cut off, the player stays on the board and verify tells", async () => {
  let cuts = 0;
  for (let isCut = true; isCut; cuts++) {
    await using kv = await openTestKv();
    const faulty = faultyKv(kv);
    await using site = await openSite({ kv: faulty.kv });
    const person = site.person();
    const [, second] = [await hunt(person, "win"), await hunt(person, "win")];
    let left = cuts;
    faulty.nextCommit = function spoil(commit) {
      if (left-- === 0) return COMMIT_FAULTS["fails before the commit"]();
      faulty.nextCommit = spoil;
      return commit();
    };
    isCut = await removeScore(site, second).then(() => false, () => true);
    faulty.nextCommit = undefined;
    const scores = async () => {
      site.now += 5_000;
      const boards = ["", "?period=week"].map((query) =>
        site.bot().get(`/api/scores/wumpus-classic${query}`)
      );
      return (await Promise.all(boards)).map(({ json }) => json.entries[0].score);
    };
    const isStale = !(await person.look(second)).ranked && (await scores()).includes(2);
    assert.equal((await faultsOf(site)).length > 0, isStale, `cut at commit ${cuts}`);
    await removeScore(site, second);
    assert.deepEqual([await scores(), await faultsOf(site)], [[1, 1], []]);
  }
  assert.ok(cuts > 3);
});

Deno.test("two deals of one daily are noticed by verify and in a backup, until the run is removed", async () => {
  await using site = await openSite();
  const { kv } = site.db;
  const play = async (person) => {
    const id = await person.start("dungeon", "daily");
    await person.move(id, "quit");
    return id;
  };
  // The first release keeps a day's seed under a key of its own, and knows no other.
  await play(site.person());
  const contest = await firstOf(site, "contest");
  await kv.delete(contest.key);
  await kv.set(["daily", "2026-12-25"], { format: 1, seed: "another" });
  const stray = await play(site.person());
  await kv.set(contest.key, contest.value);

  const splitIn = async (bytes) =>
    (await checkBackup(() => ReadableStream.from([bytes]), () => {})).splitDailies;
  const faults = await faultsOf(site);
  assert.equal(faults.length, 1);
  assert.match(
    faults[0],
    new RegExp(`${stray}: it was not dealt .*daily 2026-12-25.*"remove score ${stray}"`),
  );
  assert.deepEqual(await splitIn(await backupOf(site)), ["daily 2026-12-25"]);

  await removeScore(site, stray);
  const mended = await backupOf(site);
  assert.deepEqual([await faultsOf(site), await splitIn(mended)], [[], []]);

  // The second release's backup had both contests.
  const lines = mended.toString().trim().split("\n").slice(0, -1);
  lines.push(lines.at(-1).replace(contest.value.deal.seed, "another"));
  const body = `${lines.join("\n")}\n`;
  const trailer = {
    records: lines.length - 1,
    sha256: createHash("sha256").update(body).digest("hex"),
  };
  assert.deepEqual(await splitIn(Buffer.from(body + JSON.stringify(trailer))), [
    "daily 2026-12-25",
  ]);
});

Deno.test("verify, backup and restore each make under one call to KV for every two runs", async () => {
  await using kv = await openTestKv();
  await using emptyKv = await openTestKv();
  const [counted, empty] = [faultyKv(kv), faultyKv(emptyKv)];
  await using site = await openSite({ kv: counted.kv });
  await using copy = await openSite({ kv: empty.kv });
  await copiesOfRuns(site, 300);
  counted.trips = 0;
  assert.deepEqual(await faultsOf(site), []);
  const verifying = counted.trips;
  await restoreInto(copy, await backupOf(site));
  for (const calls of [verifying, counted.trips - verifying, empty.trips]) {
    assert.ok(calls > 0 && calls < 150, `${calls} calls`);
  }
  assert.deepEqual(await lastingEntries(emptyKv), await lastingEntries(kv));
});
