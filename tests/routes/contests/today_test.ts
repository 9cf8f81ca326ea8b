/** The front page, the chain of today's three dailies, and the pages a step from them. */
import assert from "node:assert/strict";
import { DAY, HOUR } from "../../../engine/calendar.ts";
import { puzzleMove } from "../../support/games/runs.ts";
import { finish, hunt, rob } from "../../support/scoring.ts";
import { openSite, wordsOf } from "../../support/site.ts";

const THREE = [["dungeon", "vault"], ["amulet", "delve"], ["dungeon", "climb"]];

async function mainOf(person, path = "/") {
  return (await person.get(path)).text.match(/<main>.*<\/main>/s)[0];
}

/** The words on each main button. */
function primariesOf(html) {
  return [...html.matchAll(/<(a|button)[^>]*class="[^"]*primary[^>]*>(.*?)<\/\1>/gs)]
    .map((match) => wordsOf(match[2]).trim());
}

/** Presses the button with these words, and gives the run that it leads to. */
async function press(person, html, label) {
  const form = html.match(/<form.*?<\/form>/gs).find((form) => wordsOf(form).includes(label));
  const fields = [...form.matchAll(/name="(\w+)" value="([^"]*)"/g)].map((field) => field.slice(1));
  return person.look(await person.start("", "", Object.fromEntries(fields)));
}

async function giveUpDaily(person, game, mode) {
  const id = await person.start(game, mode, { daily: 1 });
  await person.move(id, "quit");
  return id;
}

Deno.test("each of today's three leads to the next, and the last to one card for the day", async () => {
  await using site = await openSite();
  const ada = site.person();
  site.now += DAY;
  await giveUpDaily(ada, "amulet", "descent");
  site.now += DAY;
  let page = await mainOf(ada);
  assert.match(wordsOf(page), /Today #3 Your streak: 1 day/);
  for (const label of ["Play today's vault", "Next: today's delve", "Next: today's climb"]) {
    assert.deepEqual(primariesOf(page), [label]);
    const { id, mode, ranked, contest } = await press(ada, page, label);
    assert.deepEqual([ranked, contest.day], [true, "2026-12-27"]);
    await (mode === "vault" ? rob(ada, id, 61_500) : ada.move(id, "quit"));
    page = await mainOf(ada, `/runs/${id}`);
  }
  for (const html of [page, await mainOf(ada)]) {
    assert.deepEqual(primariesOf(html), ["Copy today's card"]);
    assert.deepEqual(html.match(/<pre[^>]*id="day-card"[^>]*>(.*?)<\/pre>/s)[1].split("\n"), [
      "Gloam #3, 2 days in a row",
      "Vault 🟩🟩🟩🟩 1:01",
      "Delve ⬛⬛⬛⬛⬛⬛⬛⬛ 0 points",
      "Climb 0 solved",
      "http://localhost/",
    ]);
    assert.match(wordsOf(html), /New dailies in 11 h 59 min.*puzzles/i);
  }
  assert.match(wordsOf(await mainOf(ada)), /Vault \S+ 1:01 Another/);
  site.now += DAY;
  assert.deepEqual(primariesOf(await mainOf(ada)), ["Play today's vault"]);
});

Deno.test("the chain skips what is done, goes back to what is in play, and is only for counted tries", async () => {
  await using site = await openSite();
  const ada = site.person();
  const offered = async (id) => primariesOf(await mainOf(ada, `/runs/${id}`));
  const delve = await giveUpDaily(ada, "amulet", "delve");
  assert.deepEqual(await offered(delve), ["Next: today's vault"]);
  await ada.start("dungeon", "climb", { daily: 1 });
  assert.deepEqual(await offered(delve), ["Carry on with today's climb"]);
  assert.deepEqual(await offered(await giveUpDaily(ada, "amulet", "delve")), [
    "Play another delve",
  ]);
});

Deno.test("the front page has one main button and at most eight things to press, whoever visits", async () => {
  await using site = await openSite();
  site.now += DAY + HOUR;
  const ada = site.person();
  async function check(main) {
    const page = await mainOf(ada);
    assert.deepEqual(primariesOf(page), [main]);
    const pressable = page.match(/<(a|button|select|summary|input(?! type="hidden"))\b/g);
    assert.ok(pressable.length <= 8, `${main}: ${pressable.length}`);
    return page;
  }
  assert.equal(
    (await press(site.person(), await check("Learn by playing"), "Puzzles")).mode,
    "puzzles",
  );
  await ada.start("wumpus", "classic", { seed: "practice" });
  await check("Learn by playing");
  await ada.start("wumpus", "fair");
  await check("Play today's vault");
  const racing = await ada.enter(await ada.makeRace("amulet"));
  await check("Carry on: Amulet (race)");
  await ada.move(racing, "quit");
  await ada.start("amulet", "delve", { daily: 1 });
  await check("Carry on with today's delve");
  for (const [game, mode] of THREE) await giveUpDaily(ada, game, mode);
  assert.match(await check("Copy today's card"), /Carry on: Hunt the Wumpus/);
});

Deno.test("yesterday's best way is the winner's replay, once that day has closed", async () => {
  await using site = await openSite();
  const [ada, bo] = [await site.named("Ada"), site.person()];
  const best = await ada.start("dungeon", "vault", { daily: 1 });
  await rob(ada, best, 61_500);
  await rob(bo, await bo.start("dungeon", "vault", { daily: 1 }), 90_000);
  const target = async (series) => (await bo.get(`/yesterday/${series}`)).headers.get("location");
  site.now = Date.parse("2026-12-26T00:59Z");
  assert.equal(await target("daily-vault"), "/yesterday");
  assert.ok(!(await mainOf(bo, "/yesterday")).includes(best));
  site.now += HOUR;
  assert.equal(await target("daily-vault"), `/runs/${best}/replay`);
  assert.equal((await bo.get(`/runs/${best}/replay`)).status, 200);
  assert.match(await mainOf(bo), /href="\/yesterday"/);
  assert.match(wordsOf(await mainOf(bo, "/yesterday")), /#1.*Vault Ada 1:01.5.*Delve Nobody/);
  const today = await giveUpDaily(bo, "dungeon", "vault");
  assert.match(await mainOf(bo, `/runs/${today}`), /href="\/yesterday\/daily-vault"/);
  assert.equal((await bo.get("/yesterday/nothing")).status, 404);
});

Deno.test("Classics credits each original, and starts it in one press", async () => {
  await using site = await openSite();
  const ada = site.person();
  const page = await mainOf(ada, "/classics");
  assert.match(wordsOf(page), /Jackson Leung and Fong Cheuk Ting.*Gregory Yob.*code-golf.*NetHack/);
  const started = [];
  for (const label of primariesOf(page)) started.push(await press(ada, page, label));
  assert.deepEqual(started.map(({ game, mode }) => `${game} ${mode}`), [
    "dungeon classic",
    "wumpus classic",
    "amulet classic",
  ]);
});

Deno.test("Scores opens on a board that has players, and its picker keeps the filters that apply", async () => {
  await using site = await openSite();
  const ada = site.person();
  const opened = async (path = "/scores") => (await mainOf(ada, path)).match(/<h1>(.*?) scores/)[1];
  assert.equal(await opened(), "Daily vault");
  await hunt(ada, "win");
  assert.equal(await opened(), "Wumpus classic");
  await finish(ada, "classic", 10);
  assert.equal(await opened(), "Dungeon");
  await giveUpDaily(ada, "amulet", "delve");
  assert.equal(await opened(), "Daily delve");
  assert.equal(await opened("/scores?mode=doom"), "Dungeon");

  const options = [...(await mainOf(ada, "/scores")).matchAll(/<option value="([^"]+)"/g)];
  assert.deepEqual(
    options.map(([, id]) => id).sort(),
    site.catalog.leaderboards.map(({ id }) => id).sort(),
  );
  const picked = async (query) => (await ada.get(`/scores?${query}`)).headers.get("location");
  assert.equal(await picked("board=vault&day=2026-12-25&bots=1"), "/scores/vault?bots=1");
  assert.equal(await picked("board=daily&day=2026-12-25"), "/scores/daily?day=2026-12-25");
  assert.equal((await ada.get("/scores?board=nothing")).status, 404);
});

Deno.test("a run in play has no footer, and only a rated set warns that giving up is a miss", async () => {
  await using site = await openSite();
  const ada = site.person();
  const pageOf = async (id) => (await ada.get(`/runs/${id}`)).text;
  const rated = await ada.start("dungeon", "puzzles");
  assert.match(await pageOf(rated), /counts as a miss/);
  assert.doesNotMatch(await pageOf(rated), /<footer/);
  for (const [mode, fields] of [["puzzles", { grade: 1 }], ["climb"], ["vault"]]) {
    assert.doesNotMatch(await pageOf(await ada.start("dungeon", mode, fields)), /counts as a miss/);
  }
  for (let set = await ada.look(rated); !set.outcome; set = await ada.look(rated)) {
    await ada.move(rated, puzzleMove(set, set.view));
  }
  assert.match(await pageOf(rated), /<h2>Set finished<\/h2>.*<footer/s);
});
