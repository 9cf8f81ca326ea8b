import assert from "node:assert/strict";
import { dungeonOf } from "../support/games/diagram.ts";
import { EVERY_MODE, replay, times } from "../support/games/runs.ts";
import { allEntries, openSite } from "../support/site.ts";

Deno.test("a bot plays every game to its end, and the replay gives the same outcome", async () => {
  await using site = await openSite();
  for (const [game, mode] of EVERY_MODE.filter(([, mode]) => mode !== "daily")) {
    const bot = site.bot();
    const id = await bot.start(game, mode);
    const open = await bot.look(id);
    assert.deepEqual(Object.keys(open), [
      "id",
      "game",
      "mode",
      "version",
      "turn",
      "ranked",
      "view",
      "outcome",
      "ms",
    ]);
    assert.equal((await bot.get(`/api/runs/${id}/replay`)).status, 403);
    await bot.playOut(id, ({ turn }) => turn > 250);
    await bot.move(id, "quit");
    const { outcome, seed, turn } = await bot.look(id);
    const { moves, times, ...deal } = (await site.bot().get(`/api/runs/${id}/replay`)).json;
    assert.match(seed, /^[0-9a-f]{32}$/);
    // A set of puzzles depends on its player, so its replay also lists what it was dealt from.
    assert.deepEqual([deal, moves.length, times.length], [
      { game, mode, version: 1, seed, ...mode === "puzzles" && { setup: String(deal.setup) } },
      turn,
      turn,
    ]);
    assert.deepEqual(replay(deal, moves).outcome, outcome);
  }
});

Deno.test("asking again resumes an unfinished ranked run, and only quit abandons it", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const id = await bot.start("dungeon");
  const again = await bot.request("/api/runs", { game: "Dungeon " });
  assert.deepEqual([again.status, again.json.id, again.json.token], [200, id, bot.token]);
  assert.notEqual(await bot.start("dungeon", "doom"), id);
  assert.notEqual(await bot.start("dungeon", "classic", { seed: "x" }), id);
  assert.equal(await bot.start("dungeon"), id);
  await bot.move(id, "quit");
  const started = await Promise.all(times(10, () => bot.request("/api/runs", { game: "dungeon" })));
  assert.equal(new Set([id, ...started.map(({ json }) => json.id)]).size, 2);
  assert.deepEqual(started.map(({ status }) => status).sort(), [...times(9, () => 200), 201]);
});

Deno.test("a seed deals the same game however it is typed, as practice", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const id = await bot.start("dungeon");
  const dealt = await bot.look(id);
  const { seed } = (await bot.move(id, "quit")).json;
  for (const typed of [seed, ` ${seed.toUpperCase()} \n`]) {
    const { view, ranked } = await bot.look(await bot.start("dungeon", "classic", { seed: typed }));
    assert.deepEqual([view, ranked, dealt.ranked], [dealt.view, false, true]);
  }
});

Deno.test("a test command or a hint makes a run practice, and it is neither listed nor resumed", async () => {
  await using site = await openSite();
  const bot = site.bot();
  for (const move of ["@score 999", "hint"]) {
    const id = await bot.start("dungeon");
    assert.equal((await bot.move(id, move)).json.ranked, false);
    assert.notEqual(await bot.start("dungeon"), id);
    await bot.move(id, "quit");
  }
  assert.deepEqual((await bot.get("/api/scores/dungeon?bots=1")).json, { entries: [] });
});

Deno.test("a batch tells how far it got and why, and a refused move is not recorded", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const id = await bot.start("dungeon", "classic", { seed: "diagram" });
  await site.rig(id, () => dungeonOf("@ . F \n . ?t"));
  const outcome = (
    { json: { turn, played, surprise, refusal } },
  ) => [turn, played, surprise, refusal];
  const flagged = "That tile is flagged. Clear the flag, or fight it.";
  assert.deepEqual(outcome(await bot.move(id, "dds")), [1, 1, false, flagged]);
  assert.deepEqual(outcome(await bot.move(id, "dds", 0)), [1, 1, false, flagged]);
  assert.deepEqual(outcome(await bot.move(id, "d")), [1, 0, false, flagged]);
  assert.deepEqual(outcome(await bot.move(id, ["s", "a"])), [2, 1, true, null]);
  await bot.move(id, "quit");
  assert.deepEqual((await bot.get(`/api/runs/${id}/replay`)).json.moves, ["d", "s", "quit"]);
});

Deno.test("twenty copies of one request, sent at once over HTTP, apply once", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const id = await bot.start("dungeon");
  const url = site.listen();
  site.fetch = (path, init) => fetch(url + path, init);
  for (const [turn, moves] of [[0, "ws"], [2, "quit"]]) {
    const replies = await Promise.all(times(20, () => bot.move(id, moves, turn)));
    assert.equal(new Set(replies.map(({ status, text }) => status + text)).size, 1);
    assert.equal(replies[0].status, 200);
  }
  assert.equal((await bot.look(id)).turn, 3);
  assert.equal((await bot.get("/api/scores/dungeon?bots=1")).json.entries.length, 1);
});

Deno.test("a wrong turn or an ended run is a 409 that brings the current run", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const id = await bot.start("dungeon");
  await bot.move(id, "ws");
  for (const turn of [0, 1, 3]) {
    const { status, json } = await bot.move(id, "a", turn);
    assert.deepEqual([status, json.turn, json.id], [409, 2, id]);
    assert.match(json.error, /at turn 2/);
  }
  await bot.move(id, "quit");
  assert.match((await bot.move(id, "w")).json.error, /already ended/);
});

Deno.test("an isolate with a stale copy reads afresh, and never answers from the old board", async () => {
  await using one = await openSite();
  await using other = await openSite({ kv: one.db.kv });
  const bot = one.bot();
  const id = await bot.start("dungeon");
  const elsewhere = Object.assign(other.bot(), { token: bot.token });
  await elsewhere.move(id, "w", 0);
  assert.equal((await bot.move(id, "s", 1)).json.turn, 2);
  assert.equal((await elsewhere.move(id, "w", 0)).status, 409);
  await elsewhere.move(id, "w", 2);
  const refused = await bot.move(id, "go 99 99", 2);
  assert.deepEqual([refused.status, refused.json.turn], [409, 3]);
});

Deno.test("each kind of bad request gets its status and a sentence, and changes nothing", async () => {
  await using site = await openSite();
  const [bot, rival, nobody] = [site.bot(), site.bot(), site.bot()];
  const id = await bot.start("dungeon");
  await rival.start("amulet");
  const forger = Object.assign(site.bot(), { token: "0".repeat(32) });
  const moves = `/api/runs/${id}/moves`;
  const before = await allEntries(site.db.kv);
  for (
    const [client, path, body, status, words] of [
      [bot, "/api/runs", [], 400, /JSON object/],
      [bot, "/api/runs", {}, 400, /no game ""/],
      [bot, "/api/runs", { game: "chess" }, 400, /no game "chess"/],
      [bot, "/api/runs", { game: "wumpus", mode: "doom" }, 400, /no mode "doom"/],
      [bot, "/api/runs", { game: "dungeon", mode: 3 }, 400, /mode must be a string/],
      [bot, "/api/runs", { game: "dungeon", mode: "daily", seed: "x" }, 400, /takes no seed/],
      [bot, "/api/runs", { game: "dungeon", day: "2026-01-01" }, 400, /Only a daily takes a day/],
      [bot, "/api/runs", { game: "dungeon", mode: "daily", day: "2026-02-30" }, 400, /not a day/],
      [bot, "/api/runs", { game: "amulet", seed: "x".repeat(65) }, 413, /at most 64/],
      [bot, "/api/runs", { game: "amulet", name: "\u200B" }, 400, /visible character/],
      [forger, "/api/runs", { game: "amulet" }, 401, /No player has this token/],
      [bot, moves, { turn: "0", moves: ["w"] }, 400, /turn must be/],
      [bot, moves, { turn: -1, moves: ["w"] }, 400, /turn must be/],
      [bot, moves, { turn: 0, moves: "w" }, 400, /array of strings/],
      [bot, moves, { turn: 0, moves: [] }, 400, /No move/],
      [bot, moves, { turn: 0, moves: ["w", "fly"] }, 400, /"fly" is not a move/],
      [bot, moves, { turn: 0, moves: times(65, () => "w") }, 413, /at most 64 moves/],
      [bot, moves, { turn: 0, moves: ["w"], padding: "x".repeat(8192) }, 413, /8192 bytes/],
      [nobody, moves, { turn: 0, moves: ["w"] }, 401, /Bearer/],
      [rival, moves, { turn: 0, moves: ["w"] }, 403, /another player/],
      [bot, `/api/runs/${"0".repeat(16)}/moves`, { turn: 0, moves: ["w"] }, 404, /no such run/],
      [bot, `/api/runs/${"x".repeat(3000)}`, undefined, 404, /no such run/],
      [bot, `/api/runs/${id}/analysis`, undefined, 403, /once the run has ended/],
      [bot, "/api/scores/amulet", undefined, 404, /no board "amulet"/],
      [bot, "/api/scores/fair?period=year", undefined, 400, /period must be/],
      [bot, "/api/nothing", undefined, 404, /no such page/],
    ]
  ) {
    const { status: actual, json } = await client.request(path, body);
    assert.equal(actual, status, `${path} ${json.error}`);
    assert.match(json.error, words);
  }
  const cut = await site.fetch("/api/runs", { method: "POST", body: '{"game":' });
  assert.deepEqual([cut.status, await cut.json()], [400, {
    error: "The request body is not valid JSON.",
  }]);
  assert.deepEqual(await allEntries(site.db.kv), before);
});

Deno.test("a token never works as a cookie, nor the reverse, and neither is stored", async () => {
  await using site = await openSite();
  const [bot, person] = [site.bot(), site.person()];
  const [botRun, personRun] = [await bot.start("amulet"), await person.start("amulet")];
  const cookie = person.cookie.split("=")[1];
  const asBot = Object.assign(site.bot(), { token: cookie });
  const asPerson = Object.assign(site.person(), { cookie: `gloam=${bot.token}` });
  assert.equal((await asBot.move(personRun, "w")).status, 403);
  assert.equal((await asPerson.move(botRun, "w")).status, 403);
  assert.equal((await person.post(`/api/runs/${personRun}/moves`)).status, 401);
  const stored = JSON.stringify(await allEntries(site.db.kv));
  assert.ok(!stored.includes(cookie) && !stored.includes(bot.token));
});

Deno.test("with Accept: text/plain a run is its board and status lines", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const plain = { accept: "text/plain" };
  const { text, headers } = await bot.request(
    "/api/runs",
    { game: "amulet", seed: "gloam" },
    plain,
  );
  const [, id] = /^id: (\w+)$/m.exec(text);
  const { view } = await bot.look(id);
  assert.match(headers.get("content-type"), /^text\/plain/);
  assert.deepEqual(text.split("\n").slice(0, 6), [...view.rows, `Steps 0, par ${view.par}.`]);
  assert.match(text, /^token: [0-9a-f]{32}$/m);
  for (
    const [accept, isJson] of [
      ["application/json, text/plain, */*", true],
      ["text/plain;q=0.1, application/json", true],
      ["text/plain;q=0", true],
      ["*/*", true],
      ["text/plain, application/json", false],
      ["application/json;q=0.5, TEXT/PLAIN", false],
    ]
  ) assert.equal((await bot.get(`/api/runs/${id}`, { accept })).json?.id === id, isJson, accept);
});
