import assert from "node:assert/strict";
import { DAY } from "../../../engine/calendar.ts";
import { finish, hunt } from "../../support/scoring.ts";
import { times } from "../../support/games/runs.ts";
import { openSite, wordsOf } from "../../support/site.ts";

async function board(site, query) {
  const { entries } = (await site.bot().get(`/api/scores/${query}`)).json;
  return entries.map(({ name, score }) => `${name} ${score}`);
}

Deno.test("classic and doom share a board of each player's best in each, which can be narrowed", async () => {
  await using site = await openSite();
  const [ada, bo] = [await site.named("Ada"), await site.named("Bo")];
  for (const score of [50, 90, 70]) await finish(ada, "classic", score);
  await finish(ada, "doom", 30);
  await finish(bo, "classic", 80);
  await finish(bo, "fair", 500);
  assert.deepEqual(await board(site, "dungeon"), ["Ada 90", "Bo 80", "Ada 60"]);
  assert.deepEqual(await board(site, "dungeon?mode=doom"), ["Ada 60"]);
  assert.deepEqual(await board(site, "fair"), ["Bo 500"]);
});

Deno.test("tied scores are both listed, the earlier first, and equalling your best keeps it", async () => {
  await using site = await openSite();
  const [ada, bo] = [await site.named("Ada"), await site.named("Bo")];
  const first = await finish(bo, "doom", 20);
  await finish(ada, "classic", 40);
  await finish(bo, "doom", 20);
  assert.deepEqual(await board(site, "dungeon"), ["Bo 40", "Ada 40"]);
  assert.ok((await ada.get("/scores")).text.includes(`href="/runs/${first}/replay"`));
});

Deno.test("a doubled last move and a forged score give one entry, with the server's score", async () => {
  await using site = await openSite();
  const ada = await site.named("Ada");
  const id = await ada.start("dungeon");
  for (const _ of [1, 2]) {
    assert.equal((await ada.move(id, "quit", 0, { score: 9999 })).status, 200);
  }
  assert.deepEqual(await board(site, "dungeon"), ["Ada 0"]);
});

Deno.test("this week starts afresh on Monday, and bots have boards of their own", async () => {
  await using site = await openSite();
  const [ada, bot] = [await site.named("Ada"), site.bot()];
  await finish(ada, "fair", 90);
  await bot.start("amulet", "classic", { name: "Robot" });
  await finish(bot, "fair", 999);
  site.now += 3 * DAY;
  assert.deepEqual(await board(site, "fair?period=week"), []);
  await finish(ada, "fair", 10);
  assert.deepEqual(await board(site, "fair?period=week"), ["Ada 10"]);
  assert.deepEqual(await board(site, "fair"), ["Ada 90"]);
  assert.deepEqual(await board(site, "fair?bots=1"), ["Robot 999"]);
});

Deno.test("a Wumpus board ranks the longest streak; a loss or a quit ends one, and practice does not", async () => {
  await using site = await openSite();
  const ada = await site.named("Ada");
  await hunt(ada, "win");
  await ada.move(await ada.start("wumpus", "classic", { seed: "x" }), "quit");
  const [second, third] = [await hunt(ada, "win"), (site.now += 3 * DAY, await hunt(ada, "win"))];
  assert.deepEqual(await board(site, "wumpus-classic?period=week"), ["Ada 1"]);
  await hunt(ada, "quit");
  await hunt(ada, "win");
  assert.deepEqual(await board(site, "wumpus-classic"), ["Ada 3"]);
  assert.deepEqual(await board(site, "wumpus-lettered"), []);
  assert.match(
    (await ada.get(`/runs/${third}/replay`)).text,
    new RegExp(`Number 3 of a streak.*${second}`, "s"),
  );
  assert.match(wordsOf((await ada.get("/me")).text), /Wumpus, classic 3 1 longest 3/);
});

Deno.test("pages follow on without gap or repeat, and your best shows however far down it is", async () => {
  await using site = await openSite();
  const ada = await site.named("Ada");
  await finish(ada, "classic", 1);
  for (let rival = 0; rival < 44; rival++) {
    await finish(site.person(), rival % 2 ? "doom" : "classic", 10 + (rival >> 2));
  }
  const pages = [];
  for (let query = ""; query !== undefined;) {
    const { entries, next } = (await site.bot().get(`/api/scores/dungeon${query}`)).json;
    pages.push(entries);
    query = next && `?after=${next}`;
  }
  const scores = pages.flat().map(({ score }) => score);
  assert.deepEqual(pages.map(({ length }) => length), [20, 20, 5]);
  assert.deepEqual(scores, scores.toSorted((a, b) => b - a));
  assert.equal(new Set(pages.flat().map(({ run }) => run)).size, 45);

  let { text } = await ada.get("/scores/dungeon");
  assert.match(wordsOf(text), /45 Ada \(you\) 1 classic/);
  for (const _ of times(2, String)) {
    ({ text } = await ada.get(/rel="next" href="([^"]+)"/.exec(text)[1]));
  }
  assert.match(wordsOf(text), /45 Ada \(you\) 1 classic/);
});

Deno.test("a new player has a pleasant name, and a rename shows on every board", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await finish(person, "classic", 5);
  await hunt(person, "win");
  assert.match((await board(site, "dungeon"))[0], /^[A-Z][a-z]+ [A-Z][a-z]+ 5$/);
  const renamed = await person.post("/me", { name: "Ada", run: id });
  assert.equal(renamed.headers.get("location"), `/runs/${id}?notice=renamed`);
  assert.deepEqual([await board(site, "dungeon"), await board(site, "wumpus-classic")], [
    ["Ada 5"],
    ["Ada 1"],
  ]);
});

Deno.test("a name is refused with a reason, or shown as text", async () => {
  await using site = await openSite();
  const person = site.person();
  await finish(person, "classic", 5);
  const family = "👨‍👩‍👧‍👦";
  const scotland = "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}";
  const kept = ["<b>", "ليلى", "می\u200Cرود", family.repeat(20), "❤️‍🔥", scotland, "x".repeat(20)];
  const cleaned = [["\u202Eevil", "evil"], [" a\u200B\u0000b \n c ", "ab c"], [
    "e\u0301\u200D",
    "é",
  ]];
  for (const [typed, shown] of [...kept.map((name) => [name, name]), ...cleaned]) {
    assert.equal((await person.post("/me", { name: typed })).status, 303, typed);
    assert.deepEqual(await board(site, "dungeon"), [`${shown} 5`]);
  }
  await person.post("/me", { name: "<b>" });
  assert.ok((await person.get("/scores")).text.includes("<bdi>&lt;b&gt;</bdi>"));

  const blank = ["", "\u200B", "\u3164\u2800 ", "\uFE0F\u0301"].map((
    name,
  ) => [name, 400, /one visible/]);
  const long = ["x".repeat(200), "x".repeat(21), `a${"\u0301".repeat(50)}`].map((
    name,
  ) => [name, 413, /at most 20/]);
  for (const [name, status, reason] of [...blank, ...long]) {
    const reply = await person.post("/me", { name });
    assert.equal(reply.status, status, name);
    assert.match(reply.text, reason);
    assert.ok(reply.text.includes(`value="${name}"`), "what was typed is kept");
  }
  assert.deepEqual(await board(site, "dungeon"), ["<b> 5"]);
});
