/** What every edition must do, whatever its rules. A new one is covered once it is in the list. */
import assert from "node:assert/strict";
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
} from "./support/games/runs.ts";
import { WITH_DUNGEON_2 as catalog } from "./support/games/second_dungeon.ts";
import {
  assertDeclarationIsTrue,
  assertKeepsSecrets,
  openSiteOf,
} from "./support/checkers/secrets.ts";

function freeze(value) {
  if (typeof value === "object" && value !== null) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

for (const edition of catalog.editions) {
  const { rules, schema, coach, daily } = edition;
  const { game, mode, version } = rules;
  const name = `${game} ${mode} ${version}`;
  const dealt = (seed) => deal(game, mode, seed, { version });
  const wander = (seed, batches) => {
    const rng = chanceOf("wander")(`${seed}`);
    return playOut(dealt(seed), (run, view) => randomMove(freeze(run), view, rng), batches);
  };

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
    await using site = await openSiteOf(edition);
    const [person, rng] = [site.person(), chanceOf("site")(name)];
    const id = await person.start(game, mode);
    const { rows } = (await person.look(id)).view;
    const [board = ""] = /<pre class="board".*<\/pre>|<table class="tiles".*?<\/table>/s
      .exec((await person.get(`/runs/${id}`)).text) ?? [];
    assert.equal(board !== "", rows !== undefined, "A view has rows just if its page has a board.");
    if (board.startsWith("<table")) {
      const drawn = board.split("<tr>").slice(2).map((row) =>
        row.replace(/<th.*<\/th>|<[^>]*>|\s/g, "")
      );
      assert.deepEqual(drawn, rows);
    } else if (rows) {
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

  Deno.test(`${name}: it has secrets just if it declares them`, () =>
    assertDeclarationIsTrue(edition));

  Deno.test(`${name}: runs that differ only in secrets give the same pages, patches and refusals`, () =>
    assertKeepsSecrets(edition));
}

/** An edition whose rules have been spoilt, to show that the checks above can fail. */
function spoilt(game, mode, changeOf) {
  const edition = catalog.of({ game, mode, version: 1 });
  return { ...edition, rules: { ...edition.rules, ...changeOf(edition.rules) } };
}

Deno.test("a vault that always reveals its secrets fails both checks of secrets", async () => {
  const vault = spoilt("dungeon", "vault", (rules) => ({
    view: (state) => rules.view(state, chanceOf("always")),
  }));
  assert.throws(() => assertDeclarationIsTrue(vault), /the end reveals nothing/);
  await assert.rejects(assertKeepsSecrets(vault), /A secret is sent/);
});

Deno.test("rules that hide something cannot declare that they have no secrets, or stay silent", () => {
  const neverRevealing = (rules) => ({ hasSecrets: false, view: (state) => rules.view(state) });
  for (
    const [edition, fault] of [
      [spoilt("dungeon", "vault", () => ({ hasSecrets: false })), /the end reveals something/],
      [spoilt("wumpus", "classic", neverRevealing), /different deals look the same/],
      [spoilt("dungeon", "vault", () => ({ hasSecrets: undefined })), /must declare/],
    ]
  ) assert.throws(() => assertDeclarationIsTrue(edition), fault);
});
