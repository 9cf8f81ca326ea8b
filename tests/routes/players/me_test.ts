import assert from "node:assert/strict";
import { COMMIT_FAULTS, faultyKv } from "../../support/data/faulty_kv.ts";
import { finish, hunt } from "../../support/scoring.ts";
import { allEntries, openSite, wordsOf } from "../../support/site.ts";
import { openTestKv } from "../../support/data/test_kv.ts";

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
  assert.deepEqual([name, records[0].best], ["Ada", { score: 1, won: true, ms: 0, run: won }]);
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

Deno.test("wherever a deletion is cut off, the name has gone first and the page says how to finish", async () => {
  await using kv = await openTestKv();
  const faulty = faultyKv(kv);
  await using site = await openSite({ kv: faulty.kv });
  for (let landing = 0, done = false; !done; landing++) {
    const person = site.person();
    await person.post("/me", { name: "Ada" });
    await finish(person, "classic", 5);
    await person.move(await person.start("dungeon"), "w");
    let left = landing;
    const cut = (commit) =>
      left-- > 0 ? (faulty.nextCommit = cut, commit()) : COMMIT_FAULTS["fails before the commit"]();
    faulty.nextCommit = cut;
    const { status, text } = await person.post("/me/delete", { confirm: "delete" });
    [done, faulty.nextCommit] = [status === 303, undefined];
    assert.ok(!done || landing > 1, "A deletion must be cut off both before and after it begins.");
    if (!done) {
      assert.match(
        wordsOf(text),
        landing ? /some of your runs remain.*Finish deleting/ : /Nothing is known.*Finish/,
      );
      for (const path of ["/scores", "/watch"]) {
        assert.equal((await site.person().get(path)).text.includes("Ada"), landing === 0);
      }
      if (landing > 0) assert.match((await person.get("/me")).text, /Finish deleting/);
      assert.equal((await person.post("/me/delete", { confirm: "delete" })).status, 303);
    }
    assert.deepEqual(await allEntries(kv), []);
  }
});

Deno.test("a deleted player stays deleted, whatever was racing the deletion", async () => {
  await using site = await openSite();
  for (let round = 0; round < 40; round++) {
    const person = site.person();
    await person.post("/me", { name: "Ada" });
    const tab = () => Object.assign(site.person(), { cookie });
    const { cookie } = person;
    const later = async (trips, path, fields) => {
      for (let trip = 0; trip < trips; trip++) await site.db.isEmpty();
      return (await tab().post(path, fields)).status;
    };
    const [deleted, again] = await Promise.all([
      later(3, "/me/delete", { confirm: "delete" }),
      later(round % 5, "/me/delete", { confirm: "delete" }),
      later(round % 8, "/me", { name: "Ada" }),
      later(round % 7, "/runs", { game: "amulet" }),
    ]);
    assert.deepEqual([deleted, again], [303, 303]);
    assert.doesNotMatch(JSON.stringify(await allEntries(site.db.kv)), /Ada|leaving/);
  }
});

Deno.test("a second press of delete is no error, with the old cookie, an emptied one or none", async () => {
  await using site = await openSite();
  for (const held of [(cookie) => cookie, () => "gloam=", () => undefined]) {
    const person = site.person();
    await hunt(person, "win");
    const second = Object.assign(site.person(), { cookie: held(person.cookie) });
    for (const press of [person, second]) {
      const { status, headers } = await press.post("/me/delete", { confirm: "delete" });
      assert.equal(status, 303);
      const { text } = await press.get(headers.get("location"));
      assert.match(wordsOf(text), /has been deleted|nothing left to delete/);
    }
    assert.deepEqual(await allEntries(site.db.kv), []);
  }
});

Deno.test("a browser whose player has gone can take a name as a new one", async () => {
  await using site = await openSite();
  const person = Object.assign(site.person(), { cookie: `gloam=${"0".repeat(32)}` });
  const { status, text } = await person.post("/me", { name: "Ada" });
  assert.ok(status === 401 && text.includes('name="new"') && text.includes('value="Ada"'));
  assert.equal((await person.post("/me", { name: "Ada", new: 1 })).status, 303);
});
