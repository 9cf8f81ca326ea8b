/** The climb's boards, daily and races, which rank by score and then time, losses included. */
import assert from "node:assert/strict";
import { answerTo } from "../../support/games/dungeon_puzzles.ts";
import { openSite, wordsOf } from "../../support/site.ts";

const words = async (person, path) => wordsOf((await person.get(path)).text);

/** Plays a script of `+` to solve, `-` to miss and `q` to give up, which takes `ms` in all. */
async function climb(person, id, script, ms) {
  for (const [at, deed] of [...script].entries()) {
    if (at > 0) await person.move(id, "next");
    if (at === 1) person.site.now += ms;
    await person.move(
      id,
      deed === "q" ? "quit" : answerTo((await person.look(id)).view, deed === "+"),
    );
  }
  return id;
}

/** In the order in which they should rank, which is the reverse of the order of play. */
const CLIMBS = [
  ["Ada", "+++++++++++q", 20_000],
  ["Bo", "--++++++++++", 90_000],
  ["Cy", "++---", 30_000],
  ["Di", "-+-+-", 40_000],
  ["Ed", "++q", 5_000],
];

const WAYS_IN = {
  "climb": (person) => person.start("dungeon", "climb"),
  "daily-climb": (person) => person.start("dungeon", "climb", { daily: 1 }),
};

for (const [board, start] of Object.entries(WAYS_IN)) {
  Deno.test(`${board} ranks by score and then time, and giving up gets no time`, async () => {
    await using site = await openSite();
    const runs = {};
    for (const [name, script, ms] of CLIMBS.toReversed()) {
      const person = await site.named(name);
      runs[name] = [person, `/runs/${await climb(person, await start(person), script, ms)}`];
    }
    site.now += 60_000;
    const { entries } = (await site.bot().get(`/api/scores/${board}`)).json;
    assert.deepEqual(
      entries.map(({ name, score, ms }) => `${name} ${score} ${ms}`),
      ["Ada 11 null", "Bo 10 90000", "Cy 2 30000", "Di 2 40000", "Ed 2 null"],
    );
    assert.match(
      await words(runs.Bo[0], `/scores/${board}`),
      /Ada 11 gave up.* 10 in 1:30\.0.*Cy 2 in 0:30\.0/,
    );
    const ending = await words(...runs.Di);
    assert.match(ending, /Climb over.* 0:40\.0 .*with 2 solved.* 4th/);
    if (board === "daily-climb") assert.match(ending, /11 points 1 10 points 1 2 points 3 \(you\)/);
  });
}

Deno.test("a race of climbs has the same order, and sends no puzzle's id while it is open", async () => {
  await using site = await openSite();
  const race = await site.person().makeRace("dungeon", "climb");
  for (const [name, script, ms] of CLIMBS.toReversed()) {
    const person = await site.named(name);
    const id = await climb(person, await person.enter(race), script, ms);
    assert.doesNotMatch((await person.get(`/runs/${id}`)).text, /dungeon-\d+-\d/);
  }
  site.now += 60_000;
  assert.match(
    await words(site.person(), `/races/${race}`),
    /1 Ada .*2 Bo 10 in 1:30\.0.*3 Cy 2 in 0:30\.0.*4 Di .*5 Ed gave up/,
  );
});

Deno.test("a climb at a pace that no hand keeps is ranked with the bots", async () => {
  await using site = await openSite();
  for (const [name, ms] of [["Ada", 299], ["Bo", 300]]) {
    const person = await site.named(name);
    await climb(person, await WAYS_IN.climb(person), "+++---", ms);
  }
  const namesOn = async (query) =>
    (await site.bot().get(`/api/scores/climb${query}`)).json.entries.map(({ name }) => name);
  assert.deepEqual([await namesOn(""), await namesOn("?bots=1")], [["Bo"], ["Ada"]]);
});
