/** `stats`, removal by a race's link, and a backup that is interrupted, as an operator runs them. */
import assert from "node:assert/strict";
import { DAY, dayOf } from "../../engine/calendar.ts";
import { serveKvConnect } from "../support/data/kv_connect.ts";
import { assertRefused, BACKUP, namesIn, said } from "../support/operator.ts";
import { ROOT, tempFolder } from "../support/process.ts";
import { hunt } from "../support/scoring.ts";
import { allEntries, openSite, wordsOf } from "../support/site.ts";
import { backupOf, faultsOf } from "../support/data/upkeep.ts";

/** A site on a file, on today's date, and the settings that name that file. */
async function openFileSite(stack) {
  const { path } = stack.use(tempFolder());
  const kv = stack.use(await Deno.openKv(`${path}/db`));
  const site = stack.use(await openSite({ kv, now: Date.now() }));
  return { site, path, env: { GLOAM_KV: `${path}/db` } };
}

Deno.test("stats counts each day's players, runs, finishes and races, and names nobody", async () => {
  await using stack = new AsyncDisposableStack();
  const { site, env } = await openFileSite(stack);
  // Whole days in the past, so that midnight cannot fall inside the test.
  site.now = Date.parse(dayOf(site.now)) - 2 * DAY;
  const first = dayOf(site.now);
  const [ada, bo, cy] = [await site.named("Ada"), await site.named("Bo"), await site.named("Cy")];
  await hunt(ada, "win");
  await hunt(ada, "quit");
  const slow = await bo.start("dungeon");
  await bo.move(slow, "w");
  site.now += DAY;
  await bo.move(slow, "quit");
  await cy.enter(await cy.makeRace("amulet"));
  await site.bot().start("amulet");

  const json = await said(env, "stats", "--json");
  const { days } = JSON.parse(json);
  assert.equal(days.length, 30);
  assert.deepEqual(days.filter(({ runs }) => runs > 0), [
    {
      day: first,
      newPlayers: 2,
      returningPlayers: 0,
      bots: 0,
      runs: 3,
      finishes: 2,
      wins: 1,
      races: 0,
      runsByMode: { "wumpus/classic": 2, "dungeon/classic": 1 },
    },
    {
      day: dayOf(site.now),
      newPlayers: 1,
      returningPlayers: 1,
      bots: 1,
      runs: 2,
      finishes: 1,
      wins: 0,
      races: 1,
      runsByMode: { "amulet/classic": 2 },
    },
  ]);
  const table = await said(env, "stats", "--days", "5");
  assert.equal(table.split("\n").length, 6);
  assert.match(
    table,
    new RegExp(`${first} +2 +0 +0 +3 +2 +1 +0  wumpus/classic 2, dungeon/classic 1`),
  );
  assert.doesNotMatch(json + table, /Ada|[0-9a-f]{16}/);
  await assertRefused(env, ["stats", "--days", "0"], /from 1 to/);
  await assertRefused(env, ["verify", "--json"], /^Only stats takes --json/);
});

Deno.test("a race's link reaches a maker who has no run, and removing a race makes its runs practice", async () => {
  await using stack = new AsyncDisposableStack();
  const { site, env } = await openFileSite(stack);
  const [maker, ada, bo, cy] = await Promise.all(["Rude", "Ada", "Bo", "Cy"].map(site.named));
  const first = await maker.makeRace("amulet");
  await ada.move(await ada.enter(first), "quit");
  const race = (await ada.post(`/races/${first}/rematch`)).headers.get("location").slice(7);
  const runs = [await ada.enter(race), await bo.enter(race), await cy.enter(race)];
  await ada.move(runs[0], "quit");
  await maker.post(`/races/${race}/remove`, { run: runs[2] });
  const later = (path) => (site.now += 5_000, site.person().get(path));

  const [, name] = /now (\w+ \w+),/.exec(
    await said(env, "remove", "name", `<https://gloam.example/races/${race}>`),
  );
  assert.match(wordsOf((await later(`/races/${first}`)).text), new RegExp(`${name} invites`));
  assert.match(await said(env, "remove", "player", race.toUpperCase()), /They had 0 runs/);
  await assertRefused(env, ["remove", "name", race], /has been deleted/);

  assert.match(
    await said(env, "remove", "race", `https://gloam.example/races/${race}/results.csv`),
    /3 runs, now practice/,
  );
  assert.equal((await later(`/races/${race}`)).status, 404);
  assert.equal((await later(`/api/races/${first}`)).json.next, null);
  for (const id of runs) {
    const { ranked, race } = (await later(`/api/runs/${id}`)).json;
    assert.deepEqual([ranked, race], [false, undefined]);
  }
  assert.equal((await bo.move(runs[1], "quit")).status, 200);
  assert.ok(!JSON.stringify(await allEntries(site.db.kv)).includes(race));
  assert.deepEqual(await faultsOf(site), []);
  await assertRefused(env, ["remove", "race", race], /^There is no race/);
});

Deno.test("a restore of a daily with two deals loads it all, and says so", async () => {
  await using stack = new AsyncDisposableStack();
  const { site, path } = await openFileSite(stack);
  await site.rig(await site.person().start("dungeon", "daily"), () => ({ seed: "another" }));
  Deno.writeFileSync(`${path}/saved`, await backupOf(site));
  const env = { GLOAM_KV: `${path}/copy` };
  await assertRefused(
    env,
    ["restore", `${path}/saved`],
    /^Restored .*1 run.*two different deals of daily .*Run verify/s,
  );
  await assertRefused(env, ["verify"], /replayed: 1\./);
});

Deno.test("an interrupted backup leaves no partial file, and the next one removes that of a killed one", async () => {
  using folder = tempFolder();
  await using hosted = serveKvConnect();
  const { env } = hosted;
  const saved = `${folder.path}/saved`;
  await said(env, "restore", BACKUP);
  for (
    const [signal, code, left] of [["SIGINT", 130, 0], ["SIGTERM", 143, 0], ["SIGKILL", 137, 1]]
  ) {
    const args = ["run", "-A", "cli.ts", "backup", saved];
    const child = new Deno.Command(Deno.execPath(), { args, env, cwd: ROOT, stderr: "null" })
      .spawn();
    // The signal comes while the backup has its file open and is waiting for the database.
    hosted.before = async () => {
      if (namesIn(folder.path).length === 0) return;
      hosted.before = undefined;
      child.kill(signal);
      await child.status;
    };
    assert.deepEqual([(await child.status).code, namesIn(folder.path).length], [code, left]);
  }
  await said(env, "backup", saved);
  assert.deepEqual(namesIn(folder.path), ["saved"]);
});
