/** A rating counts each set once, and outlasts everything that is done to the database. */
import assert from "node:assert/strict";
import { NEWCOMER, rateSet } from "../../../app/puzzles/rating.ts";
import { removeScore } from "../../../app/runs/removal.ts";
import { DAY } from "../../../engine/calendar.ts";
import { readStats, statsTable } from "../../../ops/stats.ts";
import { COMMIT_FAULTS, expireOnlyHungCalls, faultyKv } from "../../support/data/faulty_kv.ts";
import { openTestKv } from "../../support/data/test_kv.ts";
import { backupOf, faultsOf, pruneAt, restoreInto } from "../../support/data/upkeep.ts";
import { openToySite, playSet } from "../../support/puzzles/toy.ts";
import { allEntries, wordsOf } from "../../support/site.ts";

const ratingOf = async (bot) => (await bot.get("/api/me")).json.ratings.red;
const most = ({ number }) => number % 4 > 0;

async function puzzleEntries(site) {
  return (await allEntries(site.db.kv)).filter(([[kind]]) => ["rating", "misses"].includes(kind));
}

Deno.test("giving up counts the puzzle on screen as a miss, unless it has been answered", async () => {
  await using site = await openToySite();
  for (
    const [moves, verdicts] of [[[], [false]], [["yes"], [true]], [["yes", "next"], [true, false]]]
  ) {
    const bot = site.bot();
    const id = await bot.start("red", "puzzles");
    for (const move of [...moves, "quit"]) await bot.move(id, move);
    const { rating } = rateSet(NEWCOMER, verdicts.map((right) => ({ grade: 2, right })));
    assert.equal((await ratingOf(bot)).rating, Math.round(rating));
  }
});

Deno.test("a set counts once, whatever goes wrong with the commit that ends it", async () => {
  using _ = expireOnlyHungCalls();
  await using kv = await openTestKv();
  const faulty = faultyKv(kv);
  for (const [name, fault] of Object.entries(COMMIT_FAULTS)) {
    await using site = await openToySite({ kv: faulty.kv });
    const bot = site.bot();
    const id = await bot.start("red", "puzzles");
    faulty.nextCommit = fault;
    await bot.move(id, "quit", 0);
    // The batch is sent again to a new server, as after a crash.
    await using next = await openToySite({ kv: faulty.kv });
    const again = Object.assign(next.bot(), { token: bot.token });
    assert.equal((await again.move(id, "quit", 0)).status, 200, name);
    assert.equal((await ratingOf(again)).sets, 1, name);
    assert.deepEqual(await faultsOf(next), [], name);
  }
});

Deno.test("two tabs on two servers share one set, and end it once", async () => {
  await using site = await openToySite();
  await using other = await openToySite({ kv: site.db.kv });
  const bot = site.bot();
  await playSet(bot, most);
  const tabs = [bot, Object.assign(other.bot(), { token: bot.token })];
  for (let sets = 2; sets < 6; sets++) {
    const [id, same] = await Promise.all(tabs.map((tab) => tab.start("red", "puzzles")));
    assert.equal(same, id);
    await Promise.all(tabs.map((tab, at) => tab.move(id, at ? "quit" : ["quit", "yes"], 0)));
    assert.equal((await ratingOf(bot)).sets, sets);
  }
  assert.deepEqual(await faultsOf(site), []);
});

Deno.test("ratings and misses come back from a backup, outlast prune, and go with their player", async () => {
  await using site = await openToySite();
  const person = site.person();
  const rated = [await playSet(person, most), await playSet(person, most, {}, "blue")];
  await playSet(person, most, { grade: 12 });
  rated.push(await playSet(person, most), await person.start("red", "puzzles"));
  await person.move(rated[3], "no");
  const entries = await puzzleEntries(site);
  assert.equal(entries.length, 3);

  site.now += 100 * DAY;
  assert.equal((await pruneAt(site, 90)).runs, 1);
  const { ratings, misses, runs } = (await person.get("/me/data")).json;
  assert.deepEqual(runs.map(({ id }) => id), rated);
  assert.deepEqual(ratings.red.history.map(({ run }) => run), [rated[0], rated[2]]);
  assert.equal(misses.length, 8);

  await using copy = await openToySite();
  await restoreInto(copy, await backupOf(site));
  assert.deepEqual([await puzzleEntries(copy), await faultsOf(copy)], [entries, []]);

  await person.post("/me/delete", { confirm: "delete" });
  assert.deepEqual(await allEntries(site.db.kv), []);
});

Deno.test("verify finds a rating that is forged, lost, unearned or wrong in a detail, and repairs it", async () => {
  await using site = await openToySite();
  await playSet(site.bot(), most);
  const entries = await puzzleEntries(site);
  const [key, value] = entries.find(([[kind]]) => kind === "rating");
  const { kv } = site.db;
  for (
    const [spoil, words] of [
      [
        () => kv.set(key, { ...value, rating: 3000 }),
        /rating of 3000 in red puzzles, but their sets/,
      ],
      [() => kv.delete(key), /has no rating in red puzzles/],
      [() => kv.set(key.with(2, "blue"), value), /in blue puzzles, but their sets give none/],
      [() => kv.set(key, { ...value, had: {} }), /though its rating is right/],
    ]
  ) {
    await spoil();
    assert.match((await faultsOf(site)).join(), words);
    assert.deepEqual(await faultsOf(site, { repair: true }), []);
    assert.deepEqual(await puzzleEntries(site), entries);
  }
});

Deno.test("removing a set's score leaves the rating that the other sets earn", async () => {
  await using site = await openToySite();
  const bot = site.bot();
  const first = await playSet(bot, most);
  const earned = await ratingOf(bot);
  await removeScore(site, await playSet(bot));
  assert.deepEqual([await ratingOf(bot), await faultsOf(site)], [earned, []]);
  await removeScore(site, first);
  assert.deepEqual([await ratingOf(bot), (await bot.look(first)).ranked], [null, false]);
});

Deno.test("stats gives the share solved in each grade of rated sets, beside the share expected", async () => {
  await using site = await openToySite();
  await playSet(site.bot(), ({ number }) => number === 1);
  await playSet(site.bot(), () => true, { grade: 5 });
  const stats = await readStats(site.db, site.now, 1, () => {});
  assert.deepEqual(stats.grades, [
    { game: "red", grade: 1, puzzles: 8, solved: 0, expected: 0.9 },
    { game: "red", grade: 2, puzzles: 2, solved: 0.5, expected: 0.75 },
  ]);
  assert.match(statsTable(stats), /^red +2 +2 +50% +75%$/m);
  assert.deepEqual((await readStats(site.db, site.now + DAY, 1, () => {})).grades, []);
});

Deno.test("the player's page charts their rating, and offers their weak themes", async () => {
  await using site = await openToySite();
  const person = site.person();
  // These use up grade 1 twice, so that both of its themes are met often enough.
  for (let set = 0; set < 3; set++) await playSet(person, () => false);
  const { themes } = (await person.get("/me/data")).json.ratings.red;
  const { text } = await person.get("/me");
  assert.match(
    wordsOf(text),
    new RegExp(`Weakest themes.* The plain 0 of ${themes.plain.tried} solved`),
  );
  assert.ok(text.includes('name="theme" value="plain"'));

  // One good set lifts the rating high enough to be shown as a number.
  await playSet(person, () => true);
  const { history } = (await person.get("/me/data")).json.ratings.red;
  const label = `aria-label="Rating, from under 400 to ${history[3].to}"`;
  assert.ok((await person.get("/me")).text.includes(label), label);
});
