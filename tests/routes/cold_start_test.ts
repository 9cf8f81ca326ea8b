/** Any request may be a server's first, and so must load the editions that it needs. */
import assert from "node:assert/strict";
import { rob } from "../support/scoring.ts";
import { openSite } from "../support/site.ts";

const VAULT = { game: "dungeon", mode: "vault" };

/** Gives Ada a finished daily, an unfinished hunt, and a finished run in a race that Bo is still in. */
async function setScene(site) {
  const [ada, bo] = [await site.named("Ada"), await site.named("Bo")];
  await rob(ada, await ada.start("dungeon", "vault", { daily: 1 }), 60_000);
  const ended = await rob(ada, await ada.start("dungeon", "vault"), 60_000);
  const race = await ada.makeRace("dungeon", "vault");
  await rob(ada, await ada.enter(race), 60_000);
  const rival = await bo.enter(race);
  const playing = await ada.start("wumpus");
  await ada.move(playing, "mark 3 pit");
  const hosted = await ada.makeRace("dungeon", "vault", { host: 1 });
  await ada.post(`/races/${hosted}/start`);
  site.now += 3_000;
  await bo.enter(hosted);
  return { cookie: ada.cookie, hosted, ended, race, rival, playing };
}

Deno.test("every route answers as the first request to a new server", async () => {
  await using site = await openSite();
  const { cookie, hosted, ended, race, rival, playing } = await setScene(site);

  async function askFirst(path, fields, headers = { cookie }) {
    await using fresh = await openSite({ kv: site.db.kv, now: site.now });
    const body = fields && new URLSearchParams(fields);
    const response = await fresh.fetch(path, {
      method: body ? "POST" : "GET",
      body,
      headers: { ...headers, "hx-request": "true" },
    });
    if (path.endsWith("/events")) {
      const reader = response.body.getReader();
      await reader.read();
      await reader.cancel();
    } else await response.text();
    assert.ok(response.status < 400, `${path}: ${response.status}`);
    assert.deepEqual(fresh.logs, [], path);
  }

  // `puzzles/pages_test.ts` does the same for the page of a puzzle and of a theme.
  const reads = site.routes.filter(({ method, path }) =>
    method === "GET" && !/^\/(assets|puzzles)\//.test(path)
  );
  assert.ok(reads.length > 20);
  const bot = site.bot();
  await bot.start("wumpus");
  await askFirst("/api/me", undefined, { authorization: `Bearer ${bot.token}` });
  for (const { path } of reads.filter(({ path }) => path !== "/api/me")) {
    const id = /wall|mistakes/.test(path) ? hosted : path.includes("races") ? race : ended;
    await askFirst(
      path.replace(":id", id).replace(":board", "vault").replace(
        ":series",
        "daily-vault",
      ),
    );
  }
  await askFirst(`/runs/${rival}`);
  await askFirst(`/runs/${playing}/moves`, { turn: 1, moves: "quit" });
  for (const fields of [{}, { daily: 1 }, { seed: "x" }, { mode: "lesson-flag" }]) {
    await askFirst("/runs", { ...VAULT, ...fields });
  }
  await askFirst("/runs", { race }, {});
  await askFirst("/runs", { from: ended, turn: 1 });
  await askFirst("/races", VAULT);
  await askFirst(`/races/${race}/rematch`, {});
  await askFirst(`/races/${race}/close`, {});
  await askFirst(`/races/${race}/remove`, { run: rival });
});
