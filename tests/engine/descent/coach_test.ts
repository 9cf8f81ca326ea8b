/** The descent's hint and review. */
import assert from "node:assert/strict";
import { encodeRecord } from "../../../store/records/mod.ts";
import { lookingAhead } from "../../support/games/descent.ts";
import { fewestMoves } from "../../support/checkers/descent_checker.ts";
import { openSite, wordsOf } from "../../support/site.ts";
import { deal, play, playOut, replay, rulesOf, see } from "../../support/games/runs.ts";
import { bytesOf, percentile } from "../../support/traffic.ts";

Deno.test("following only the hints crosses every level in par, unhurt", () => {
  for (let seed = 0; seed < 4; seed++) {
    const hinted = (run) => see(play(run, "hint")).hint;
    const { run } = playOut(deal("amulet", "descent", seed), hinted);
    assert.deepEqual([run.outcome.won, run.outcome.score], [true, 800]);
  }
});

Deno.test("a hint says when no unhurt way is left, and moves no monster", () => {
  const run = deal("amulet", "descent", "", { setup: "@.r> / awake" });
  const view = see(play(run, "hint"));
  assert.match(view.messages[0], /no unhurt way is left/);
  assert.deepEqual([view.hint, view.rows, view.moves], [null, see(run).rows, 0]);
});

Deno.test("each mistake is the move that gave up the last unhurt way, as a plain search confirms", async () => {
  await using site = await openSite();
  const bot = site.bot();
  let mistakes = 0;
  for (let seed = 0; seed < 5; seed++) {
    const player = lookingAhead(1);
    const { run, log } = playOut(deal("amulet", "descent", seed), (_, view) => player(view));
    const id = await bot.start("amulet", "descent", { seed });
    for (const [turn, key] of log.entries()) await bot.move(id, key, turn);
    const isOpenAt = (turn) => fewestMoves(see(replay(run, log.slice(0, turn)))) !== undefined;
    const turns = [];
    for (let floor = 1; floor <= see(run).level; floor++) {
      const { moves, ending } = (await bot.get(`/api/runs/${id}/analysis?floor=${floor}`)).json;
      assert.equal(ending?.avoidable, run.outcome.won ? undefined : true);
      for (const { turn, verdict, wounds } of moves) {
        turns.push(turn);
        if (verdict === "unhurt") assert.equal(wounds, 0);
        else assert.equal(isOpenAt(turn), verdict === "mistake", `seed ${seed}, turn ${turn}`);
        if (verdict === "mistake" && ++mistakes) assert.ok(wounds > 0 || !isOpenAt(turn + 1));
      }
    }
    assert.deepEqual(turns.slice(0, 200), [...log.keys()].slice(0, 200));
  }
  assert.ok(mistakes >= 10);
});

Deno.test("the review draws both ways and each wound's last chance, but no shortest way in an open daily", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("amulet", "descent", { daily: 1 });
  const player = lookingAhead(1);
  for (let run; !(run = await person.look(id)).outcome;) {
    await person.move(id, run.view.hp < 5 ? "quit" : run.view.hurts[0] ?? player(run.view));
  }
  const sealed = (await person.get(`/runs/${id}/analysis`)).text;
  assert.match(wordsOf(sealed), /Turn \d+ was your last (known )?chance to get through unhurt/);
  assert.doesNotMatch(sealed, /class="shortest"|A shortest unhurt way takes|name="from"/);
  site.now += 2 * 86_400_000;
  const open = (await person.get(`/runs/${id}/analysis`)).text;
  const [, turn] = /name="turn" value="(\d+)"><button[^>]*>Try again from here/.exec(open);
  assert.match(wordsOf(open), new RegExp(`Turn ${turn} was your last`));
  assert.deepEqual(open.match(/<svg class="\w+"/g).map((tag) => tag.split('"')[1]), [
    "taken",
    "shortest",
    "taken",
    "shortest",
  ]);
});

Deno.test("pacing about for a thousand moves adds nothing to a review but the wound that ends it", async () => {
  await using site = await openSite();
  const bot = site.bot();
  const id = await bot.start("amulet", "descent", { setup: "@......k> / ........." });
  for (let batch = 0; batch < 20; batch++) await bot.move(id, "da".repeat(25));
  for (const moves of ["ddd", "quit"]) await bot.move(id, moves);
  const { moves } = (await bot.get(`/api/runs/${id}/analysis`)).json;
  assert.equal(moves.length, 201);
  assert.deepEqual([moves.at(-1).turn, moves.at(-1).verdict], [1002, "mistake"]);
});

Deno.test("a hint stores its whole route as advice, which is no fact and which the next move drops", () => {
  const first = deal("amulet", "descent", 1);
  const hinted = play(first, "hint");
  const { hint, route, par } = see(hinted);
  assert.deepEqual([route[0], route.length], [hint, par]);
  assert.deepEqual(see(play(hinted, ...route)).crossed, [{ score: 100, wounds: 0 }]);
  assert.deepEqual(rulesOf(first).facts(hinted.state), rulesOf(first).facts(first.state));
  assert.deepEqual(play(hinted, hint).state, play(first, hint).state);
});

Deno.test("with a hint before every move, 98% of a descent's records are within 1 KiB", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("amulet", "descent", { seed: "0".repeat(32) });
  const sizes = [];
  while (!(await site.record(id)).run.outcome) {
    await person.move(id, "hint");
    const record = await site.record(id);
    sizes.push(bytesOf([["run", id], encodeRecord(["run", id], record)]));
    await person.move(id, see(record.run).hint);
  }
  const bytes = percentile(sizes, 0.98);
  assert.ok(sizes.length > 100 && bytes <= 1024, `${bytes} bytes`);
});
