/** Real servers on the stand-in for a hosted database. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { openHosted } from "../../setup/hosted.ts";
import { MAX_IN_FLIGHT, MAX_PROBES } from "../../store/kv/circuit_breaker.ts";
import { serveKvConnect } from "../support/data/kv_connect.ts";
import { playThroughOutage } from "../support/outage.ts";
import { spawnServer } from "../support/process.ts";
import { times } from "../support/games/runs.ts";
import { eventsOf, eventually } from "../support/stream.ts";

const CLIENTS = { env: "named by its URL", attachedEnv: "attached on Deploy" };

Deno.test("the stand-in has the real limits on checks and values", async () => {
  await using hosted = serveKvConnect();
  using kv = await openHosted(hosted.url, "token");
  const checked = (count) =>
    kv.atomic().check(...times(count, (at) => ({ key: [at], versionstamp: null }))).commit();
  assert.equal((await checked(10)).ok, true);
  await assert.rejects(checked(11), /TooManyChecks/);
  await assert.rejects(kv.set(["large"], Buffer.alloc(70_000)), /ValueTooLong/);
});

for (const [client, name] of Object.entries(CLIENTS)) {
  Deno.test(`two instances share a database ${name}, and a watch brings each move`, async () => {
    await using hosted = serveKvConnect();
    await using one = await spawnServer(hosted[client]);
    await using other = await spawnServer(hosted[client]);
    const bot = one.bot();
    const id = await bot.start("dungeon");
    const watcher = eventsOf(await other.fetch(`/runs/${id}/events`));
    await watcher.reach(0);
    await eventually(() => hosted.watches.size === 1);
    for (let turn = 0; turn < 6; turn++) {
      bot.site = turn % 2 ? other : one;
      assert.equal((await bot.move(id, "ws"[turn % 2], turn)).json.turn, turn + 1);
      assert.equal((await watcher.next()).turn, turn + 1);
    }
    await watcher.close();
    await eventually(() => hosted.watches.size === 0, "the watch to be let go");
  });

  Deno.test(`through an outage of a database ${name}, calls and logs stay few, and no move is lost`, async () => {
    const tally = await playThroughOutage({
      kind: "never answers",
      client,
      seconds: 6,
      players: 50,
      refusals: 101,
    });
    assert.ok(tally.refused > 100 && tally.ownLines <= 4, `${tally.ownLines} lines`);
    assert.ok(tally.mostInFlight <= MAX_IN_FLIGHT + MAX_PROBES, `${tally.mostInFlight} in flight`);
  });
}

Deno.test("a stopped database is not sent retries, and play resumes when it is back", async () => {
  const tally = await playThroughOutage({
    kind: "is stopped",
    client: "env",
    seconds: 1,
    players: 20,
  });
  assert.ok(
    tally.refused > 0 && tally.ownLines <= 2 && tally.denoLines === 0,
    JSON.stringify(tally),
  );
});

Deno.test("a session with the database that has expired is renewed without a failure", async () => {
  await using hosted = serveKvConnect();
  hosted.sessionMs = 0;
  using kv = await openHosted(hosted.url, "token");
  hosted.sessionToken = "renewed";
  assert.equal((await kv.set(["key"], 1)).ok, true);
});

Deno.test("on Deno Deploy with no database the server stays up, and says so", async () => {
  for (const required of ["", "error"]) {
    await using server = await spawnServer({
      DENO_DEPLOY: "true",
      DENO_KV_REQUIRES_DISTRIBUTED_DATABASE: required,
      GLOAM_HOST: "127.0.0.1",
      GLOAM_KV: "",
    });
    const { status, text } = await server.bot().request("/api/runs", { game: "amulet" });
    assert.equal(status, 503);
    assert.match(text, /No KV database is attached/);
  }
});

Deno.test("on Deno Deploy a database that is down at the start is opened once it is back", async () => {
  await using hosted = serveKvConnect();
  await hosted.stop();
  await using server = await spawnServer({
    DENO_DEPLOY: "",
    GLOAM_HOST: "127.0.0.1",
    ...hosted.env,
  });
  const { status, text } = await server.person().get("/healthz");
  assert.deepEqual([status, text], [503, "The database will not open.\n"]);
  hosted.start();
  await eventually(async () => (await server.person().get("/healthz")).status === 200);
});
