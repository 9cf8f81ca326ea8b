import assert from "node:assert/strict";
import { DAY } from "../../engine/calendar.ts";
import { reportProgress } from "../../ops/progress.ts";
import { prune } from "../../ops/prune.ts";
import { verify } from "../../ops/verify.ts";
import { removeScore } from "../../app/runs/removal.ts";
import { populate } from "../support/data/populate.ts";
import { finish, hunt } from "../support/scoring.ts";
import { allEntries, openSite } from "../support/site.ts";

const quiet = () => {};

Deno.test("verify passes honest runs, and names a forged score, a gap in a log and a false streak", async () => {
  await using site = await openSite();
  const { runs } = await populate(site);
  assert.deepEqual((await verify(site.db, site.catalog, quiet)).faults, []);

  const forged = await finish(site.person(), "classic", 9999);
  const [chunk] = await Array.fromAsync(
    site.db.kv.list({ prefix: ["past", runs[6], "log"] }, { limit: 1 }),
  );
  await site.db.kv.delete(chunk.key);
  await site.db.kv.delete(["run", runs[1]]);
  const faults = (await verify(site.db, site.catalog, quiet)).faults.join("\n");
  assert.match(faults, new RegExp(`${forged}: its score is 9999, but its moves give 0`));
  assert.match(faults, new RegExp(`${runs[6]}: The log .* has a gap`));
  assert.match(
    faults,
    new RegExp(`${runs[2]} is listed with 2 on wumpus-classic \\(all\\), but .* give 1`),
  );
});

Deno.test("removing a score puts the player's next best in its place", async () => {
  await using site = await openSite();
  const person = site.person();
  const scores = async (board) =>
    (await site.bot().get(`/api/scores/${board}`)).json.entries.map(({ score }) => score);
  await finish(person, "fair", 40);
  const cheated = await finish(person, "fair", 9999);
  const wins = [await hunt(person, "win"), await hunt(person, "win")];
  await removeScore(site, cheated);
  await removeScore(site, wins[0]);
  assert.deepEqual([await scores("fair"), await scores("wumpus-classic")], [[40], [1]]);
  assert.equal((await person.look(cheated)).ranked, false);
});

Deno.test("prune deletes old practice and abandoned runs whole, and keeps every ranked result", async () => {
  await using site = await openSite();
  const { runs, token } = await populate(site);
  const pruned = async (days, dryRun) =>
    (await prune(site.db, site.catalog, { now: site.now + 30 * DAY, days, dryRun }, quiet)).runs;
  assert.deepEqual([await pruned(31, false), await pruned(29, true), await pruned(29, false)], [
    0,
    10,
    10,
  ]);
  const left = JSON.stringify(
    (await allEntries(site.db.kv)).filter(([[family]]) =>
      !["player", "attempt", "contest"].includes(family)
    ),
  );
  assert.deepEqual(runs.filter((id) => !left.includes(id)), [
    runs[8],
    runs[10],
    runs[12],
    runs[14],
    // A retry, a hinted hunt and two lessons.
    runs[19],
    runs[21],
    runs[22],
    runs[23],
    // The race that its maker closed.
    runs[24],
    runs[25],
  ]);
  assert.deepEqual((await verify(site.db, site.catalog, quiet)).faults, []);
  assert.notEqual(await Object.assign(site.bot(), { token }).start("amulet"), runs[14]);
});

Deno.test("progress is written as time passes, and not for every item", () => {
  const lines = [];
  reportProgress((line) => lines.push(line), 0)("runs replayed", 7);
  reportProgress((line) => lines.push(line), Infinity)("runs replayed", 8);
  assert.deepEqual(lines, ["7 runs replayed..."]);
});
