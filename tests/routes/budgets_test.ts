import assert from "node:assert/strict";
import { EVERY_MODE } from "../support/runs.ts";
import { measurePages, measurePlay, percentile } from "../support/traffic.ts";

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
  const { page, visit, script } = await measurePages();
  assert.ok(page <= 14_000 && visit <= 32_000 && script <= 4000, `${[page, visit, script]}`);
});
