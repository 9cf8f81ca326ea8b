import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { verify } from "../../ops/verify.ts";
import { FORMAT } from "../../store/records/kind.ts";
import { COMMIT_FAULTS, expireOnlyHungCalls, faultyKv } from "../support/data/faulty_kv.ts";
import { tempFolder } from "../support/process.ts";
import { openSite, wordsOf } from "../support/site.ts";
import { openTestKv } from "../support/data/test_kv.ts";

const FIRST_STATUS = {
  "reports a conflict for a write that landed": 200,
  "is locked by another process": 200,
};

for (const [name, fault] of Object.entries(COMMIT_FAULTS)) {
  Deno.test(`when KV ${name}, the answer is a 503 or the right board, and a retry is safe`, async () => {
    await using kv = await openTestKv();
    const faulty = faultyKv(kv);
    await using site = await openSite({ kv: faulty.kv, deadline: 400 });
    using _deadlines = expireOnlyHungCalls();
    const bot = site.bot();
    await bot.start("amulet");

    async function spoilt(ask) {
      faulty.nextCommit = fault;
      const [first, retry] = [await ask(), await ask()];
      assert.equal(first.status === 201 ? 200 : first.status, FIRST_STATUS[name] ?? 503);
      assert.deepEqual(first.json.view ?? retry.json.view, retry.json.view);
      if (first.status === 503) {
        assert.match(first.json.error, /safe to send the same request again/);
      }
      return retry.json;
    }
    const { id } = await spoilt(() => bot.request("/api/runs", { game: "dungeon" }));
    assert.equal((await spoilt(() => bot.move(id, "ws", 0))).turn, 2);
    assert.equal((await spoilt(() => bot.move(id, "quit", 2))).turn, 3);
    assert.equal((await bot.get("/api/scores/dungeon?bots=1")).json.entries.length, 1);
    assert.deepEqual(await verify(site.db, site.catalog, () => {}), {
      runs: 2,
      entries: 2,
      faults: [],
    });
  });
}

Deno.test("while KV is down, pages say so, and each error is one log line with no secret in it", async () => {
  await using kv = await openTestKv();
  const faulty = faultyKv(kv);
  await using site = await openSite({ kv: faulty.kv, deadline: 400 });
  using _deadlines = expireOnlyHungCalls();
  const [person, bot] = [site.person(), site.bot()];
  const [id, botId] = [await person.start("amulet"), await bot.start("amulet")];
  assert.equal((await person.get("/healthz")).status, 200);

  faulty.everyRead = COMMIT_FAULTS["fails before the commit"];
  const page = await person.get(`/runs/${id}`);
  assert.deepEqual([page.status, page.headers.get("retry-after")], [503, "1"]);
  assert.match(wordsOf(page.text), /database cannot be reached/);
  faulty.everyRead = COMMIT_FAULTS["never answers"];
  assert.equal((await person.get("/healthz")).status, 503);
  faulty.everyRead = undefined;
  await site.rig(botId, () => ({ version: 99 }));
  const broken = await bot.get(`/api/runs/${botId}?token=${bot.token}`);
  assert.deepEqual([broken.status, broken.text.includes("99")], [500, false]);

  assert.deepEqual(
    site.logs.map((line) => JSON.parse(line)).map(({ status, error }) => [status, error]),
    [
      [503, "The database cannot be reached. (connection refused)"],
      [503, "The database cannot be reached: it does not answer. (no answer within 400 ms)"],
      [500, "This Gloam has no version 99 of amulet, classic."],
    ],
  );
  for (const line of site.logs) {
    assert.doesNotMatch(line, new RegExp(`\n|${bot.token}|${person.cookie.slice(6)}`));
  }
});

Deno.test("a record from a newer release is refused, not misread", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("amulet");
  await site.db.kv.set(["run", id], { format: FORMAT + 1 });
  assert.equal((await person.get(`/runs/${id}`)).status, 503);
  assert.match(site.logs[0], /a newer Gloam wrote this database/);
});

Deno.test("a failure that repeats is logged once in a while, with how often it came", async () => {
  await using kv = await openTestKv();
  const faulty = faultyKv(kv);
  await using site = await openSite({ kv: faulty.kv });
  faulty.everyRead = COMMIT_FAULTS["fails before the commit"];
  for (let second = 0; second <= 10; second++, site.now += 1000) await site.person().get("/watch");
  assert.deepEqual(site.logs.map((line) => JSON.parse(line).skipped), [undefined, 4, 4]);
});

Deno.test("a value in an encoding that this Deno does not know is named as such", async () => {
  using folder = tempFolder();
  using kv = await Deno.openKv(`${folder.path}/db`);
  await using site = await openSite({ kv });
  const id = await site.person().start("amulet");
  const sqlite = new DatabaseSync(`${folder.path}/db`);
  sqlite.exec("UPDATE kv SET v = x'ff7f6f7b00'");
  sqlite.close();
  const { status, text } = await site.person().get(`/runs/${id}`);
  assert.equal(status, 503);
  assert.match(text, /A stored value cannot be read: a newer Deno wrote it/);
});
