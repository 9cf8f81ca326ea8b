import assert from "node:assert/strict";
import { Invite } from "../../../views/race/page/invitation.tsx";
import { openSite, wordsOf } from "../../support/site.ts";
import { eventsOf } from "../../support/stream.ts";

const namesIn = async (site, id) =>
  (await site.bot().get(`/api/races/${id}`)).json.entries.map(({ name }) => name);

async function follow(site, race, { cookie = "" }) {
  const events = eventsOf(await site.fetch(`/races/${race}/events?wake`, { headers: { cookie } }));
  return {
    async until(pattern) {
      for (let event; (event = await events.next());) {
        if (pattern.test(wordsOf(event.data))) return event.data;
      }
      assert.fail(`The stream ended before ${pattern}.`);
    },
    [Symbol.asyncDispose]: () => events.close(),
  };
}

Deno.test("a new entry can be removed from its row, after a question, and its player is told", async () => {
  await using site = await openSite();
  const [ada, bo] = [await site.named("Ada"), await site.named("Bo")];
  const race = await ada.makeRace("dungeon", "vault");
  await using makers = await follow(site, race, ada);
  await using players = await follow(site, race, bo);
  await players.until(/Start my try/);
  const run = await bo.enter(race);
  assert.doesNotMatch(await players.until(/Carry on/), /remove/i);
  const [, link] = /href="([^"]+)" aria-label="Remove Bo"/.exec(await makers.until(/Bo 0/));
  assert.equal((await bo.get(link)).status, 403);
  const { text } = await ada.get(link);
  assert.ok(/Remove Bo \?/.test(wordsOf(text)) && text.includes(`name="run" value="${run}"`));
  assert.deepEqual(await namesIn(site, race), ["Bo"]);
  await ada.post(`/races/${race}/remove`, { run });
  assert.doesNotMatch(await players.until(/Your entry was removed/), /Start my try/);
  assert.equal((await ada.get(link)).headers.get("location"), `/races/${race}`);
});

Deno.test("an open page follows its race's close", async () => {
  await using site = await openSite();
  const ada = site.person();
  const race = await ada.makeRace("dungeon", "vault");
  await using page = await follow(site, race, {});
  await page.until(/Start my try.*It closes on 2027-01-01/);
  await ada.post(`/races/${race}/close`);
  assert.doesNotMatch(await page.until(/has closed.*It closed on 2026-12-25/), /Start my try/);
});

Deno.test("a bad or withheld name brings the invitation back with the reason, and costs no try", async () => {
  await using site = await openSite();
  const race = await site.person().makeRace("dungeon", "vault");
  for (const [name, reason] of [["x".repeat(25), /20/], ["Admin", /pass for the site's staff/]]) {
    const { status, text } = await site.person().post("/runs", { race, name });
    assert.equal(status, 400);
    assert.match(/id="refusal"[^>]*>([^<]*)/.exec(text)[1].replace("&#39;", "'"), reason);
    assert.ok(text.includes(`name="name" value="${name}"`) && text.includes("Start my try"));
  }
  assert.deepEqual(await namesIn(site, race), []);
});

Deno.test("an old invitation does not undo a renaming", async () => {
  await using site = await openSite();
  const bo = await site.named("Bo");
  const race = await site.person().makeRace("dungeon", "vault");
  assert.ok((await bo.get(`/races/${race}`)).text.includes('name="was" value="Bo"'));
  await bo.post("/me", { name: "Robert" });
  await bo.enter(race, { name: "Bo", was: "Bo" });
  assert.deepEqual(await namesIn(site, race), ["Robert"]);
});

Deno.test("a link that only this machine can open says so", () => {
  const race = { screen: { name: "Vault" } };
  const warns = (host) =>
    /Only this machine.*GLOAM_HOST/.test(Invite({ race, link: new URL(`http://${host}`), qr: [] }));
  const local = ["127.0.0.1:8000", "localhost", "[::1]:8000", "0.0.0.0:8000"];
  const others = ["192.168.1.5:8000", "gloam.example", "127.example", "localhost.example"];
  assert.deepEqual([...local, ...others].filter(warns), local);
});

Deno.test("a removed run opens when its race closes", async () => {
  await using site = await openSite();
  const [ada, bo] = [site.person(), site.person()];
  const race = await ada.makeRace("dungeon", "vault");
  const run = await bo.enter(race);
  await ada.post(`/races/${race}/remove`, { run });
  assert.match(wordsOf((await bo.get(`/runs/${run}`)).text), /Your entry was removed/);
  assert.equal((await ada.get(`/runs/${run}`)).status, 403);
  await ada.post(`/races/${race}/close`);
  assert.equal((await ada.get(`/runs/${run}`)).status, 200);
});

Deno.test("the first link leads to the latest rematch, which names its caller", async () => {
  await using site = await openSite();
  const bo = await site.named("Bo");
  const races = [await (await site.named("Ada")).makeRace("amulet")];
  while (races.length < 4) {
    await bo.move(await bo.enter(races.at(-1)), "quit");
    races.push((await bo.post(`/races/${races.at(-1)}/rematch`)).headers.get("location").slice(7));
  }
  const { text } = await site.person().get(`/races/${races[0]}`);
  assert.equal(/href="\/races\/(\w+)"[^>]*>On to the rematch/.exec(text)[1], races[3]);
  assert.match(wordsOf((await site.person().get(`/races/${races[3]}`)).text), /Bo invites you/);
  assert.doesNotMatch(wordsOf((await bo.get(`/races/${races[3]}`)).text), /invites you/);
});

Deno.test("racers with equal names are numbered, on the page, in the API and in the CSV", async () => {
  await using site = await openSite();
  const race = await site.person().makeRace("amulet");
  for (const name of ["Sam", "Sam", ...Array(30).fill("")]) {
    await site.person().enter(race, { name });
  }
  const names = await namesIn(site, race);
  assert.deepEqual([new Set(names).size, names.includes("Sam (2)")], [32, true]);
  for (const path of ["", "/results.csv"]) {
    assert.ok((await site.person().get(`/races/${race}${path}`)).text.includes("Sam (2)"));
  }
});

Deno.test("a maker with no runs is asked before another key replaces theirs", async () => {
  await using site = await openSite();
  const [maker, other] = [site.person(), await site.named("Bo")];
  await maker.makeRace("amulet");
  const { cookie } = maker;
  const asked = await maker.post("/me/adopt", { key: other.cookie.split("=")[1], ask: 1 });
  const { text } = await maker.get(asked.headers.get("location"));
  assert.match(wordsOf(text), /Leave this player behind\?.*the races that you made/);
  assert.equal(maker.cookie, cookie);
});
