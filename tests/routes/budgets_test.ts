import assert from "node:assert/strict";
import { ASSETS } from "../../views/assets.ts";
import { EVERY_MODE } from "../support/runs.ts";
import { openSite } from "../support/site.ts";
import { buildTour } from "../support/tour.ts";
import { measurePlay, percentile } from "../support/traffic.ts";

for (const [game, mode] of EVERY_MODE.filter(([, mode]) => mode !== "daily")) {
  Deno.test(`${game} ${mode}: a move is one trip to KV, and stays within its bytes`, async () => {
    const moves = await measurePlay(game, mode, 1200);
    const reply = percentile(moves.map((move) => move.reply), 0.99);
    assert.deepEqual([...new Set(moves.map(({ trips }) => trips))], [1]);
    assert.ok(reply <= 1000, `the reply is ${reply} bytes`);
    // About one move in a hundred also writes a checkpoint, which takes a second KiB.
    const written = percentile(moves.map((move) => move.written), 0.98);
    assert.ok(written <= 1024, `the commit is ${written} bytes`);
  });
}

Deno.test("compressed, a game page with its CSS is within 14 KB, a first visit 32 KB, our script 4 KB", async () => {
  await using site = await openSite();
  const { me, pages } = await buildTour(site);
  async function sizeOf(path) {
    const response = await site.fetch(path, {
      headers: { cookie: me.cookie, "accept-encoding": "gzip" },
    });
    return (await response.bytes()).length;
  }
  const assets = await Promise.all(
    Object.values(ASSETS).filter((asset) => asset !== ASSETS.picture).map(({ url }) => sizeOf(url)),
  );
  assert.ok(await sizeOf(ASSETS.keys.url) <= 4000);
  for (const path of Object.values(pages).filter((path) => /^\/runs\/\w+$/.test(path))) {
    const page = await sizeOf(path);
    assert.ok(page + await sizeOf(ASSETS.style.url) <= 14_000, path);
    assert.ok(assets.reduce((sum, size) => sum + size, page + await sizeOf("/")) <= 32_000, path);
  }
});
