/** A second version of the dungeon beside the first, diagrams, and words that are not rules. */
import assert from "node:assert/strict";
import { CATALOG } from "../support/games/editions.ts";
import { DAY } from "../../engine/calendar.ts";
import { Catalog } from "../../engine/catalog.ts";
import { verify } from "../../ops/verify.ts";
import { populate } from "../support/data/populate.ts";
import { deal, see } from "../support/games/runs.ts";
import { WITH_DUNGEON_2 } from "../support/games/second_dungeon.ts";
import { openSite, wordsOf } from "../support/site.ts";

const quiet = () => {};
const { editions } = WITH_DUNGEON_2;

/** Presses the page's "Play this seed", and gives the run that it starts. */
async function playSeedOf(person, id) {
  const { text } = await person.get(`/runs/${id}`);
  const form = text.split("<form").find((part) => part.includes("Play this seed"));
  const fields = [...form.matchAll(/name="(\w+)" value="([^"]*)"/g)].map((
    [, name, value],
  ) => [name, value]);
  const { headers } = await person.post("/runs", Object.fromEntries(fields));
  return person.look(headers.get("location").split("/").at(-1));
}

Deno.test("a second version is dealt, drawn, helped, hinted, analysed, replayed, verified and ranked apart", async () => {
  await using site = await openSite({ editions });
  const person = site.person();
  const page = async (path) => (await person.get(path)).text;
  const [second, first] = [
    await person.start("dungeon"),
    await person.start("dungeon", "classic", { version: 1 }),
  ];
  const sizes = await Promise.all(
    [second, first].map(async (id) =>
      (await page(`/runs/${id}`)).match(/<pre class="board".*<\/pre>/s)[0].match(/<i[ >]/g).length
    ),
  );
  assert.deepEqual([sizes, (await person.look(second)).view.left.S], [[16 * 14, 200], 2]);
  assert.match(await page(`/runs/${second}`), /Shrine: heals you whole/);
  assert.doesNotMatch(await page(`/runs/${first}`), /Shrine/);

  const lesson = await person.start("dungeon", "classic", { setup: `${"./".repeat(13)}@ S ?` });
  assert.match((await person.move(lesson, "d;hint")).text, /rest at the shrine.*2,13, is safe/s);

  for (const id of [second, first]) await person.move(id, "explore"), await person.move(id, "quit");
  const scoresOn = async (board) =>
    (await site.bot().get(`/api/scores/${board}`)).json.entries.map(({ run }) => run);
  assert.deepEqual([await scoresOn("dungeon-v2"), await scoresOn("dungeon")], [[second], [first]]);

  const old = await person.start("dungeon", "classic", { seed: "2", version: 2 });
  await person.move(old, "explore");
  await person.move(old, "quit");
  assert.match(wordsOf(await page(`/runs/${old}/analysis`)), /Floor 1 of 1 1 Certain [1-9]/);
  assert.match(await page(`/runs/${old}/replay?turn=1`), /data-width="16".*You reveal/s);
  assert.deepEqual(await verify(site.db, site.catalog, quiet), { runs: 2, entries: 4, faults: [] });
});

Deno.test("a seed with no version deals version 1, and Play this seed keeps a run's own", async () => {
  await using site = await openSite({ editions });
  const person = site.person();
  const bare = await person.look(await person.start("dungeon", "fair", { seed: "x" }));
  assert.deepEqual([bare.version, bare.view], [1, see(deal("dungeon", "fair", "x"))]);
  for (const fields of [{ version: 1 }, {}, { setup: "@ ?E\n? t" }]) {
    const { id, version, view } = await person.look(await person.start("dungeon", "fair", fields));
    await person.move(id, "quit");
    const again = await playSeedOf(person, id);
    assert.deepEqual([again.version, again.view, version], [version, view, fields.version ?? 2]);
  }
  const { status, text } = await person.post("/runs", { game: "dungeon", version: 3 });
  assert.deepEqual([status, /no version 3. It has 1 and 2/.test(text)], [400, true]);
});

Deno.test("a daily keeps the version that it opened under, and a streak goes on into the next", async () => {
  await using before = await openSite();
  await using site = await openSite({ kv: before.db.kv, editions });
  const early = await before.scene(await before.person().start("dungeon", "daily"));
  const person = site.person();
  const late = await person.look(await person.start("dungeon", "daily"));
  assert.deepEqual([late.version, late.view], [1, early.view]);
  await person.move(late.id, "quit");
  assert.match(wordsOf((await person.get("/daily")).text), /1 \w+ \w+ \(you\)/);

  site.now += DAY;
  assert.equal(
    (await person.post("/runs", { game: "dungeon", mode: "daily", version: 1 })).status,
    400,
  );
  const next = await person.look(await person.start("dungeon", "daily"));
  await person.move(next.id, "quit");
  assert.deepEqual([next.version, (await playSeedOf(person, late.id)).version], [2, 1]);
  assert.match(wordsOf((await person.get("/daily")).text), /streak: 2 days/);
});

Deno.test("rewording every message and changing every hint fails no verify", async () => {
  await using site = await openSite();
  await populate(site);
  const loser = site.person();
  const id = await loser.start("dungeon");
  for (let cell = 0, run; !(run = await loser.look(id)).outcome; cell += 7) {
    await loser.move(id, `go ${cell % 20} ${Math.floor(cell / 20) % 10}`, run.turn);
  }
  const reworded = CATALOG.editions.map(({ rules, ...edition }) => ({
    ...edition,
    coach: { hint: () => assert.fail("A replay asked for a hint.") },
    rules: {
      ...rules,
      outcome: (state) =>
        rules.outcome(state) && { ...rules.outcome(state), cause: "Other words." },
      play(...args) {
        const step = rules.play(...args);
        const end = step.state?.end && { end: { ...step.state.end, cause: "Other words." } };
        return step.refusal
          ? step
          : { ...step, state: { ...step.state, ...end }, messages: ["Other words."] };
      },
    },
  }));
  const { runs, faults } = await verify(site.db, new Catalog(reworded), quiet);
  assert.deepEqual([runs, faults], [24, []]);
});

Deno.test("each game starts from a diagram, as practice, and its recording has the diagram", async () => {
  await using site = await openSite();
  const bot = site.bot();
  for (
    const [game, setup, move, cause] of [
      ["dungeon", "@ E30", "d", /Lost a fight/],
      ["amulet", '@/"', "s", /in 1 step/],
      ["wumpus", "hunter 1 / wumpus 2 / pits 13 16 / bats 14 19", "shoot 2", /Shot the Wumpus/],
    ]
  ) {
    const id = await bot.start(game, "classic", { setup });
    const { ranked, outcome } = (await bot.move(id, move)).json;
    assert.deepEqual([ranked, cause.test(outcome.cause)], [false, true]);
    assert.equal((await bot.get(`/api/runs/${id}/replay`)).json.setup, setup);
  }
  for (
    const [game, setup, cause] of [
      ["dungeon", ". .", /one @/],
      ["dungeon", "@ ?Z", /cell at 1,0 is no kind of tile/],
      ["dungeon", `@${" .".repeat(20)}`, /20 wide/],
      ["amulet", "@@", /one @ and one "/],
      ["wumpus", "hunter 21", /"hunter" must name 1 of rooms 1 to 20/],
      ["wumpus", "hunter 1 / wumpus 1 / pits 3 4 / bats 5 6", /its own room/],
    ]
  ) {
    const { status, json } = await bot.request("/api/runs", { game, setup });
    assert.deepEqual([status, cause.test(json.error)], [400, true], json.error);
  }
});
