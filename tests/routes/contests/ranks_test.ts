/** Ranks, percentiles and the summaries behind them. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { removeScore } from "../../../app/runs/removal.ts";
import { finishOf, rankValueOf } from "../../../engine/result_order.ts";
import { EXACT_RANKS, readSummary } from "../../../store/ranking/summaries.ts";
import { barsOf } from "../../../views/scores/histogram.tsx";
import { COMMIT_FAULTS, faultyKv } from "../../support/data/faulty_kv.ts";
import { fillDailyVault } from "../../support/data/field.ts";
import { times } from "../../support/games/runs.ts";
import { finish, rob } from "../../support/scoring.ts";
import { openSite, wordsOf } from "../../support/site.ts";
import { openTestKv } from "../../support/data/test_kv.ts";

async function resultIn(site, ms) {
  const person = site.person();
  const id = await rob(person, await person.start("dungeon", "vault", { daily: 1 }), ms);
  return { person, id, text: wordsOf((await person.get(`/runs/${id}`)).text) };
}

async function histogramOf(site, table, period = "all") {
  const { histogram } = await readSummary(site.db, [false, table, period]);
  return histogram.map(([band, count]) => ({ band, count }));
}

const totalOf = (bars) => bars.reduce((sum, { count }) => sum + count, 0);

Deno.test("rank value puts wins first, by score and then time, and then losses by score", () => {
  const result = fc.record({ won: fc.boolean(), score: fc.nat(9999), ms: fc.nat(7 * 86_400_000) });
  fc.assert(
    fc.property(result, result, (a, b) => {
      const order = a.won - b.won || a.score - b.score || (a.won ? b.ms - a.ms : 0);
      assert.equal(Math.sign(rankValueOf(a) - rankValueOf(b)), Math.sign(order) || 0);
      assert.deepEqual(finishOf(rankValueOf(a)), { ...a, ms: a.won ? a.ms : null });
    }),
    { seed: 1 },
  );
});

Deno.test("a rank is exact in the first thousand and a percentile beyond, on the result and the board", async () => {
  await using site = await openSite();
  await fillDailyVault(site, times(1999, (at) => 60_000 + 100 * at));
  const last = await resultIn(site, 60_000 + 100 * (EXACT_RANKS - 2) + 50);
  assert.match(last.text, /You are 1,000th of 2,000/);
  assert.match(
    wordsOf((await last.person.get("/scores/daily-vault")).text),
    /1,000 \w+ \w+ \(you\)/,
  );
  // The band from 3:15 to 3:30 ends after 1,500 of the field and these two.
  const beyond = await resultIn(site, 200_000);
  assert.match(beyond.text, /You are top 76% of 2,001/);
  assert.match(wordsOf((await beyond.person.get("/daily")).text), /top 76% \w+ \w+ \(you\) 3:20.0/);
});

Deno.test("a ranked finish and its result page read at most 100 keys, on a board of any size, with nothing in memory", async () => {
  for (const players of [0, 1_200, 4_000]) {
    await using kv = await openTestKv();
    const counted = faultyKv(kv);
    await using site = await openSite({ kv });
    await fillDailyVault(site, times(players, (at) => 60_000 + 200 * (at % 2_000)));
    const reads = [];
    // Enough finishers to meet every number of waiting changes, and the storing of the summary.
    for (let finisher = 0; finisher < 14; finisher++) {
      const person = site.person();
      const id = await person.start("dungeon", "vault", { daily: 1 });
      await using finishing = await openSite({ kv: counted.kv });
      await using showing = await openSite({ kv: counted.kv });
      counted.entriesRead = 0;
      await Object.assign(person, { site: finishing }).post(`/runs/${id}/moves`, {
        turn: 0,
        moves: "quit",
      });
      const { text } = await Object.assign(person, { site: showing }).get(`/runs/${id}`);
      assert.match(
        wordsOf(text),
        new RegExp(`You are .* of ${(players + finisher + 1).toLocaleString("en")} on`),
      );
      reads.push(counted.entriesRead);
    }
    assert.ok(Math.min(...reads) > 10 && Math.max(...reads) <= 100, `${players} players: ${reads}`);
  }
});

Deno.test("the histogram counts nobody twice, whatever happens to the commit that ends a run", async () => {
  await using kv = await openTestKv();
  const faulty = faultyKv(kv);
  await using site = await openSite({ kv: faulty.kv });
  const faults = {
    ...COMMIT_FAULTS,
    "is sent twice": async (commit) => (await commit(), commit()),
  };
  let players = 0;
  for (const [name, fault] of Object.entries(faults).filter(([name]) => !name.includes("never"))) {
    const person = site.person();
    for (const score of [5, 500]) {
      const id = await person.start("dungeon");
      await site.rig(id, ({ state }) => ({ state: { ...state, score } }));
      await person.move(id, "w", 0);
      faulty.nextCommit = fault;
      for (const _ of [1, 2]) await person.move(id, "quit", 1);
    }
    assert.deepEqual(
      await histogramOf(site, "dungeon-classic"),
      [{ band: 500, count: ++players }],
      name,
    );
  }
});

Deno.test("the histogram follows a deletion and a removed score", async () => {
  await using site = await openSite();
  const [ada, bo, cy] = times(3, () => site.person());
  await finish(ada, "fair", 15);
  const best = await finish(ada, "fair", 1234);
  for (const person of [bo, cy]) await finish(person, "fair", 1299);
  assert.deepEqual(await histogramOf(site, "dungeon-fair"), [{ band: 1200, count: 3 }]);
  await bo.post("/me/delete", { confirm: "delete" });
  for (const _ of [1, 2]) await removeScore(site, best);
  assert.deepEqual(await histogramOf(site, "dungeon-fair"), [{ band: 1200, count: 1 }, {
    band: 15,
    count: 1,
  }]);
});

Deno.test("a long board of the first release gives a percentile, and is read whole only once", async () => {
  await using kv = await openTestKv();
  const counted = faultyKv(kv);
  await using site = await openSite({ kv: counted.kv });
  for (let first = 0; first < 1200; first += 100) {
    const atomic = site.db.kv.atomic();
    for (const at of times(100, (offset) => first + offset)) {
      const [id, score] = [`${at}`.padStart(16, "0"), at < 1100 ? 90 : 1];
      const best = { format: 1, player: id, bot: false, mode: "fair", score, at, run: id };
      atomic.set(["best", id, "dungeon-fair", "all"], best)
        .set(["rank", false, "dungeon-fair", "all", -score, at, id], best);
    }
    await atomic.commit();
  }
  const person = site.person();
  const id = await finish(person, "fair", 50);
  counted.entriesRead = 0;
  assert.equal(totalOf(await histogramOf(site, "dungeon-fair")), 1201);
  assert.match(wordsOf((await person.get(`/runs/${id}`)).text), /50, is top 92% on/);
  assert.ok(counted.entriesRead < 100);
});

Deno.test("a histogram has few bars, counts everyone once, and marks one", () => {
  const band = fc.record({
    step: fc.nat(60),
    won: fc.boolean(),
    count: fc.integer({ min: 1, max: 500 }),
  });
  const field = fc.uniqueArray(band, { minLength: 1, selector: ({ step }) => step });
  fc.assert(
    fc.property(field, fc.boolean(), (field, byTime) => {
      const bands = field.map(({ step, won, count }, at) => (
        { won, count, own: at === 0, score: byTime ? 400 : 200 + 10 * step, ms: 15_000 * step }
      ));
      const bars = barsOf(bands, byTime);
      assert.deepEqual([totalOf(bars), bars.filter(({ own }) => own).length], [totalOf(bands), 1]);
      assert.ok(bars.length <= 12 && new Set(bars.map(({ label }) => label)).size === bars.length);
    }),
    { seed: 2, numRuns: 300 },
  );
});
