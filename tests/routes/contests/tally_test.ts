/** Which racer leads, and which races count in the tally of their series. */
import assert from "node:assert/strict";
import { blunder, rob } from "../../support/scoring.ts";
import { openSite, wordsOf } from "../../support/site.ts";

async function rematch(person, race) {
  return (await person.post(`/races/${race}/rematch`)).headers.get("location").split("/").at(-1);
}

async function tallyOf(site, race) {
  const { text } = await site.person().get(`/races/${race}`);
  return /So far: (.*?) \./.exec(wordsOf(text))?.[1];
}

async function giveUp(person, race) {
  person.site.now += 1_000;
  await person.move(await person.enter(race), "quit");
}

Deno.test("a race in which everyone gave up is nobody's win", async () => {
  await using site = await openSite();
  const [ada, bo] = [await site.named("Ada"), await site.named("Bo")];
  const race = await ada.makeRace("dungeon", "vault");
  for (const person of [ada, bo]) await giveUp(person, race);
  assert.equal(await tallyOf(site, await rematch(ada, race)), undefined);
});

Deno.test("at an equal score, a loss that was played out comes before giving up, and wins nothing at 0", async () => {
  await using site = await openSite();
  const [ada, bo] = [await site.named("Ada"), await site.named("Bo")];
  const race = await ada.makeRace("wumpus");
  await giveUp(ada, race);
  const run = await bo.enter(race);
  // The hunter is put beside a pit, and walks into it.
  await site.rig(run, ({ state }) => ({
    state: { ...state, hunter: 1, wumpus: 15, pits: [2, 20], bats: [17, 18] },
  }));
  site.now += 1_000;
  await bo.move(run, "move 2");
  const { entries } = (await site.bot().get(`/api/races/${race}`)).json;
  assert.deepEqual(entries.map(({ name, score }) => [name, score]), [["Bo", 0], ["Ada", 0]]);
  assert.equal(await tallyOf(site, await rematch(ada, race)), undefined);
});

Deno.test("a win stays in the tally when another racer starts", async () => {
  await using site = await openSite();
  const [ada, bo] = [await site.named("Ada"), await site.named("Bo")];
  const first = await ada.makeRace("dungeon", "vault");
  await rob(ada, await ada.enter(first), 60_000);
  const second = await rematch(ada, first);
  await rob(ada, await ada.enter(second), 60_000);
  await blunder(bo, await bo.enter(second));
  assert.equal(await tallyOf(site, second), "Ada 2 wins");
  await site.person().enter(second);
  assert.equal(await tallyOf(site, second), "Ada 2 wins");
});
