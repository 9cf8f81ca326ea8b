import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseMove, readMoves } from "../../engine/moves.ts";
import { playBatch } from "../../engine/run.ts";
import { verify } from "../../ops/verify.ts";
import { deal, EVERY_MODE, rulesOf } from "../support/games/runs.ts";
import { openSite } from "../support/site.ts";

const SCALE = Number(Deno.env.get("FUZZ_SCALE") ?? 1);

// deno-fmt-ignore
const word = fc.oneof(
  fc.constantFrom(
    "go", "sweep", "flag", "fight", "explore", "hint", "@hp", "@x", "@floor", "@reveal", "@constructor", "shoot",
    "move", "mark", "pit", "s", "m", "w", "a", "b", "wasd", "-", ",", ";", "\n", "\0", "\uD800", "__proto__",
    "dungeon", "wumpus", "daily", "classic", "week", "2026-12-24", "0000-01-01", "9999-12-31", "1e3", "５",
  ),
  fc.integer({ min: -2, max: 22 }).map(String),
  fc.bigInt().map(String),
  fc.string({ unit: "binary", maxLength: 5 }),
);
const text = fc.oneof(
  word,
  fc.tuple(fc.array(word, { maxLength: 4 }), fc.constantFrom(" ", "", "-")).map(([words, gap]) =>
    words.join(gap)
  ),
);

Deno.test("no text makes a parser or a game throw, and what is logged reads back the same", () => {
  // Random words seldom name a tile, which is all that a puzzle takes.
  const tile = fc.tuple(fc.nat(8), fc.nat(8)).map((point) => `go ${point.join(" ")}`);
  const typing = fc.oneof({ arbitrary: text, weight: 19 }, { arbitrary: tile, weight: 1 });
  for (const [game, mode] of EVERY_MODE) {
    const run = deal(game, mode, "fuzz");
    let accepted = 0;
    fc.assert(
      fc.property(typing, (typed) => {
        const { moves } = readMoves(rulesOf(run), [typed]);
        const played = moves?.slice(0, playBatch(rulesOf(run), run, moves).steps.length) ?? [];
        for (const move of played) assert.deepEqual(parseMove(rulesOf(run), move.text), move);
        accepted += played.length;
      }),
      { seed: 2, numRuns: 3000 * SCALE },
    );
    assert.ok(accepted > 10, `the fuzz reaches real moves in ${game} ${mode}`);
  }
});

Deno.test("no request to any route gives a 500, and none damages a run", async () => {
  await using site = await openSite();
  const [person, bot] = [site.person(), site.bot()];
  const ids = [];
  for (const owner of [person, bot]) {
    for (const [game, mode] of EVERY_MODE) {
      await owner.move(ids[ids.push(await owner.start(game, mode)) - 1], "quit");
      ids.push(await owner.start(game, mode));
    }
  }
  const races = [];
  for (const maker of [person, bot, person]) {
    races.push(await maker.makeRace("wumpus"));
    for (const racer of [person, bot]) ids.push(await racer.enter(races.at(-1)));
    await person.move(ids.at(-2), "quit");
  }
  const names =
    "race daily again noclock game mode version setup seed day pick name turn moves verb warn patch shown letters pass run unlisted key aim mark look notice floor play after before period bots";
  const fieldsOf = (value) =>
    fc.dictionary(fc.constantFrom(...names.split(" ")), value, { maxKeys: 4, size: "max" });
  const request = fc.record({
    route: fc.constantFrom(
      ...site.routes,
    ),
    id: fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...ids) }, { weight: 1, arbitrary: text }),
    race: fc.oneof(fc.constantFrom(...races), text),
    board: fc.oneof(fc.constantFrom("dungeon", "daily", "wumpus-classic"), text),
    query: fieldsOf(text),
    fields: fieldsOf(fc.oneof(text, fc.jsonValue({ maxDepth: 2 }))),
    move: text,
    raw: fc.option(fc.uint8Array(), { freq: 2 }),
    shape: fc.constantFrom("sound", "sound", "stale", "odd", "raw"),
    headers: fc.dictionary(
      fc.constantFrom(
        "hx-request",
        "accept",
        "content-type",
        "origin",
        "cookie",
        "authorization",
        "accept-encoding",
      ),
      fc.oneof(
        fc.constantFrom("true", "text/plain", "multipart/form-data; boundary=x", "gloam=%", "gzip"),
        fc.string(),
      ),
      { maxKeys: 1 },
    ),
  });

  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(
      request,
      async ({ route, id, race, board, query, fields, move, raw, shape, headers }) => {
        const part = (value) => encodeURIComponent(value.toWellFormed());
        const path = route.path.replace(":id", part(route.path.includes("races") ? race : id))
          .replace(/:\w+|\*/, part(board));
        const api = path.startsWith("/api");
        const turn = (await site.record(id))?.run.turn;
        const sent = {
          ...shape === "sound" && { game: "dungeon", seed: move, turn, moves: api ? [move] : move },
          ...shape === "stale" && { turn: turn + 1, moves: api ? ["quit"] : "quit" },
          ...fields,
        };
        const body = shape === "raw" ? raw : api ? JSON.stringify(sent) : new URLSearchParams(
          Object.entries(sent).map((
            [name, value],
          ) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
        );
        const response = await site.fetch(`${path}?${new URLSearchParams(query)}`, {
          method: route.method === "ALL" ? "DELETE" : route.method,
          body: route.method === "GET" ? undefined : body,
          headers: { cookie: person.cookie, authorization: `Bearer ${bot.token}`, ...headers },
        });
        await (path.endsWith("/events") ? response.body.cancel() : response.bytes());
        assert.ok(response.status < 500, site.logs[0]);
        statuses.add(response.status);
      },
    ),
    { seed: 3, numRuns: 8000 * SCALE },
  );
  assert.ok(
    [200, 201, 303, 400, 401, 403, 404, 409].every((status) => statuses.has(status)),
    `${[...statuses]}`,
  );
  assert.deepEqual((await verify(site.db, site.catalog, () => {})).faults, []);
});
