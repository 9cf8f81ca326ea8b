/** What one visitor can make the server store, and what is said when storing fails. */
import assert from "node:assert/strict";
import { serialize } from "node:v8";
import { MINUTE } from "../../engine/calendar.ts";
import { WriteTooLarge } from "../../store/kv/errors.ts";
import { Write } from "../../store/kv/write.ts";
import { PAST } from "../../store/records/runs.ts";
import { deepRun, movesDown } from "../support/games/deep_run.ts";
import { COMMIT_FAULTS, faultyKv } from "../support/data/faulty_kv.ts";
import { times } from "../support/games/runs.ts";
import { openSite, wordsOf } from "../support/site.ts";
import { openTestKv } from "../support/data/test_kv.ts";

const WIDE_SETUP = `@${"\u3000".repeat(990)}U`;

async function storedBytes(kv) {
  const entries = await Array.fromAsync(kv.list({ prefix: [] }, { batchSize: 500 }));
  return entries.reduce(
    (sum, { key, value }) => sum + `${key}`.length + serialize(value).length,
    0,
  );
}

Deno.test("the largest retry starts, and an address can store only so much a minute by any route", async () => {
  await using site = await openSite({ rateLimit: 600 });
  const [bot, person] = [site.bot(), site.person()];
  const from = await deepRun(bot, 298, 6_031, { setup: WIDE_SETUP });
  const own = await bot.start("dungeon");
  site.now += MINUTE;
  const before = await storedBytes(site.db.kv);

  const first = await bot.request("/api/runs", { from, turn: 6_030 });
  assert.deepEqual([first.status, first.json.turn], [201, 6_030]);
  assert.equal((await bot.move(first.json.id, "quit")).status, 200);
  assert.equal((await bot.get(`/api/runs/${first.json.id}/replay`)).json.setup, WIDE_SETUP);
  assert.equal((await person.get("/healthz")).status, 200);

  for (
    const ask of [
      () => bot.request("/api/runs", { from, turn: 6_030 }),
      () => person.post("/runs", { from, turn: 6_030 }),
    ]
  ) {
    const refused = (await Promise.all(times(20, ask))).filter(({ status }) => status === 429);
    assert.match(refused[0].text, /Too much has been stored .* 4 MB a minute/);
    assert.equal(refused[0].headers.get("retry-after"), "60");
  }
  let reply = await bot.get(`/api/runs/${own}`);
  let run;
  const descend = () => bot.move(own, movesDown(run.view), run.turn);
  while (reply.status === 200) run = reply.json, reply = await descend();
  assert.deepEqual([reply.status, (await bot.look(own)).turn], [429, run.turn]);
  const added = await storedBytes(site.db.kv) - before;
  assert.ok(added > 5e6 && added < 9e6, `${added} bytes`);

  site.now += MINUTE;
  assert.equal((await descend()).status, 200);
  assert.deepEqual(site.logs, []);
});

Deno.test("a write past any of KV's limits is the request's fault, and the database stays healthy", async () => {
  await using site = await openSite();
  const writeOf = (count, text) =>
    times(count, (at) => PAST.key("big", "log", at)).reduce(
      (write, key) => write.set(key, { text }),
      new Write(),
    );
  for (
    const write of [
      writeOf(1, "x".repeat(70_000)),
      writeOf(20, "x".repeat(50_000)),
      writeOf(1_001, ""),
    ]
  ) {
    await assert.rejects(site.db.commit(write), WriteTooLarge);
    assert.equal((await site.person().get("/healthz")).status, 200);
  }
});

Deno.test("a 503 calls a repeat safe only where a repeat makes nothing twice", async () => {
  await using kv = await openTestKv();
  const faulty = faultyKv(kv);
  await using site = await openSite({ kv: faulty.kv });
  const [bot, person] = [site.bot(), await site.named("Ada")];
  const race = await bot.makeRace("amulet");
  const count = async () =>
    (await Array.fromAsync(kv.list({ prefix: [] }))).filter(({ key }) =>
      /^(run|contest)$/.test(key[0])
    ).length;
  for (
    const [ask, made] of [
      [() => bot.request("/api/races", { game: "amulet" }), 2],
      [() => person.post("/races", { game: "amulet" }), 2],
      [() => bot.request("/api/runs", { game: "amulet", seed: "x" }), 2],
      [() => site.bot().request("/api/runs", { race }), 2],
      [() => bot.request("/api/runs", { game: "amulet" }), 1],
      [() => bot.request("/api/runs", { race }), 1],
    ]
  ) {
    const before = await count();
    faulty.nextCommit = COMMIT_FAULTS["fails after the commit"];
    const { status, text } = await ask();
    await ask();
    assert.deepEqual([status, await count() - before], [503, made]);
    assert.match(wordsOf(text), made === 1 ? /safe to send/ : /could make a second/);
    assert.equal(/safe to send/.test(text), made === 1);
  }
  const { components } = (await bot.get("/api/openapi.json")).json;
  assert.match(components.responses[503].description, /except .* a race/);
});
