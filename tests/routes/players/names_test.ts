import assert from "node:assert/strict";
import { objectionTo } from "../../../app/players/name_filter.ts";
import { finish } from "../../support/scoring.ts";
import { openSite, wordsOf } from "../../support/site.ts";

const GIVEN = /^[A-Z][a-z]+ [A-Z][a-z]+$/;

const UNFIT = {
  rude:
    "fuck|F U C K|f.u.c.k|fuuuck|xXfuckXx|ＦＵＣＫ|fück|sh1t|shithead|bullshit|a55hole|BigDick|" +
    "bigdick|mycunt|n1gger|faggot|Penis123|wanker|cocksucker|dumbass|Hitler|big_tits|KKK",
  official: "Admin|admin1|4dmin|Аdmin|SiteAdmin|A d m i n|Moderator|Gloam Team|The Staff|System",
  address:
    "example.com|www.example|https://x|ex.gg/abc|ex dot com|me@ex.example|ｅｘ．ｃｏｍ|192.0.2.1",
  unseen: "\u{1D159}|\uFFFC|\uFFFC \u{1D159}|\uE000",
};

const FIT = "Scunthorpe|Dickson|Dickens|Hancock|Cockburn|Cassandra|Titus|Cummings|Analise|Assam|" +
  "Sexton|Essex|Penistone|Yamashita|Kshitij|Dikshit|Nigeria|Montenegro|Fukuda|Fukushima|Phuc|" +
  "Therapist|Peacock|Classic Bass|Arsenal|Pussycat|Vandyke|Rapeseed|Slutsky|Wankel|Pissarro|Anush|" +
  "Fagan|Assassin|Pornchai|Nazia|Badminton|Gloam fan|Mr. Bean|J.R.R.|St.Clair|john.doe|R2D2|ليلى|🦉";

async function namesOnShow(site) {
  const { entries } = (await site.bot().get("/api/scores/dungeon")).json;
  return entries.map(({ name }) => name);
}

Deno.test("rude, official, invisible and address-like names are told from ordinary ones", () => {
  const misjudged = Object.entries({ ...UNFIT, undefined: FIT }).flatMap(([objection, names]) =>
    names.split("|").filter((name) => String(objectionTo(name)) !== objection)
  );
  assert.deepEqual(misjudged, []);
});

Deno.test("others see a given name in place of an unfit one, and its owner is told why", async () => {
  await using site = await openSite();
  const person = site.person();
  const ended = await finish(person, "classic", 5);
  await person.move(await person.start("dungeon"), "w");
  const { headers } = await person.post("/me", { name: "Admin", run: ended });
  const [given] = await namesOnShow(site);
  assert.match(given, GIVEN);
  for (const path of [headers.get("location"), "/me"]) {
    const { text } = await person.get(path);
    assert.match(
      wordsOf(text),
      new RegExp(`Others see you as ${given}, because .* the site's staff`),
    );
    assert.ok(text.includes('value="Admin"'), "what was typed is kept, to mend");
  }
  for (const path of ["/scores", "/watch", `/runs/${ended}`, `/runs/${ended}/replay`]) {
    const { text } = await site.person().get(path);
    assert.ok(text.includes(given) && !text.includes("Admin"), path);
  }
  await person.post("/me", { name: "Ada" });
  assert.deepEqual(await namesOnShow(site), ["Ada"]);
  assert.doesNotMatch((await person.get("/me")).text, /Others see/);
});

Deno.test("a bot with an unfit name plays all the same, and is told", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const { status, json } = await bot.request("/api/runs", { game: "dungeon", name: "ex.com" });
  await Object.assign(bot, { token: json.token }).move(json.id, "quit");
  const [{ name }] = (await bot.get("/api/scores/dungeon?bots=1")).json.entries;
  assert.deepEqual([status, GIVEN.test(name)], [201, true]);
  assert.match(json.notice, new RegExp(`as ${name}, .* web or mail address`));
});

Deno.test("a site that shows only given names hides those typed before, and takes no more", async () => {
  await using typed = await openSite();
  await using site = await openSite({ kv: typed.db.kv, names: "given" });
  const person = typed.person();
  const id = await finish(person, "classic", 5);
  await person.post("/me", { name: "Ada" });
  await person.move(await person.start("dungeon"), "w");
  person.site = site;
  assert.equal((await person.post("/me", { name: "Bo" })).status, 303);
  assert.match((await namesOnShow(site))[0], GIVEN);
  for (const path of ["/me", "/scores", "/watch", `/runs/${id}`, `/runs/${id}/analysis`]) {
    assert.doesNotMatch((await person.get(path)).text, /\b(Ada|Bo)\b|name="name"/, path);
  }
  assert.match((await person.get("/me")).text, /only the names that it hands out/);
  assert.deepEqual(await namesOnShow(typed), ["Ada"]);
});

Deno.test("a stored name is judged by today's filter, whatever was thought of it when it was typed", async () => {
  for (
    const [stored, shown] of [
      [{ format: 2, name: "Admin" }, GIVEN],
      [
        { format: 2, name: "Amber Fox", withheld: { name: "Bích Ngọc", objection: "rude" } },
        /^Bích Ngọc$/,
      ],
    ]
  ) {
    await using site = await openSite();
    const person = site.person();
    const id = await finish(person, "classic", 5);
    const key = ["player", (await site.record(id)).owner];
    await site.db.kv.set(key, { ...(await site.db.kv.get(key)).value, ...stored });
    const [name] = await namesOnShow(site);
    assert.match(name, shown);
    assert.ok((await site.person().get(`/runs/${id}/replay`)).text.includes(name));
    assert.equal(/Others see you as/.test((await person.get("/me")).text), shown === GIVEN);
  }
});
