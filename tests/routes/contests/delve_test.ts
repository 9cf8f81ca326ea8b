/** The delve's leaderboard, daily and races, through the API, a backup and `verify`. */
import assert from "node:assert/strict";
import { DAY } from "../../../engine/calendar.ts";
import { copyOf, faultsOf } from "../../support/data/upkeep.ts";
import { openSite } from "../../support/site.ts";

const onLevel = (level) => ({ view }) => view.level === level;

Deno.test("a daily delve and a race are the same for all, rank, and come back from a backup", async () => {
  await using site = await openSite();
  const [winner, quitter] = [site.bot(), site.bot()];
  const race = await winner.makeRace("amulet", "delve");
  const winners = [];
  for (const fields of [{ daily: true }, { race }]) {
    const start = (bot) => fields.race ? bot.enter(race) : bot.start("amulet", "delve", fields);
    const [first, second] = [await start(winner), await start(quitter)];
    assert.match((await winner.move(first, "hint")).json.refusal, /daily or a race/);
    const [one, other] = [
      await winner.playOut(first, onLevel(2)),
      await quitter.playOut(second, onLevel(2)),
    ];
    assert.deepEqual([one.view.rows, one.view.offer], [other.view.rows, other.view.offer]);
    await quitter.move(second, "quit");
    assert.equal((await winner.playOut(first)).outcome.won, true);
    assert.equal((await quitter.get(`/api/runs/${first}/replay`)).status, 403);
    winners.push(first);
  }

  const paths = ["/api/scores/daily-delve?bots=1", `/api/races/${race}`];
  const read = (from) => Promise.all(paths.map(async (path) => (await from.bot().get(path)).json));
  const [daily, raced] = await read(site);
  const scores = await Promise.all(
    winners.map(async (id) => (await winner.look(id)).outcome.score),
  );
  assert.deepEqual(daily.entries.map(({ score }) => score), [scores[0], 100]);
  assert.deepEqual(raced.entries.map(({ score }) => score), [scores[1], 100]);

  await using copy = await copyOf(site);
  assert.deepEqual(await read(copy), [daily, raced]);
  assert.deepEqual([await faultsOf(site), await faultsOf(copy)], [[], []]);
  copy.now += 8 * DAY;
  for (const id of winners) {
    assert.equal((await copy.bot().get(`/api/runs/${id}/replay`)).status, 200);
  }
});
