/** What reviews and advice say: the numbers of turns, what is shut and until when, and what a fight costs. */
import assert from "node:assert/strict";
import { lookingAhead } from "../../support/games/descent.ts";
import { dungeonOf } from "../../support/games/diagram.ts";
import { deal, play, playOut, randomMove, see } from "../../support/games/runs.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { openSite, wordsOf } from "../../support/site.ts";

/** The analysis page of a seed that is played to its end by `choose`. */
async function analysisOf(site, game, mode, seed, choose) {
  const { log, run } = playOut(deal(game, mode, seed), choose, 400);
  const person = site.person();
  const id = await person.start(game, mode, { seed });
  for (const move of run.outcome ? log : [...log, "quit"]) await person.move(id, move);
  return { id, html: (await person.get(`/runs/${id}/analysis`)).text };
}

const numbersIn = (text, pattern) => [...text.matchAll(pattern)].map(([, turn]) => Number(turn));

Deno.test("each wound of a descent has one number, which its link and its retry open", async () => {
  await using site = await openSite();
  let delayed = 0;
  for (const seed of [0, 1, 2]) {
    const player = lookingAhead(1);
    const { id, html } = await analysisOf(
      site,
      "amulet",
      "descent",
      seed,
      (_, view) => player(view),
    );
    const { floors } = (await site.bot().get(`/api/runs/${id}/analysis`)).json;
    const { moves } = (await site.bot().get(`/api/runs/${id}/analysis?floor=${floors}`)).json;
    const mistakes = moves.filter(({ verdict }) => verdict === "mistake");
    delayed += mistakes.filter(({ wounds }) => wounds === 0).length;

    const [top, ...wounds] = html.split("<h3>");
    assert.deepEqual(numbersIn(wordsOf(top), /\bturn (\d+)/gi), [mistakes.at(-1).turn]);
    assert.equal(wounds.length, moves.filter(({ wounds }) => wounds > 0).length);
    for (const wound of wounds) {
      assert.equal(
        new Set(numbersIn(wound, /\bturn(?: |=|" value=")(\d+)/gi)).size,
        1,
        wordsOf(wound),
      );
    }
  }
  assert.ok(delayed > 0, "no wound came later than its mistake");
});

Deno.test("in every game's review, each turn that is named is a link to that turn", async () => {
  await using site = await openSite();
  const modes = [["dungeon", "classic"], ["dungeon", "vault"], ["wumpus", "fair"], [
    "amulet",
    "descent",
  ]];
  for (const [game, mode] of modes) {
    const rng = chanceOf("careless")(mode);
    const { html } = await analysisOf(
      site,
      game,
      mode,
      1,
      (run, view) => randomMove(run, view, rng),
    );
    const named = numbersIn(wordsOf(html), /\bturn (\d+)/gi);
    assert.ok(named.length > 0, mode);
    assert.deepEqual(numbersIn(html, /replay\?turn=(\d+)">turn \1</gi), named, mode);
  }
});

Deno.test("the analysis and replay of an open daily or race say when they can be played again", async () => {
  await using site = await openSite();
  const person = site.person();
  const runs = [];
  for (const { rules: { game, mode } } of site.catalog.dailies) {
    runs.push([await person.start(game, mode, { daily: 1 }), "this daily", mode]);
  }
  runs.push([await person.enter(await person.makeRace("wumpus", "fair")), "this race", "fair"]);
  const wordsAt = async (id, page) => wordsOf((await person.get(`/runs/${id}/${page}`)).text);
  for (const [id, contest, mode] of runs) {
    await person.move(id, "quit");
    const closes = new Date((await person.look(id)).contest.closesAt).toISOString();
    const when = `opens when ${contest} closes, on ${closes.slice(0, 10)} at ${
      closes.slice(11, 16)
    } UTC`;
    // A climb explains each puzzle as it is answered, so it has no analysis.
    const note = mode === "climb" ? "no analysis" : `"Try again from here" ${when}`;
    assert.ok((await wordsAt(id, "analysis")).includes(note), `${mode}: ${note}`);
    assert.ok((await wordsAt(id, "replay")).includes(`"Play this seed" ${when}`), when);
  }
  site.now += 40 * 86_400_000;
  for (const [id] of runs) {
    for (const page of ["analysis", "replay"]) {
      assert.doesNotMatch(await wordsAt(id, page), /opens when/);
    }
  }
});

Deno.test("after @floor, a fight is priced by the dice of the floor that was dealt", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("dungeon", "classic", { setup: "@ U" });
  assert.match(wordsOf((await person.move(id, "@floor 1000")).text), /costs 2 to 6 hp/);
  assert.match(wordsOf((await person.move(id, "d")).text), /costs 202 to 404606 hp/);

  const cornered = play(dungeonOf("@ FE", { fill: "E99" }), "@floor 1000", "hint");
  assert.match(see(cornered).messages[0], /costs 2 to 6 hp/);
});
