import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { dungeonOf } from "../support/games/diagram.ts";
import { EVERY_MODE } from "../support/games/runs.ts";
import { allEntries, openSite, wordsOf } from "../support/site.ts";
import { buildTour } from "../support/browser/tour.ts";

Deno.test("the page of modes offers every game and mode and a seed field, and the front page a run to resume", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("wumpus", "lettered");
  const { text } = await person.get("/modes");
  for (const [game, mode] of EVERY_MODE) {
    assert.match(text, new RegExp(`value="${game}"><[^>]*value="${mode}"`));
  }
  assert.ok(text.includes('name="seed"'));
  assert.ok((await person.get("/")).text.includes(`href="/runs/${id}"`));
  const picked = await person.post("/runs", { pick: "wumpus shuffled", seed: "x" });
  assert.match(
    wordsOf((await person.get(picked.headers.get("location"))).text),
    /Wumpus, shuffled.*Practice/,
  );
});

Deno.test("starting a run sets and renews the cookie, and never takes one it did not make", async () => {
  await using site = await openSite();
  const person = site.person();
  const cookieOf = async (url) =>
    (await person.post(url, { game: "amulet" })).headers.get("set-cookie");
  person.cookie = "gloam=chosen-by-somebody";
  const cookie = await cookieOf("/runs");
  assert.match(cookie, /^gloam=[0-9a-f]{32}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/);
  assert.equal(await cookieOf("/runs"), cookie);
  assert.match(await cookieOf("https://gloam.example/runs"), /; Secure/);
});

Deno.test("no GET changes anything or sets a cookie, and no page links to the test mode", async () => {
  await using site = await openSite();
  const { me, pages } = await buildTour(site);
  const before = await allEntries(site.db.kv);
  for (const path of [...Object.values(pages), "/me/data", "/healthz"]) {
    for (const person of [me, site.person()]) {
      const { status, headers, text } = await person.get(path);
      assert.ok(status < 500, path);
      assert.deepEqual([headers.get("set-cookie"), headers.get("cache-control")], [
        null,
        "no-store, no-cache",
      ]);
      assert.match(headers.get("server-timing"), /^app;dur=\d/);
      // A page gives its own address in `og:url`, which is no link.
      assert.ok(!text.replace(/<meta property="og:url"[^>]*>/, "").includes("/test-mode"), path);
      assert.ok(!text.includes("data-copy") || text.includes("/share.js"), path);
      assert.equal(text.includes("@reveal"), path === "/test-mode", path);
    }
  }
  assert.deepEqual(await allEntries(site.db.kv), before);
});

Deno.test("htmx gets the run's fragment, marked with its turn and any surprise", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon", "classic", { seed: "x" });
  await site.rig(id, () => dungeonOf("@ . ?E"));
  assert.match(
    (await person.move(id, "s\nw;d")).text,
    /^<div id="run"\s+data-turn="3" data-sum="\w+">/,
  );
  assert.match(
    (await person.move(id, "dd")).text,
    /^<div id="run"\s+data-turn="4" data-surprise="" /,
  );
  const refused = await person.move(id, "go 1 0");
  assert.match(
    refused.text,
    /^<div id="run"\s+data-turn="4" data-sum="\w+">.*You are already there/s,
  );
  for (
    const [moves, turn, status, words] of [["w", 1, 409, /another tab/], [
      "<b>",
      4,
      400,
      /&lt;b&gt;/,
    ]]
  ) {
    const reply = await person.move(id, moves, turn);
    assert.equal(reply.status, status);
    assert.match(reply.text, /^<div id="run"\s+data-turn="4"/);
    assert.match(reply.text, words);
  }
});

Deno.test("without htmx a move is a 303, and a refusal travels as a code", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon", "classic", { seed: "x" });
  await site.rig(id, () => dungeonOf("@ ?"));
  const post = (fields) => person.post(`/runs/${id}/moves`, fields);
  assert.equal(
    (await post({ turn: 0, moves: "d", verb: "flag" })).headers.get("location"),
    `/runs/${id}`,
  );
  const location = (await post({ turn: 1, moves: "d" })).headers.get("location");
  assert.equal(location, `/runs/${id}?notice=flagged`);
  assert.match((await person.get(location)).text, /That tile is flagged/);
  for (const forged of ["Send+money", "constructor"]) {
    assert.ok(!(await person.get(`/runs/${id}?notice=${forged}`)).text.includes("say notice"));
  }
  const lynx = await person.post(`/runs/${id}/moves`, { turn: 1, moves: "d" }, {
    "user-agent": "Lynx/2.9",
  });
  assert.equal(lynx.headers.get("location"), `http://localhost${location}`);
  const unread = await post({ turn: 1, moves: "fly" });
  assert.equal(unread.status, 400);
  assert.match(unread.text, /is not a move.*name="turn" value="1"/s);
});

Deno.test("the page's own forms are warned before a hint unranks the run", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon");
  assert.match(
    (await person.move(id, "hint", 0, { warn: 1 })).text,
    /turns this ranked run into practice/,
  );
  assert.equal((await person.look(id)).ranked, true);
  assert.match((await person.move(id, "hint anyway", 0, { warn: 1 })).text, /Practice.*hinted/s);
  assert.match((await person.move(id, "hint", 1, { warn: 1 })).text, /data-turn="2"/);
});

Deno.test("anyone but its owner watches a run, and cannot move in it", async () => {
  await using site = await openSite();
  const [owner, rival, nobody] = [site.person(), site.person(), site.person()];
  const id = await owner.start("wumpus");
  await rival.start("amulet");
  const { text } = await rival.get(`/runs/${id}`);
  assert.ok(text.includes(`data-events="/runs/${id}/events"`) && !text.includes('name="moves"'));
  assert.deepEqual(
    [(await rival.move(id, "quit")).status, (await nobody.move(id, "quit")).status],
    [403, 401],
  );
});

Deno.test("a form from another site is refused, and one from a text browser is not", async () => {
  await using site = await openSite();
  for (
    const [headers, status] of [
      [{ "sec-fetch-site": "cross-site" }, 403],
      [{ "sec-fetch-site": "same-site" }, 403],
      [{ origin: "http://evil.example" }, 403],
      [{ origin: "null" }, 403],
      [{ origin: "http://localhost" }, 303],
      [{ origin: "null", "sec-fetch-site": "same-origin" }, 303],
      [{}, 303],
    ]
  ) {
    assert.equal((await site.person().post("/runs", { game: "amulet" }, headers)).status, status);
  }
});

Deno.test("a finished run shows its cause and seed, and its link unfurls with the result", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon", "doom", { seed: '"><script>' });
  await person.post("/me", { name: 'Ada "<i>' });
  await person.move(id, "@score 600; quit");
  const { text } = await site.person().get(`/runs/${id}`);
  assert.match(text, /og:title" content="Minesweeper Dungeon, doom"/);
  assert.match(
    text,
    /og:description" content="Ada &quot;&lt;i&gt; lost with a score of 1,200. Gave up."/,
  );
  assert.match(text, /og:image" content="http:\/\/localhost\/runs\/\w+\/preview.png\?ended"/);
  assert.ok(text.includes("&quot;&gt;&lt;script&gt;") && !text.includes('"><script>'));
});

Deno.test("the files that a page links to are served, compressed and cached for ever", async () => {
  await using site = await openSite();
  const person = site.person();
  const { text, headers } = await person.get(`/runs/${await person.start("amulet")}`);
  assert.match(headers.get("content-security-policy"), /^default-src 'self';/);
  assert.doesNotMatch(headers.get("content-security-policy"), /unsafe/);
  const urls = [...text.matchAll(/="(\/assets\/[^"]+)"/g)].map(([, url]) => url);
  const manifest = (await person.get(urls.find((url) => url.endsWith(".webmanifest")))).json;
  assert.equal(urls.length, 16);
  for (const url of [...urls, ...manifest.icons.map(({ src }) => src)]) {
    const [plain, packed] = [
      await site.fetch(url),
      await site.fetch(url, { headers: { "accept-encoding": "gzip" } }),
    ];
    assert.match(plain.headers.get("cache-control"), /immutable/);
    assert.deepEqual(new Uint8Array(gunzipSync(await packed.bytes())), await plain.bytes());
  }
  const script = await person.get("/assets/00000000/keyboard.js");
  assert.equal(
    script.text,
    Deno.readTextFileSync(new URL("../../views/scripts/keyboard.js", import.meta.url)),
  );
  assert.equal(script.headers.get("cache-control"), "no-store, no-cache");
});

Deno.test("HEAD gives the length that GET would", async () => {
  await using site = await openSite();
  for (const path of ["/assets/0/htmx.js", "/favicon.ico", "/help", "/api/scores/fair"]) {
    const ask = (method) =>
      fetch(site.listen() + path, { method, headers: { "accept-encoding": "identity" } });
    const [head, body] = [await ask("HEAD"), await (await ask("GET")).bytes()];
    assert.equal(Number(head.headers.get("content-length")), body.length, path);
  }
});

Deno.test("a seed of only spaces is still practice", async () => {
  await using site = await openSite();
  const person = site.person();
  const rankedWith = async (seed) =>
    (await person.look(await person.start("amulet", "classic", { seed }))).ranked;
  assert.deepEqual([await rankedWith("   "), await rankedWith("\u200B"), await rankedWith("")], [
    false,
    false,
    true,
  ]);
});

Deno.test("a doom run shows its doubling in the status, the replay and the chart", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon", "doom", { setup: "@ T" });
  await person.move(id, "d;quit");
  for (
    const [path, words] of [["", /50×2.*Score 100/], ["/replay?turn=1", /50×2/], [
      "/analysis",
      /50 \(100 once multiplied by 2\)/,
    ]]
  ) {
    assert.match(wordsOf((await person.get(`/runs/${id}${path}`)).text), words);
  }
});
