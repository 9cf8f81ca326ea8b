import assert from "node:assert/strict";
import { EVERY_MODE } from "../support/games/runs.ts";
import { openSite } from "../support/site.ts";
import { bytesOnTheWire, measurePages, measurePlay, percentile } from "../support/traffic.ts";

for (const [game, mode] of EVERY_MODE.filter(([, mode]) => mode !== "daily")) {
  Deno.test(`${game} ${mode}: a move is one trip to KV, and stays within its bytes`, async () => {
    const moves = await measurePlay(game, mode, 1200);
    const [reply, answer = 0] = [false, true].map((isAnswer) =>
      percentile(moves.filter((move) => move.isAnswer === isAnswer).map((move) => move.reply), 0.99)
    );
    // A puzzle's answer carries its whole explanation, so that stepping through that needs no request.
    assert.ok(answer <= 3500, `an answer is ${answer} bytes`);
    // The last move of a set of puzzles also reads and writes its player's rating and misses.
    const usual = moves.filter((move) => !move.endsSet);
    assert.deepEqual([...new Set(usual.map(({ trips }) => trips))], [1]);
    const hasFrames = ["descent", "delve"].includes(mode);
    assert.ok(reply <= (hasFrames ? 2400 : 1200), `the reply is ${reply} bytes`);
    // About one move in a hundred also writes a checkpoint, which takes a second KiB.
    const written = percentile(
      usual.filter((move) => !move.endsStage).map((move) => move.written),
      0.98,
    );
    assert.ok(written <= 1024, `the commit is ${written} bytes`);
  });
}

Deno.test("compressed, a game page with its CSS and pictures is within 22 KB, a first visit 52 KB, our scripts 15 KB", async () => {
  const { page, visit, script } = await measurePages();
  assert.ok(page <= 22_000 && visit <= 52_000 && script <= 15_000, `${[page, visit, script]}`);
});

Deno.test("a patch for a dungeon move is within 400 bytes at the median", async () => {
  const moves = await measurePlay("dungeon", "classic", 600, { patch: 1 });
  const median = percentile(moves.map(({ reply }) => reply), 0.5);
  assert.ok(median <= 400, `${median} bytes`);
});

Deno.test("a game's page links to its own styles and pictures, and to no other game's", async () => {
  await using site = await openSite();
  const person = site.person();
  const marks = { dungeon: "p-potion", wumpus: "p-bats", amulet: "p-orc" };
  for (const game of Object.keys(marks)) {
    const page = (await person.get(`/runs/${await person.start(game)}`)).text;
    const styles = await Promise.all(
      page.match(/\/assets\/[\w/-]+\.css/g).map((url) => person.get(url)),
    );
    const css = styles.map(({ text }) => text).join("");
    assert.deepEqual(Object.keys(marks).filter((other) => css.includes(marks[other])), [game]);
  }
});

Deno.test("the descent has the most scripts, and they stay within 15 KB with a daily's or a race's", async () => {
  await using site = await openSite();
  const person = site.person();
  const daily = await person.start("amulet", "descent", { daily: 1 });
  for (const id of [daily, await person.enter(await person.makeRace("amulet", "descent"))]) {
    const urls = (await person.get(`/runs/${id}`)).text.match(/\/assets\/[\w/]+\.js/g)
      .filter((url) => url !== site.assets.htmx.url);
    const sizes = await Promise.all(urls.map((url) => bytesOnTheWire(site.listen() + url)));
    const total = sizes.reduce((sum, size) => sum + size);
    assert.ok(total <= 15_000, `${total} bytes`);
  }
});
