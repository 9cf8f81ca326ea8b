/** The words and pictures that a chat app gets for a link. */
import assert from "node:assert/strict";
import { decode } from "fast-png";
import { DAY } from "../../../engine/calendar.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { SITE_PICTURES } from "../../../views/pictures/shared.ts";
import { TWINS } from "../../support/checkers/twins.ts";
import { CATALOG } from "../../support/games/editions.ts";
import { deal, see } from "../../support/games/runs.ts";
import { openSite } from "../../support/site.ts";

const CHAT_APP = { "user-agent": "Slackbot-LinkExpanding 1.0" };

async function pictureAt(site, path, headers) {
  const response = await site.fetch(path, { headers });
  assert.equal(response.headers.get("content-type"), "image/png", path);
  assert.equal(response.headers.get("set-cookie"), null);
  return response.bytes();
}

/** Fetches a link as a chat app does, and gives its tags. */
async function tagsOf(site, path) {
  const { status, text } = await site.person().get(path, CHAT_APP);
  assert.equal(status, 200, path);
  const tags = text.matchAll(/<meta \w+="(?:og|twitter):([\w:]+)" content="([^"]*)"/g);
  return Object.fromEntries([...tags].map(([, name, content]) => [name, content]));
}

const unfurl = async (site, path) => pictureAt(site, (await tagsOf(site, path)).image);

Deno.test("each kind of link has its tags, and a picture of its own at the size that they say", async () => {
  await using site = await openSite();
  const person = site.person();
  const paths = ["/", "/daily", `/races/${await person.makeRace("dungeon", "vault")}`];
  for (const { bank } of CATALOG.current.filter(({ isRated }) => isRated)) {
    paths.push(`/puzzles/${bank.ofGrade(3)[0].id}`);
  }
  for (const game of CATALOG.games) {
    const id = await person.start(game);
    await person.move(id, "quit");
    paths.push(`/runs/${id}`);
  }
  const pictures = new Set();
  for (const path of paths) {
    const tags = await tagsOf(site, path);
    const png = await pictureAt(site, tags.image);
    const { width, height } = decode(png);
    assert.deepEqual([width, height], [1200, 630]);
    assert.deepEqual(
      [tags["image:width"], tags["image:height"], tags.url, tags.type, tags.card],
      ["1200", "630", `http://localhost${path}`, "website", "summary_large_image"],
    );
    assert.ok(tags["image:alt"] && png.length < 300_000);
    pictures.add(png.join());
  }
  assert.equal(pictures.size, paths.length);
});

Deno.test("every mode has an illustrator, which names only pictures that it has", () => {
  for (const { rules: { game, mode }, screen: { illustrator, art } } of CATALOG.current) {
    const { tiles } = illustrator.board(see(deal(game, mode, "seed"), true));
    for (const { picture } of [...tiles, ...illustrator.scene.tiles]) {
      assert.ok(!picture || picture in { ...SITE_PICTURES, ...art.pictures }, `${mode} ${picture}`);
    }
  }
});

Deno.test("a mode with no illustrator gets the site's picture", async () => {
  const editions = CATALOG.editions.map((edition) => (
    { ...edition, load: undefined, screen: { ...edition.screen, illustrator: undefined } }
  ));
  await using site = await openSite({ editions });
  const id = await site.person().start("wumpus");
  assert.deepEqual(await unfurl(site, `/runs/${id}`), await unfurl(site, "/"));
});

Deno.test("a run in an open race shows only its mode's scene, even to its player, until the close", async () => {
  for (const game of Object.keys(TWINS)) {
    await using site = await openSite();
    const person = site.person();
    const race = await person.makeRace(game);
    const id = await person.enter(race);
    const { run } = await site.record(id);
    await person.move(id, "quit");
    const [path, scene] = [`/runs/${id}/preview.png?ended`, await unfurl(site, `/races/${race}`)];
    assert.deepEqual(await pictureAt(site, path, { cookie: person.cookie }), scene);
    assert.deepEqual(await unfurl(site, `/runs/${id}/replay`), scene);
    assert.equal((await site.person().get(`/runs/${id}`)).status, 403);

    // Another process has nothing cached, so it paints the twin afresh.
    const closed = { kv: site.db.kv, now: site.now + 30 * DAY };
    await using later = await openSite(closed);
    const result = await pictureAt(later, path);
    await site.rig(id, () => ({ state: TWINS[game](run, chanceOf("twin")(game)) }));
    await using other = await openSite({ kv: site.db.kv });
    assert.deepEqual(await pictureAt(other, path), scene);
    other.now = closed.now;
    assert.notDeepEqual(result, scene);
    assert.notDeepEqual(await pictureAt(other, path), result);
  }
});

Deno.test("a finished daily looks like an unplayed one while the day is open", async () => {
  await using site = await openSite();
  const [early, late] = [site.person(), site.person()];
  const ids = [await early.start("dungeon", "daily"), await late.start("dungeon", "daily")];
  await early.move(ids[0], "quit");
  assert.match((await tagsOf(site, `/runs/${ids[0]}`)).title, /Dungeon.*no spoilers/);
  assert.deepEqual(await unfurl(site, `/runs/${ids[0]}`), await unfurl(site, `/runs/${ids[1]}`));
});

Deno.test("a result is told by the figure that its mode is ranked by", async () => {
  await using site = await openSite();
  const person = await site.named("Ada");
  const won = () => ({ outcome: { won: true, score: 12, cause: "Done." } });
  const vault = await person.start("dungeon", "vault");
  await person.playOut(vault);
  for (const page of ["", "/replay", "/analysis"]) {
    assert.match((await tagsOf(site, `/runs/${vault}${page}`)).description, /^Ada won in \d:\d\d/);
  }
  const climb = await person.start("dungeon", "climb");
  await person.playOut(climb);
  assert.match((await tagsOf(site, `/runs/${climb}`)).description, /^Ada scored \d+ in \d:\d\d/);
  const hunt = await person.start("wumpus", "fair");
  await site.rig(hunt, won);
  await site.db.kv.set(["past", hunt, "streak", 0], { length: 3, previous: null });
  assert.match((await tagsOf(site, `/runs/${hunt}`)).description, /^Ada won, for a streak of 3\./);
});

Deno.test("a picture is painted once in the scheduler, and is gone with its player", async () => {
  await using site = await openSite();
  const { scheduler } = site.services;
  const person = site.person();
  const id = await person.start("amulet");
  await person.move(id, "quit");
  const path = `/runs/${id}/preview.png`;
  let jobs = 0;
  const paceFor = scheduler.paceFor.bind(scheduler);
  scheduler.paceFor = (client) => (steps) => (jobs++, paceFor(client)(steps));
  await Promise.all([pictureAt(site, path), pictureAt(site, `${path}?again`)]);
  assert.equal((await person.get(path)).headers.get("cache-control"), "public, max-age=300");
  assert.equal(jobs, 1);
  await person.post("/me/delete", { confirm: "delete" });
  const { status, headers } = await site.person().get(path);
  assert.deepEqual([status, headers.get("cache-control")], [404, "no-store, no-cache"]);
});
