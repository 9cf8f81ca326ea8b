import assert from "node:assert/strict";
import { verify } from "../../ops/verify.ts";
import { COMMIT_FAULTS, faultyKv } from "../support/faulty_kv.ts";
import { openSite, wordsOf } from "../support/site.ts";

const FIRST_STATUS = {
  "reports a conflict for a write that landed": 200,
  "is locked by another process": 200,
};

for (const [name, fault] of Object.entries(COMMIT_FAULTS)) {
  Deno.test(`when KV ${name}, the answer is a 503 or the right board, and a retry is safe`, async () => {
    using kv = await Deno.openKv(":memory:");
    const faulty = faultyKv(kv);
    await using site = await openSite({ kv: faulty.kv, deadline: 400 });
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
    assert.deepEqual(await verify(site.db, () => {}), { runs: 2, entries: 2, faults: [] });
  });
}

Deno.test("while KV is down, pages say so, and each error is one log line with no secret in it", async () => {
  using kv = await Deno.openKv(":memory:");
  const faulty = faultyKv(kv);
  await using site = await openSite({ kv: faulty.kv, deadline: 400 });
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
      [503, "connection refused"],
      [503, "No answer within 400 ms."],
      [500, "This Gloam has no version 99 of amulet."],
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
  await site.db.kv.set(["run", id], { format: 2 });
  assert.equal((await person.get(`/runs/${id}`)).status, 503);
  assert.match(site.logs[0], /a newer Gloam wrote this database/);
});
