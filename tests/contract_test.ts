/** What every edition must do, whatever its rules. A new one is covered once it is in the list. */
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { parseMove, readMoves } from "../engine/moves.ts";
import { factsOf } from "../engine/replay.ts";
import { chanceOf } from "../engine/rng.ts";
import { verify } from "../ops/verify.ts";
import {
  deal,
  offeredMoves,
  play,
  playOut,
  randomMove,
  replay,
  see,
  send,
  times,
} from "./support/runs.ts";
import { WITH_DUNGEON_2 as catalog } from "./support/second_dungeon.ts";
import { openSite } from "./support/site.ts";
import { TWINS } from "./support/twins.ts";

function freeze(value) {
  if (typeof value === "object" && value !== null) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

for (const { rules, schema, coach, daily } of catalog.editions) {
  const { game, mode, version } = rules;
  const name = `${game} ${mode} ${version}`;
  const dealt = (seed) => deal(game, mode, seed, { version });
  const wander = (seed, batches) => {
    const rng = chanceOf("wander")(`${seed}`);
    return playOut(dealt(seed), (run, view) => randomMove(freeze(run), view, rng), batches);
  };
  /** A site whose latest version of this mode is this one, so that a daily gets it too. */
  const openItsSite = (kv) =>
    openSite({ kv, editions: catalog.editions.filter((other) => other.rules.version <= version) });

  Deno.test(`${name}: play never changes its input, and the log replays to the same state`, () => {
    for (let seed = 0; seed < 25; seed++) {
      const { run, log } = wander(seed, 150);
      assert.deepEqual(factsOf(rules, replay(run, log)), factsOf(rules, run));
      assert.ok(run.turn === log.length && run.turn > 0);
      for (const text of log) assert.equal(parseMove(rules, text).text, text);
    }
  });

  Deno.test(`${name}: a state survives KV and JSON`, async () => {
    using kv = await Deno.openKv(":memory:");
    for (let seed = 0; seed < 10; seed++) {
      const { run } = wander(seed, 10 * seed);
      await kv.set(["run"], run);
      assert.deepEqual((await kv.get(["run"])).value, run);
      assert.deepEqual(JSON.parse(JSON.stringify(run)), run);
    }
  });

  Deno.test(`${name}: quit ends the run as a loss`, () => {
    const { run, surprise } = send(dealt("quit"), " QUIT ;quit");
    assert.deepEqual([run.turn, run.outcome.won, surprise], [1, false, true]);
  });

  Deno.test(`${name}: its schema has every field of its view, and its screen offers real moves`, () => {
    for (let seed = 0; seed < 10; seed++) {
      const { run } = wander(seed, 4 * seed);
      for (const view of [see(run), see(run.outcome ? run : play(run, "quit"), true)]) {
        assert.deepEqual(v.parse(schema, view), view);
      }
    }
    assert.ok(readMoves(rules, offeredMoves(rules, see(dealt(0)))).moves.length > 0);
  });

  Deno.test(`${name}: a run is played, drawn whole, replayed, reviewed and verified on the site`, async () => {
    await using site = await openItsSite();
    const [person, rng] = [site.person(), chanceOf("site")(name)];
    const id = await person.start(game, mode);
    const { rows } = (await person.look(id)).view;
    const [board = ""] =
      /<pre class="board".*<\/pre>/s.exec((await person.get(`/runs/${id}`)).text) ?? [];
    if (rows) {
      assert.equal(board.match(/<i[ >]/g).length, rows.join("").length);
      assert.ok(board.includes(`data-width="${rows[0].length}"`));
    }
    for (let run, tries = 0; !(run = await person.look(id)).outcome; tries++) {
      const move = tries < 30 ? randomMove(run, run.view, rng) : "quit";
      assert.equal((await person.move(id, move)).status, 200, move);
    }
    if (daily?.only) site.now += 2 * 86_400_000;
    for (
      const path of ["", "/replay?turn=1", "/afterword", ...coach?.review ? ["/analysis"] : []]
    ) {
      assert.equal((await person.get(`/runs/${id}${path}`)).status, 200, path);
    }
    assert.deepEqual([(await verify(site.db, site.catalog, () => {})).faults, site.logs], [[], []]);
  });

  const ended = play(dealt("secrets"), "quit");
  if (isDeepStrictEqual(see(ended), see(ended, true))) continue;

  Deno.test(`${name}: states that differ only in secrets give the same pages, patches and refusals`, async () => {
    assert.ok(TWINS[game], `${game} hides something, so tests/support/twins.ts must say what.`);
    await using site = await openItsSite();
    const [person, bot, stranger] = [site.person(), site.bot(), site.person()];
    const [id, botId] = [await person.start(game, mode), await bot.start(game, mode)];
    async function everythingSent(run) {
      for (const rigged of [id, botId]) await site.rig(rigged, () => run);
      const replies = await Promise.all([
        ...["", "?look", "?aim=", "?aim=2-3", "?mark="].map((query) =>
          person.get(`/runs/${id}${query}`)
        ),
        ...["/", "/me", "/watch"].map((path) => person.get(path)),
        person.get(`/runs/${id}`, { "hx-request": "true" }),
        stranger.get(`/runs/${id}`),
        bot.get(`/api/runs/${botId}`),
        bot.get(`/api/runs/${botId}`, { accept: "text/plain" }),
      ]);
      return replies.map(({ text }) => text);
    }

    /** From an instance of its own, since one that has played the run remembers it. */
    async function patchOf(run, move) {
      const record = await site.record(id);
      await site.db.kv.set(["run", id], { ...record, run, last: null });
      await using instance = await openItsSite(site.db.kv);
      const player = Object.assign(instance.person(), { cookie: person.cookie });
      return (await player.move(id, move, run.turn, { patch: 1 })).text;
    }

    let compared = 0;
    for (let seed = 0; compared < 8; seed++) {
      const { run } = wander(seed, seed % 9);
      if (run.outcome) continue;
      const rng = chanceOf("twin")(`${seed}`);
      const twin = { ...run, seed: "another", state: TWINS[game](run, rng) };
      assert.notDeepEqual(twin.state, run.state);
      assert.deepEqual(await everythingSent(twin), await everythingSent(run));
      for (const move of times(30, () => randomMove(run, see(run), rng))) {
        assert.equal(send(twin, move).refusal, send(run, move).refusal, move);
      }
      for (const move of times(10, () => randomMove(run, see(run), rng))) {
        const [after, twinAfter] = [run, twin].map((from) => send(from, move).run);
        if (after.outcome || !isDeepStrictEqual(see(after), see(twinAfter))) continue;
        assert.equal(await patchOf(twin, move), await patchOf(run, move), move);
      }
      if (coach?.hint) {
        assert.deepEqual(see(send(twin, "hint").run), see(send(run, "hint").run));
      }
      compared++;
    }
  });
}
