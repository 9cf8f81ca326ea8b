import assert from "node:assert/strict";
import { faultsOf } from "../support/data/upkeep.ts";
import { spawnServer, tempFolder } from "../support/process.ts";
import { openSite } from "../support/site.ts";

Deno.test("a server that is killed while sets are ending counts each of them once", async () => {
  using folder = tempFolder();
  const env = { GLOAM_KV: `${folder.path}/db` };
  await using first = await spawnServer(env);
  const bots = Array.from({ length: 8 }, () => first.bot());
  const started = bots.map(() => new Set());
  let ended = 0;
  await Promise.allSettled(bots.map(async (bot, at) => {
    for (;;) {
      const id = await bot.start("dungeon", "puzzles");
      started[at].add(id);
      await bot.move(id, "quit", 0);
      if (++ended === 40) await first.stop("SIGKILL");
    }
  }));
  assert.ok(ended >= 40);

  using kv = await Deno.openKv(env.GLOAM_KV);
  await using site = await openSite({ kv });
  for (const [at, { token }] of bots.entries()) {
    if (started[at].size === 0) continue;
    const bot = Object.assign(site.bot(), { token });
    assert.equal((await bot.move([...started[at]].at(-1), "quit", 0)).status, 200);
    assert.equal((await bot.get("/api/me")).json.ratings.dungeon.sets, started[at].size);
  }
  assert.deepEqual(await faultsOf(site), []);
});
