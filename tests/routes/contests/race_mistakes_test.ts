/** The page of the places where most of a race's racers went wrong. */
import assert from "node:assert/strict";
import { DAY } from "../../../engine/calendar.ts";
import { updateRace } from "../../../store/contests/races.ts";
import { answerTo } from "../../support/games/dungeon_puzzles.ts";
import { moveAt, nextTap, tilesInReach } from "../../support/games/robber.ts";
import { beginRound, climbBy, getWounded, hostRound, nextRound } from "../../support/rounds.ts";
import { openSite, wordsOf } from "../../support/site.ts";

const NAMES = ["Adaeze", "Bogdan", "Cyrus", "Dilys", "Edwin"];

const open = (person, race) => person.get(`/races/${race}/mistakes`);

/** Each place's heading and HTML. */
async function placesOf(person, race) {
  const { status, text } = await open(person, race);
  assert.equal(status, 200, wordsOf(text));
  return [...text.matchAll(/<section class="mistake"><h2>(.*?)<\/h2>(.*?)<\/section>/gs)]
    .map(([, heading, html]) => ({ heading: wordsOf(heading).trim(), html }));
}

const headingsOf = async (person, race) =>
  (await placesOf(person, race)).map(({ heading }) => heading);

const linksOf = async (person, race) =>
  [...(await person.get(`/races/${race}`)).text.matchAll(/href="\/races\/(\w+)\/mistakes"/g)]
    .map(([, id]) => id);

Deno.test("a vault shows the three tiles with most slips, each with why, and what was safe", async () => {
  await using site = await openSite();
  const host = site.person();
  const { race, pupils, runs } = await hostRound(host, "dungeon", "vault", NAMES);
  let view;
  const risky = () => tilesInReach(view, (risk) => risk > 0).sort((a, b) => a - b);
  while (({ view } = await site.scene(runs[0])), risky().length < 4) {
    for (const [at, pupil] of pupils.entries()) await pupil.move(runs[at], nextTap(view).move);
  }
  const tiles = [risky()[3], risky()[3], risky()[2], risky()[1], risky()[0]];
  for (const [at, pupil] of pupils.entries()) await pupil.move(runs[at], moveAt("go", tiles[at]));

  const nameOf = (cell) => `${cell % 9},${Math.floor(cell / 9)}`;
  const places = await placesOf(host, race);
  assert.deepEqual(places.map(({ heading }) => heading), [
    `Tile ${nameOf(tiles[0])}: 2 of 5 slipped here`,
    `Tile ${nameOf(tiles[4])}: 1 of 5 slipped here`,
    `Tile ${nameOf(tiles[3])}: 1 of 5 slipped here`,
  ]);
  const [safe, monsters] = [0, 1].map((wanted) =>
    tilesInReach(view, (risk) => risk === wanted).map(nameOf)
  );
  for (const { html } of places) {
    const [, tile, why] = /crossed tile, (\d,\d+), was (certainly a monster|a guess)/.exec(html);
    assert.equal(why === "a guess", !monsters.includes(tile));
    assert.ok(safe.includes(/marked tile, (\d,\d+), was safe: .*prove/.exec(html)[1]));
    assert.ok(html.includes("crossed") && html.includes("hinted safe"));
  }
  const { text } = await open(host, race);
  for (const secret of [...NAMES, ...runs, "classroom"]) assert.ok(!text.includes(secret), secret);
});

Deno.test("a delve counts each wounded racer once on a level, and its way across takes no wound", async () => {
  await using site = await openSite();
  const host = site.person();
  const { race, pupils, runs } = await hostRound(host, "amulet", "delve", NAMES.slice(0, 4));
  await getWounded(pupils[0], runs[0], 3);
  for (const at of [1, 2]) await getWounded(pupils[at], runs[at], 2, at);
  const places = await placesOf(host, race);
  assert.deepEqual(places.map(({ heading }) => heading), [
    "Level 2: 2 of 4 took a wound here",
    "Level 3: 1 of 4 took a wound here",
  ]);

  // The last pupil plays what the page says.
  await getWounded(pupils[3], runs[3], 2, 0);
  for (const [at, { html }] of places.entries()) {
    const tool = /choice of tools was (\w+)/.exec(html)[1];
    if (at === 0) await pupils[3].move(runs[3], `pick ${tool}`);
    for (const [, move] of html.matchAll(/-says">\d+ of \d+: ([^.]+)/g)) {
      await pupils[3].move(runs[3], move.replace(/^Step /, ""));
    }
    assert.equal((await site.scene(runs[3])).view.level, at + 3);
  }
  assert.deepEqual((await site.record(runs[3])).run.state.crossings.map(([, n]) => n), [0, 0, 0]);
});

Deno.test("a climb shows the most missed puzzles as they were turned, with their answers", async () => {
  await using site = await openSite();
  const host = site.person();
  const { race, pupils, runs } = await hostRound(host, "dungeon", "climb", NAMES);
  for (const [at, script] of ["-++-", "++--", "+h+h", "++-"].entries()) {
    await climbBy(pupils[at], runs[at], script);
  }
  await pupils[0].move(runs[0], "quit");
  const places = await placesOf(host, race);
  assert.deepEqual(places.map(({ heading }) => heading), [
    "Puzzle 4: 3 of 5 missed it",
    "Puzzle 3: 2 of 5 missed it",
    "Puzzle 1: 1 of 5 missed it",
  ]);
  const { view } = await site.scene(runs[1]);
  const [right, wrong] = [true, false].map((is) => answerTo(view, is).slice(3).replace(" ", ","));
  assert.match(
    wordsOf(places[0].html),
    new RegExp(`2 racers chose ${wrong},.*The safe tile.*${right}`),
  );
});

Deno.test("only the host may look while a round is open, and is warned and offered its close", async () => {
  await using site = await openSite();
  const [host, stranger] = [site.person(), site.person()];
  const { race, pupils: [ada], runs } = await hostRound(host, "dungeon", "climb", ["Ada"]);
  assert.match((await open(host, race)).text, /Nobody has gone wrong yet/);
  await climbBy(ada, runs[0], "---");
  const { text } = await open(host, race);
  assert.match(
    text,
    /give the board away.*action="[^"]+close".*name="mistakes".*<details>.*riddle/s,
  );
  assert.deepEqual(await linksOf(host, race), [race]);
  for (const person of [ada, stranger]) {
    const { status, text } = await open(person, race);
    assert.equal(status, 403);
    assert.ok(text.includes("only its host") && !text.includes("riddle"));
    assert.deepEqual(await linksOf(person, race), []);
  }

  const closed = await host.post(`/races/${race}/close`, { mistakes: 1 });
  assert.equal(closed.headers.get("location"), `/races/${race}/mistakes`);
  for (const person of [host, ada, stranger]) {
    assert.equal((await placesOf(person, race)).length, 3);
    assert.doesNotMatch((await open(person, race)).text, /<details>|board away/);
    assert.deepEqual(await linksOf(person, race), [race]);
  }
});

Deno.test("a close that was cut short shows nothing while a run can still count", async () => {
  await using site = await openSite();
  const host = site.person();
  const { race, pupils: [ada], runs } = await hostRound(host, "dungeon", "climb", ["Ada"]);
  await climbBy(ada, runs[0], "-");
  await updateRace(site.db, race, (old) => ({ ...old, closesAt: site.now }));
  assert.equal((await open(ada, race)).status, 403);
  await host.post(`/races/${race}/close`);
  assert.equal((await open(ada, race)).status, 200);
});

Deno.test("the maker of a race by link waits for its close like anyone, and practice is left out", async () => {
  await using site = await openSite();
  const ada = site.person();
  const race = await ada.makeRace("dungeon", "climb");
  const run = await ada.enter(race);
  await climbBy(ada, run, "+-");
  assert.equal((await open(ada, race)).status, 403);
  site.now += 8 * DAY;
  await climbBy(ada, run, "-");
  assert.deepEqual(await headingsOf(ada, race), ["Puzzle 2: 1 of 1 missed it"]);
});

Deno.test("a delve leaves out wounds after the close, and a racer who is removed later", async () => {
  await using site = await openSite();
  const host = site.person();
  const { race, pupils, runs } = await hostRound(host, "amulet", "delve", NAMES.slice(0, 3));
  for (const at of [0, 1]) await getWounded(pupils[at], runs[at], 2);
  await getWounded(pupils[2], runs[2], 2, 0);
  await host.post(`/races/${race}/close`);
  site.now += 1_000;
  for (const at of [1, 2]) await getWounded(pupils[at], runs[at], 2, 2);
  assert.deepEqual(await headingsOf(pupils[2], race), ["Level 2: 2 of 3 took a wound here"]);
  await host.post(`/races/${race}/remove`, { run: runs[0] });
  assert.deepEqual(await headingsOf(pupils[2], race), ["Level 2: 1 of 2 took a wound here"]);
});

Deno.test("the next round links its host to the last one's mistakes, and other modes have none", async () => {
  await using site = await openSite();
  const host = site.person();
  const { race, pupils } = await hostRound(host, "dungeon", "easy-vault", ["Ada"]);
  const lesson = await nextRound(host, race, "dungeon", "lesson-flag");
  await beginRound(host, lesson, pupils);
  assert.deepEqual([await linksOf(host, lesson), await linksOf(pupils[0], lesson)], [[race], []]);
  const hunt = await nextRound(host, lesson, "wumpus", "fair");
  assert.deepEqual(await linksOf(host, hunt), []);
  for (const id of [lesson, hunt]) {
    const { status, text } = await open(host, id);
    assert.deepEqual([status, /no page of mistakes/.test(text)], [404, true]);
  }
});

Deno.test("the page and both CSVs count against the limit on downloads", async () => {
  await using site = await openSite({ rateLimit: 3 });
  const host = site.person();
  const race = await host.makeRace("dungeon", "vault", { host: 1 });
  const statuses = [];
  for (const page of Array(2).fill(["mistakes", "rounds.csv", "results.csv"]).flat()) {
    statuses.push((await host.get(`/races/${race}/${page}`)).status);
  }
  assert.deepEqual(statuses, [200, 200, 200, 429, 429, 429]);
});
