/** Holds an edition to what its rules declare in `hasSecrets`. */
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { chanceOf } from "../../../engine/rng.ts";
import { startRun, viewOf } from "../../../engine/run.ts";
import { hasPuzzles, play, playOut, randomMove, see, send, times } from "../games/runs.ts";
import { WITH_DUNGEON_2 } from "../games/second_dungeon.ts";
import { openSite } from "../site.ts";
import { twinOfSet, TWINS } from "./twins.ts";

/** A site that serves this edition as the latest version of its mode, so that a daily gets it too. */
export function openSiteOf(edition, kv) {
  const replaced = WITH_DUNGEON_2.of(edition.rules);
  const editions = WITH_DUNGEON_2.editions
    .filter(({ rules }) => rules.version <= edition.rules.version)
    .map((other) => other === replaced ? edition : other);
  return openSite({ kv, editions });
}

function wander(rules, seed, batches) {
  const rng = chanceOf("wander")(`${seed}`);
  const choose = (run, view) => randomMove(run, view, rng);
  return playOut(startRun(rules, { seed: `${seed}` }), choose, batches).run;
}

/** With secrets, the end shows more than play did. With none, there is nothing more to show. */
export function assertDeclarationIsTrue({ rules }) {
  assert.equal(typeof rules.hasSecrets, "boolean", "The rules must declare `hasSecrets`.");
  for (let seed = 0; seed < 10; seed++) {
    const run = wander(rules, seed, seed % 3);
    const ended = run.outcome ? run : play(run, "quit");
    const reveals = !isDeepStrictEqual(viewOf(rules, ended, false), viewOf(rules, ended, true));
    if (rules.hasSecrets) assert.ok(reveals, "It declares secrets, but the end reveals nothing.");
    else assert.ok(!reveals, "It declares no secrets, but the end reveals something.");
  }
  if (rules.hasSecrets) return;

  // This finds a game that hides something and never reveals it.
  const dealsByView = Map.groupBy(
    times(100, (seed) => startRun(rules, { seed: `${seed}` })),
    (run) => JSON.stringify(viewOf(rules, run, false)),
  );
  for (const runs of dealsByView.values()) {
    const deals = new Set(runs.map(({ state }) => JSON.stringify(rules.facts?.(state) ?? state)));
    assert.equal(deals.size, 1, "It declares no secrets, but different deals look the same.");
  }
}

/** The same run with another seed, which is a secret in every game, and with other secrets. */
function twinOf(rules, run, rng) {
  if (!rules.hasSecrets) return { ...run, seed: "another" };
  const makeTwin = hasPuzzles(run) ? twinOfSet : TWINS[run.game];
  assert.ok(
    makeTwin,
    `${run.game} has secrets, so tests/support/checkers/twins.ts must say which.`,
  );
  const state = makeTwin(run, rng);
  assert.notDeepEqual(state, run.state);
  return { ...run, seed: "another", state };
}

/** Runs that differ only in their secrets must get the same pages, patches, refusals and hints. */
export async function assertKeepsSecrets(edition) {
  const { rules, coach } = edition;
  await using site = await openSiteOf(edition);
  const [person, bot, stranger] = [site.person(), site.bot(), site.person()];
  const id = await person.start(rules.game, rules.mode);
  const botId = await bot.start(rules.game, rules.mode);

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
    assert.deepEqual([replies[0].status, replies.at(-1).status, site.logs], [200, 200, []]);
    return replies.map(({ text }) => text);
  }

  /** From an instance of its own, since one that has played the run remembers it. */
  async function patchOf(run, move) {
    const record = await site.record(id);
    await site.db.kv.set(["run", id], { ...record, run, last: null });
    await using instance = await openSiteOf(edition, site.db.kv);
    const player = Object.assign(instance.person(), { cookie: person.cookie });
    return (await player.move(id, move, run.turn, { patch: 1 })).text;
  }

  const compared = { runs: 0, patches: 0 };
  const wanted = rules.hasSecrets ? 8 : 1;
  for (let seed = 0; compared.runs < wanted || compared.patches < wanted; seed++) {
    assert.ok(seed < 100, `Too little could be compared: ${JSON.stringify(compared)}`);
    const run = wander(rules, seed, seed % 9);
    if (run.outcome) continue;
    const rng = chanceOf("twin")(`${seed}`);
    const twin = twinOf(rules, run, rng);
    assert.deepEqual(await everythingSent(twin), await everythingSent(run), "A secret is sent.");
    for (const move of times(30, () => randomMove(run, see(run), rng))) {
      assert.equal(send(twin, move).refusal, send(run, move).refusal, move);
    }
    for (const move of times(rules.hasSecrets ? 10 : 3, () => randomMove(run, see(run), rng))) {
      const [after, twinAfter] = [run, twin].map((from) => send(from, move).run);
      // A move may fairly uncover what differs.
      if (after.outcome || !isDeepStrictEqual(see(after), see(twinAfter))) continue;
      assert.equal(await patchOf(twin, move), await patchOf(run, move), move);
      compared.patches++;
    }
    if (coach?.hint) assert.deepEqual(see(send(twin, "hint").run), see(send(run, "hint").run));
    compared.runs++;
  }
}
