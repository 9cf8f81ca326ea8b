import assert from "node:assert/strict";
import { hunt } from "../support/scoring.ts";
import { allEntries, openSite, wordsOf } from "../support/site.ts";

Deno.test("a key carries the player to another device, however it is typed", async () => {
  await using site = await openSite();
  const [phone, laptop] = [site.person(), site.person()];
  const id = await phone.start("dungeon");
  assert.ok(!(await phone.get("/me")).text.replaceAll("-", "").includes(phone.cookie.slice(6)));
  const [key] = /(\w{4}-){7}\w{4}/.exec((await phone.post("/me/key")).text);
  const wrong = await laptop.post("/me/adopt", { key: key.slice(1) });
  assert.deepEqual([wrong.status, laptop.cookie], [400, undefined]);
  await laptop.post("/me/adopt", { key: ` ${key.toUpperCase().replace("-", " – ")}\n` });
  assert.equal(await laptop.start("dungeon"), id);
});

Deno.test("history lists every run, latest first, a page at a time", async () => {
  await using site = await openSite();
  const person = site.person();
  const ids = [];
  for (let seed = 0; seed < 25; seed++) {
    ids.unshift(await person.start("amulet", "classic", { seed }));
  }
  const listed = ({ text }) => [...text.matchAll(/href="\/runs\/(\w+)"/g)].map(([, id]) => id);
  const first = await person.get("/me");
  const second = await person.get(/rel="next" href="([^"]+)"/.exec(first.text)[1]);
  assert.deepEqual([listed(first), listed(second)], [ids.slice(0, 20), ids.slice(20)]);
});

Deno.test("the download holds every run's moves, and the seed only of those that have ended", async () => {
  await using site = await openSite();
  const person = site.person();
  await person.post("/me", { name: "Ada" });
  const won = await hunt(person, "win");
  await person.move(await person.start("dungeon"), "ws");
  const { json: { name, records, runs: [ended, open] }, headers } = await person.get("/me/data");
  assert.match(headers.get("content-disposition"), /^attachment/);
  assert.deepEqual([name, records[0].best], ["Ada", { score: 1, run: won }]);
  assert.deepEqual([ended.seed, ended.outcome.won], [(await site.record(won)).run.seed, true]);
  assert.deepEqual([open.seed, open.moves], [null, ["w", "s"]]);
  assert.equal((await site.person().get("/me/data")).status, 401);
});

Deno.test("deleting my data leaves the database as if I had never come", async () => {
  await using site = await openSite();
  const [stays, goes] = [site.person(), site.person()];
  await hunt(stays, "win");
  await stays.start("dungeon", "daily");
  const before = await allEntries(site.db.kv);

  await hunt(goes, "win");
  await goes.playOut(await goes.start("dungeon", "daily"));
  const open = await goes.start("dungeon");
  site.now += 120_000;
  await goes.move(open, "w");
  const oldTab = Object.assign(site.person(), { cookie: goes.cookie });
  assert.equal((await goes.post("/me/delete")).status, 400);
  const { headers } = await goes.post("/me/delete", { confirm: "delete" });
  assert.match(wordsOf((await goes.get(headers.get("location"))).text), /has been deleted/);
  assert.equal((await oldTab.move(open, "s", 1)).status, 404);
  assert.deepEqual([await allEntries(site.db.kv), goes.cookie], [before, "gloam="]);
});
