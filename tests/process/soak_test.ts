/** Moves through killed servers, with requests doubled and out of order. */
import assert from "node:assert/strict";
import { DATABASES } from "../support/data/databases.ts";
import { soak } from "../support/soak.ts";

for (const [name, open] of Object.entries(DATABASES)) {
  Deno.test(`two killed servers on ${name}, and doubled and reordered requests, lose no move and double none`, async () => {
    await using database = open();
    // More clients than a hosted database has commits at once, so that writes are grouped there too.
    const [clients, moves] = name === "a file" ? [10, 3000] : [50, 1500];
    const { acknowledged, kills, unanswered } = await soak(database.env, {
      clients,
      moves,
      kills: 4,
    });
    assert.deepEqual([acknowledged, kills, unanswered > 0], [moves, 4, true]);
  });
}
