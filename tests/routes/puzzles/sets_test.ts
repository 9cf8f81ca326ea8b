/** Starting sets of puzzles, and playing misses again. */
import assert from "node:assert/strict";
import { DAY } from "../../../engine/calendar.ts";
import { answerAll, openToySite, playSet, shownIn } from "../../support/puzzles/toy.ts";
import { wordsOf } from "../../support/site.ts";

const missesOf = async (person) => (await person.get("/me/data")).json.misses.map(({ id }) => id);

/** The fields of the form that holds the button with the key `n`. */
function nextFields(html) {
  const form = html.split("<form").find((part) => part.includes('data-key="n"'));
  return Object.fromEntries(
    [...form.matchAll(/name="(\w+)" value="([^"]*)"/g)].map(([, name, value]) => [name, value]),
  );
}

Deno.test("a rated set is resumed until it ends, and the next starts from the new rating", async () => {
  await using site = await openToySite();
  const bot = site.bot();
  const id = await bot.start("red", "puzzles");
  const { ranked, view } = await bot.look(id);
  assert.deepEqual([ranked, view.grade, view.of], [true, 2, 10]);
  assert.deepEqual((await bot.get("/api/me")).json.ratings, { red: null, blue: null });
  await bot.move(id, "hint");
  await playSet(bot, () => true, { grade: 9 });
  assert.equal(await bot.start("red", "puzzles"), id);
  await answerAll(bot, id);
  assert.equal((await bot.look(id)).ranked, true);

  const { red, blue } = (await bot.get("/api/me")).json.ratings;
  assert.deepEqual([red.sets, red.provisional, blue], [1, true, null]);
  assert.ok(red.rating > 1300);
  const next = await bot.start("red", "puzzles");
  assert.equal((await bot.look(next)).view.grade, Math.round((red.rating - 600) / 200));
  assert.equal((await site.bot().get("/api/me")).status, 401);
});

Deno.test("sets that the site deals repeat no puzzle of a grade until it is used up", async () => {
  await using site = await openToySite();
  const [bot, shown] = [site.bot(), []];
  for (let set = 0; set < 3; set++) {
    shown.push(...await shownIn(site, await playSet(bot, () => false)));
  }
  const lowest = shown.filter((id) => id.startsWith("red-1-"));
  assert.deepEqual([0, 13].map((from) => new Set(lowest.slice(from, from + 13)).size), [13, 13]);
});

Deno.test("a chosen set is practice, takes its fields as people type them, and follows its seed", async () => {
  await using site = await openToySite();
  const person = site.person();
  async function play(fields) {
    const id = await answerAll(person, await person.start("", "", fields));
    assert.equal((await person.look(id)).ranked, false);
    return shownIn(site, id);
  }
  for (
    const puzzle of ["blue-4-7", " Blue\u20134\u20137 ", "https://example.com/puzzles/blue-4-7?x"]
  ) {
    assert.deepEqual(await play({ puzzle }), ["blue-4-7"]);
  }
  for (const theme of ["1-2-1", "1 2 1", "THE 1\u20132\u20131"]) {
    assert.deepEqual((await play({ theme, grade: 2 })).sort(), ["red-2-1", "red-2-2", "red-2-3"]);
  }
  const held = await play({ game: "red", grade: " \uff17 ", seed: "a" });
  assert.deepEqual([new Set(held).size, held.every((id) => id.startsWith("red-7-"))], [10, true]);
  assert.notDeepEqual(await play({ game: "red", grade: 7, seed: "b" }), held);

  const seeded = { game: "red", mode: "puzzles", seed: "a" };
  const before = await play(seeded);
  assert.equal((await person.get("/me/data")).json.ratings.red, null);
  const rated = await playSet(person);
  assert.deepEqual([await play(seeded), await play({ ...seeded, grade: 7 })], [before, held]);
  const { seed, setup } = await person.look(rated);
  assert.deepEqual(await play({ ...seeded, seed, setup }), await shownIn(site, rated));
});

Deno.test("a set that cannot be dealt, or raced, is refused with the reason", async () => {
  await using site = await openToySite();
  const red = { game: "red", mode: "puzzles" };
  for (
    const [fields, reason] of [
      [{ ...red, grade: 13 }, /grade must be a whole number from 1 to 12/],
      [{ grade: 3 }, /A grade needs a game: red or blue/],
      [{ ...red, theme: "fork" }, /no theme "fork" in red. The themes are 1-2-1, plain/],
      [{ theme: "fork", grade: 5 }, /no puzzles of grade 5 with the theme fork. Try grade 1 or 2/],
      [{ puzzle: "red-1-14" }, /no puzzle "red-1-14". An id looks like red-1-1/],
      [{ ...red, puzzle: "blue-1-1" }, /no puzzle "blue-1-1" in red/],
      [{ puzzle: "red-1-1", grade: 1 }, /A single puzzle takes no grade/],
      [{ ...red, misses: true }, /You have no missed puzzles/],
      [{ ...red, misses: "many" }, /misses must be 1 or 0/],
      [{ ...red, grade: 1, setup: "in order 1:01" }, /takes no setup/],
      [{ ...red, setup: "..." }, /only the setup of an earlier set/],
      [{ ...red, mode: "climb", grade: 1 }, /only for red's puzzles and blue's puzzles/],
    ]
  ) {
    const { status, json } = await site.bot().request("/api/runs", fields);
    assert.equal(status, 400, JSON.stringify(fields));
    assert.match(json.error, reason);
  }
  const raced = await site.bot().request("/api/races", red);
  assert.equal(raced.status, 400);
  assert.match(raced.json.error, /climb/);
  assert.equal(
    (await site.bot().request("/api/runs", { ...red, misses: false })).json.ranked,
    true,
  );
});

Deno.test("the last 50 misses are kept, and only a solve in a set of misses clears one", async () => {
  await using site = await openToySite();
  const [person, missed] = [site.person(), []];
  for (const grade of [1, 2, 3, 4, 5, 6]) {
    missed.push(...await shownIn(site, await playSet(person, () => false, { grade })));
  }
  await playSet(person, () => true, { puzzle: missed[59] });
  assert.deepEqual(await missesOf(person), missed.slice(10));
  await playSet(person, () => false, { puzzle: missed[20] });
  assert.deepEqual((await missesOf(person)).sort(), missed.slice(10).sort());

  const id = await person.start("", "", { misses: " True", grade: 6 });
  await person.move(id, "yes");
  const [solved] = await shownIn(site, id);
  const left = missed.slice(10).filter((each) => each !== solved).sort();
  assert.deepEqual((await missesOf(person)).sort(), left);
  await answerAll(person, id, () => false);
  assert.deepEqual((await missesOf(person)).sort(), left);
});

Deno.test("a miss in a race is named nowhere until the race closes", async () => {
  await using site = await openToySite();
  const person = site.person();
  const id = await person.enter(await person.makeRace("red", "climb"));
  const [first] = await shownIn(site, id);
  await playSet(person, () => false, { puzzle: first });
  await answerAll(person, id, () => false);
  const missed = await shownIn(site, id);

  assert.deepEqual(await missesOf(person), [first]);
  for (const path of ["/me/data", "/me", "/puzzles", `/runs/${id}`]) {
    assert.doesNotMatch((await person.get(path)).text, /red-[23]-\d/, path);
  }
  assert.equal((await person.look(await person.start("", "", { misses: 1 }))).view.of, 1);
  site.now += 8 * DAY;
  assert.deepEqual(await missesOf(person), missed);
});

Deno.test("a change of rating has no size when either end is too low to be shown", async () => {
  await using site = await openToySite();
  const person = site.person();
  const endingOf = async (isRight) =>
    wordsOf((await person.get(`/runs/${await playSet(person, () => isRight)}`)).text);
  assert.match(await endingOf(false), /Your rating is under 400 , down from 1000\./);
  assert.match(await endingOf(false), /Your rating is under 400 , as before\./);
  assert.match(await endingOf(true), /Your rating is \d+ , up from under 400\./);
});

Deno.test("a finished set shows its change of rating, and its main button asks for more of the same", async () => {
  await using site = await openToySite();
  const person = site.person();
  const pageOf = async (id) => (await person.get(`/runs/${id}`)).text;
  const red = { game: "red", mode: "puzzles" };

  const rated = await playSet(person, ({ number }) => number > 2);
  const { rating } = (await person.get("/me/data")).json.ratings.red;
  assert.match(
    wordsOf(await pageOf(rated)),
    new RegExp(`Your rating is ${rating} , up ${rating - 1000}. It is still provisional`),
  );
  assert.doesNotMatch((await site.person().get(`/runs/${rated}`)).text, /Your rating/);
  assert.deepEqual(nextFields(await pageOf(rated)), red);

  const themed = await playSet(person, () => true, { theme: "The plain", grade: 4 });
  assert.deepEqual(nextFields(await pageOf(themed)), { ...red, grade: "4", theme: "plain" });
  const some = await playSet(person, ({ number }) => number === 1, { misses: 1 });
  assert.deepEqual(nextFields(await pageOf(some)), { ...red, misses: "1" });
  const rest = await playSet(person, () => true, { misses: 1 });
  assert.deepEqual(nextFields(await pageOf(rest)), red);
});
