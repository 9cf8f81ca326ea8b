import assert from "node:assert/strict";
import { Database } from "../../store/kv/database.ts";
import { beginRestore } from "../../store/restore_marker.ts";
import { serveKvConnect } from "../support/data/kv_connect.ts";
import { run, spawnServer, START, tempFolder } from "../support/process.ts";
import { eventsOf } from "../support/stream.ts";
import { bytesOnTheWire } from "../support/traffic.ts";

Deno.test("killed in the middle of a run, the server resumes at the last acknowledged move", async () => {
  using folder = tempFolder();
  const env = { GLOAM_KV: `${folder.path}/new folder/db` };
  const first = await spawnServer(env);
  const bot = first.bot();
  await bot.move(await bot.start("dungeon", "fair", { name: "Ada" }), "quit");
  const id = await bot.start("dungeon", "fair");
  const acknowledged = await bot.playOut(id, ({ turn }) => turn > 30);
  await first.stop("SIGKILL");

  await using second = await spawnServer(env);
  bot.site = second;
  assert.equal(await bot.start("dungeon", "fair"), id);
  assert.deepEqual(await bot.look(id), acknowledged);
  assert.equal((await bot.get("/api/scores/fair?bots=1")).json.entries[0].name, "Ada");
});

Deno.test("a move through one process reaches a watcher on another", async () => {
  using folder = tempFolder();
  await using one = await spawnServer({ GLOAM_KV: `${folder.path}/db` });
  await using other = await spawnServer({ GLOAM_KV: `${folder.path}/db` });
  const bot = one.bot();
  const id = await bot.start("dungeon");
  const watcher = eventsOf(await other.fetch(`/runs/${id}/events`));
  await watcher.reach(0);
  await bot.move(id, "w");
  assert.equal((await watcher.next()).turn, 1);
  await watcher.close();
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  Deno.test(`on ${signal} the server answers what is under way, ends its streams and exits cleanly`, async () => {
    await using hosted = serveKvConnect("token");
    await using server = await spawnServer(hosted.env);
    const bot = server.bot();
    const id = await bot.start("amulet");
    const watcher = eventsOf(await server.fetch(`/runs/${id}/events`));
    await watcher.next();

    const [arrived, released] = [Promise.withResolvers(), Promise.withResolvers()];
    hosted.before = (call) => call === "atomic_write" && (arrived.resolve(), released.promise);
    const underWay = bot.move(id, "quit", 0);
    await arrived.promise;
    const stopped = server.stop(signal);
    assert.equal(await watcher.next(), undefined);
    released.resolve();
    assert.equal((await underWay).json.turn, 1);
    assert.deepEqual(await stopped, { code: 0, err: "" });
  });
}

Deno.test("the server compresses its pages", async () => {
  await using server = await spawnServer({ GLOAM_KV: ":memory:" });
  assert.ok(await bytesOnTheWire(server.url) < (await server.person().get("/")).text.length / 2);
});

Deno.test("under a 48 MB heap, bodies of a gigabyte are refused and the server carries on", async () => {
  const args = START.toSpliced(1, 0, "--v8-flags=--max-old-space-size=48");
  await using server = await spawnServer({ GLOAM_KV: ":memory:" }, { args });
  for (
    const framing of [
      "content-length: 1000000000\r\n\r\n",
      "transfer-encoding: chunked\r\n\r\n40000000\r\n",
    ]
  ) {
    using socket = await Deno.connect({
      hostname: "127.0.0.1",
      port: Number(new URL(server.url).port),
    });
    const opening = `POST /api/runs HTTP/1.1\r\nhost: gloam\r\n${framing}${"x".repeat(20_000)}`;
    await socket.write(new TextEncoder().encode(opening));
    const reply = new Uint8Array(12);
    await socket.read(reply);
    assert.equal(new TextDecoder().decode(reply), "HTTP/1.1 413");
  }
  assert.equal((await server.bot().get("/healthz")).status, 200);
});

Deno.test("with no setting, the database is a file in the user's data folder", async () => {
  using folder = tempFolder();
  const { out } = await run(Deno.execPath(), ["info", "--json"]);
  const home = { HOME: folder.path, LOCALAPPDATA: folder.path, XDG_DATA_HOME: "", GLOAM_KV: "" };
  await using server = await spawnServer({ ...home, DENO_DIR: JSON.parse(out).denoDir });
  await server.bot().start("amulet");
  const data = { linux: "/.local/share", darwin: "/Library/Application Support" }[Deno.build.os] ??
    "";
  assert.ok(Deno.statSync(`${folder.path}${data}/gloam/gloam.sqlite3`).isFile);
});

Deno.test("a bad setting, a taken port or a database that will not open is one line", async () => {
  using folder = tempFolder();
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  await using hosted = serveKvConnect("right");
  {
    using halfRestored = await Deno.openKv(`${folder.path}/half`);
    await beginRestore(new Database(halfRestored), "checksum");
  }
  Deno.writeTextFileSync(
    `${folder.path}/notes`,
    "These are not the bytes of a database.".repeat(9),
  );
  for (
    const [env, cause] of [
      [{ PORT: "http" }, /^PORT must be a whole number/],
      [{ PORT: "70000" }, /^PORT must be a whole number/],
      [{ GLOAM_RATE_LIMIT: "-1" }, /^GLOAM_RATE_LIMIT must be/],
      [{ GLOAM_TRUST_PROXY: "yes" }, /^GLOAM_TRUST_PROXY must be/],
      [{ GLOAM_NAMES: "none" }, /^GLOAM_NAMES must be typed or given/],
      [{ GLOAM_KV: folder.path }, /it is not a file/],
      [{ PORT: `${taken.addr.port}` }, /^Port \d+ is taken/],
      [{ GLOAM_HOST: "192.0.2.1" }, /^Cannot listen on GLOAM_HOST/],
      [{ GLOAM_KV: "postgres://db" }, /^GLOAM_KV must be/],
      [{ GLOAM_KV: `${folder.path}/notes` }, /^Cannot open the database .*not a database/],
      [{ GLOAM_KV: `${folder.path}/notes/db` }, /^Cannot open the database/],
      [
        { ...hosted.env, GLOAM_KV_TOKEN: "wrong" },
        /^Cannot open the database http.*refuses the token/,
      ],
      [{ GLOAM_KV: `${folder.path}/half` }, /restore into it was cut off/],
      [{ DENO_DEPLOY: "" }, /^On Deno Deploy, GLOAM_KV must be unset or a URL/],
    ]
  ) {
    const { code, out, err } = await run(Deno.execPath(), START, {
      env: { PORT: "0", GLOAM_KV: ":memory:", ...env },
    });
    assert.deepEqual([code, out, err.trim().split("\n").length], [1, "", 1], err);
    assert.match(err, cause);
  }
});

Deno.test("once it listens, the server has given up all access but reading", async () => {
  using folder = tempFolder();
  const names = JSON.stringify(["read", "write", "env", "net", "run", "ffi", "sys"]);
  Deno.writeTextFileSync(
    `${folder.path}/probe.js`,
    `addEventListener("unload", () => console.error(${names}.filter((name) => ` +
      `Deno.permissions.querySync({ name, variable: "PORT" }).state === "granted").join() || "none"));`,
  );
  const args = START.toSpliced(1, 0, "--preload", `${folder.path}/probe.js`);
  for (const GLOAM_KV of [`${folder.path}/db`, ":memory:"]) {
    await using server = await spawnServer({ GLOAM_KV }, { args });
    // The API, the game and the name filter are loaded only now.
    await server.bot().start("dungeon", "classic", { name: "Ada" });
    assert.equal((await server.stop("SIGTERM")).err, "read\n");
  }
});
