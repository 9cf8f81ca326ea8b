/** The time of each move: how it is kept, sent and checked. */
import assert from "node:assert/strict";
import { readSplits } from "../../../app/reviews/splits.ts";
import { DAY, HOUR } from "../../../engine/calendar.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { finish } from "../../../engine/steps.ts";
import { verify } from "../../../ops/verify.ts";
import { decodeGaps, encodeGap } from "../../../store/runs/gaps.ts";
import { updateRun } from "../../../store/runs/runs.ts";
import { EVERY_MODE, goodMoves } from "../../support/games/runs.ts";
import { openSite } from "../../support/site.ts";

const replayOf = async (client, id) => (await client.get(`/api/runs/${id}/replay`)).json;
const faultsOf = async (site) => (await verify(site.db, site.catalog, () => {})).faults;

/** Plays well with uneven waits, and notes the clock and the run after each move. */
async function playTimed(client, id, count) {
  const rng = chanceOf("times")(id.length + "");
  const [times, runs] = [[], []];
  let run = await client.look(id), startedAt;
  while (!run.outcome) {
    client.site.now += rng.int(0, 9) === 0 ? rng.int(4000, 200_000) : rng.int(0, 900);
    await client.move(id, run.turn < count ? goodMoves(run, run.view, rng)[0] : "quit");
    run = await client.look(id);
    if (run.turn === times.length) continue;
    startedAt ??= client.site.now;
    while (times.length < run.turn) {
      times.push(Math.floor((client.site.now - startedAt) / 100) * 100);
      runs.push(run);
    }
  }
  return { times, runs };
}

Deno.test("any gaps are read back as written, and damaged text is not read", () => {
  const gaps = [0, 1, 31, 32, 33, 1023, 1024, -1, -32, 0, 400 * DAY / 100];
  assert.deepEqual(decodeGaps(gaps.map(encodeGap).join("")), gaps);
  assert.equal(encodeGap(31).length, 1);
  for (const text of ["1x", "1 2", "--1", "-"]) assert.equal(decodeGaps(text), undefined);
});

Deno.test("in every mode the replay and the download give the time of each move", async () => {
  await using site = await openSite();
  const person = site.person();
  for (const [game, mode] of EVERY_MODE.filter(([, mode]) => mode !== "daily")) {
    const id = await person.start(game, mode, { seed: "times" });
    // `goodMoves` cannot answer puzzles, so those are given up at once.
    const hasPuzzles = site.catalog.of(await person.look(id)).bank !== undefined;
    const { times } = await playTimed(person, id, hasPuzzles ? 0 : 25);
    assert.deepEqual((await replayOf(site.bot(), id)).times, times, `${game} ${mode}`);
    assert.deepEqual((await person.get("/me/data")).json.runs.at(-1).times, times);
    site.now += HOUR;
  }
});

Deno.test("a batch shares one time, a resend adds none, and a clock set back gives no falling times", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const id = await bot.start("dungeon", "classic", { setup: "@ . . E" });
  for (
    const [wait, move] of [[HOUR, "d"], [1250, "a;d"], [3000, "a"], [-500, "d"], [900, "quit"]]
  ) {
    site.now += wait;
    const body = { turn: (await bot.look(id)).turn, moves: move.split(";") };
    await bot.request(`/api/runs/${id}/moves`, body);
    await bot.request(`/api/runs/${id}/moves`, body);
  }
  assert.deepEqual((await replayOf(bot, id)).times, [0, 1200, 1200, 3700, 3700, 4600]);
});

Deno.test("times run from a clock that was started before the first move", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const id = await bot.start("dungeon", "vault");
  await updateRun(site.db, id, (record) => ({ ...record, startedAt: site.now + 3000 }));
  site.now += 7500;
  assert.equal((await bot.move(id, "quit")).json.ms, 4500);
  assert.deepEqual((await replayOf(bot, id)).times, [4500]);
  assert.deepEqual(await faultsOf(site), []);
});

Deno.test("a run stored without times gains none, and nor does a second try", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const old = await bot.start("dungeon", "vault");
  await updateRun(site.db, old, ({ tailGaps: _, ...record }) => record);
  await playTimed(bot, old, 20);
  const timed = await bot.start("dungeon", "vault");
  await playTimed(bot, timed, 5);
  const again = await bot.start("dungeon", "vault", { from: timed, turn: 2 });
  await playTimed(bot, again, 20);
  const has = async (id) => "times" in await replayOf(bot, id);
  assert.deepEqual([await has(old), await has(timed), await has(again)], [false, true, false]);
  assert.deepEqual(await faultsOf(site), []);
});

Deno.test("verify finds times that do not fit the log, or the run's clock", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const id = await bot.start("dungeon", "vault");
  await playTimed(bot, id, 20);
  assert.deepEqual(await faultsOf(site), []);
  const [{ key, value }] = await site.db.list({ prefix: ["past", id, "log"] }, 1);
  const damage = [
    [value.gaps + "0", /one time for each/],
    [undefined, /one time for each/],
    [value.gaps.replace(/^0/, "5"), /do not add up/],
  ];
  for (const [gaps, fault] of damage) {
    await site.db.kv.set(key, { ...value, gaps });
    assert.match((await faultsOf(site)).join(), fault);
  }
});

Deno.test("splits give the time of each chest and each level, also across checkpoints", async () => {
  await using site = await openSite();
  const bot = site.bot();
  async function splitsOf(id) {
    const record = await site.record(id);
    const { rules } = site.catalog.of(record.run);
    return readSplits(site.db, (steps) => Promise.resolve(finish(steps)), rules, record);
  }
  for (
    const [game, mode, field] of [["dungeon", "vault", "chests"], ["amulet", "descent", "level"]]
  ) {
    const id = await bot.start(game, mode, { seed: "splits" });
    const first = (await bot.look(id)).view[field];
    const { times, runs } = await playTimed(bot, id, 80);
    const expected = [...new Set(runs.map(({ view }) => view[field]))]
      .filter((progress) => progress > first).map((progress) => {
        const at = runs.findIndex(({ view }) => view[field] === progress);
        return { progress, turn: at + 1, ms: times[at] };
      });
    assert.ok(expected.length >= 2);
    assert.deepEqual(await splitsOf(id), expected);
  }

  const id = await bot.start("dungeon", "vault", { setup: "T . @ . T / E E E E E" });
  for (const chest of ["go 0 0", "go 4 0"]) {
    for (let batch = 0; batch < 8; batch++, site.now += 1000) {
      await bot.move(id, Array(30).fill(["go 1 0", "go 2 0"]).flat());
    }
    await bot.move(id, chest);
    if (chest === "go 0 0") await bot.move(id, "go 2 0");
  }
  assert.deepEqual(await splitsOf(id), [
    { progress: 1, turn: 481, ms: 8000 },
    { progress: 2, turn: 963, ms: 16_000 },
  ]);
});
