/** The server and its database file. */
import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { readLocation } from "../../setup/location.ts";
import { times } from "../support/games/runs.ts";
import { namesIn, onFullDisk, restored, said, withoutPrivilege } from "../support/operator.ts";
import { run, spawnServer, START, tempFolder } from "../support/process.ts";
import { eventsOf, eventually } from "../support/stream.ts";

const health = (server) => server.person().get("/healthz");

Deno.test("a stopped server leaves one whole file, and all its files are for their owner alone", async () => {
  using folder = tempFolder();
  const env = await restored(folder.path);
  Deno.chmodSync(env.GLOAM_KV, 0o644);
  await using server = await spawnServer(env);
  const watcher = eventsOf(
    await server.fetch(`/runs/${await server.bot().start("amulet")}/events`),
  );
  await watcher.next();
  const modes = namesIn(folder.path).map((name) =>
    Deno.statSync(`${folder.path}/${name}`).mode & 0o777
  );
  assert.deepEqual(modes, [0o600, 0o600, 0o600]);
  await server.stop("SIGTERM");
  await watcher.close();
  assert.deepEqual(namesIn(folder.path), ["db"]);
  assert.match(await said(env, "verify"), /replayed: 15/);
});

const LOSSES = {
  "is deleted": (path) => Deno.removeSync(path),
  "loses its journal": (path) => Deno.removeSync(`${path}-wal`),
  "is moved": (path) => Deno.renameSync(path, `${path}.old`),
  "is replaced": (
    path,
  ) => (Deno.createSync(`${path}.new`).close(), Deno.renameSync(`${path}.new`, path)),
};

for (const [name, lose] of Object.entries(LOSSES)) {
  Deno.test(`when the file ${name}, the server is unhealthy, says why, and takes no move`, async () => {
    using folder = tempFolder();
    await using server = await spawnServer({ GLOAM_KV: `${folder.path}/db` });
    const bot = server.bot();
    const id = await bot.start("dungeon");
    assert.equal((await health(server)).status, 200);
    lose(`${folder.path}/db`);
    await eventually(async () => (await health(server)).status === 503);
    assert.match((await health(server)).text, /^The database file was deleted or moved/);
    assert.equal((await bot.move(id, "w", 0)).status, 503);
  });
}

Deno.test("on a full disk the server is unhealthy and says why, and carries on once there is room", async () => {
  using folder = tempFolder();
  await using server = await spawnServer({ GLOAM_KV: `${folder.path}/db` }, onFullDisk(400, START));
  const bot = server.bot();
  const id = await bot.start("dungeon");
  let turn = 0;
  while ((await bot.move(id, "ws", turn)).status === 200) turn += 2;
  const { status, text } = await health(server);
  assert.deepEqual([status, (await bot.look(id)).turn], [503, turn]);
  assert.match(text, /disk is full/);

  await run("prlimit", ["--pid", `${server.pid}`, "--fsize=unlimited"]);
  assert.equal((await bot.move(id, "ws", turn)).json.turn, turn + 2);
  assert.equal((await health(server)).status, 200);
});

Deno.test("while another process holds the file locked, moves are refused, and none is lost or doubled", async () => {
  using folder = tempFolder();
  const env = { GLOAM_KV: `${folder.path}/db` };
  await using server = await spawnServer(env);
  const bots = times(20, server.bot);
  const ids = await Promise.all(bots.map((bot) => bot.start("dungeon")));
  const moveAll = (turn) => Promise.all(bots.map((bot, at) => bot.move(ids[at], "ws", turn)));
  const lock = new DatabaseSync(env.GLOAM_KV);
  lock.exec("BEGIN IMMEDIATE");
  assert.deepEqual((await moveAll(0)).map(({ status }) => status), times(20, () => 503));
  lock.exec("ROLLBACK");
  lock.close();
  await eventually(async () => (await moveAll(0)).every(({ json }) => json.turn === 2));
  assert.deepEqual((await moveAll(2)).map(({ json }) => json.turn), times(20, () => 4));
  assert.match(await said(env, "verify"), /replayed: 20\..* Faults: 0/);
});

Deno.test("a read-only file stops the start, and can still be backed up", async () => {
  using folder = tempFolder();
  const env = await restored(folder.path);
  Deno.chmodSync(env.GLOAM_KV, 0o400);
  const attempt = (words) => {
    const { command, args } = withoutPrivilege(words);
    return run(command, args, { env: { PORT: "0", ...env } });
  };
  const { code, err } = await attempt(START);
  assert.equal(code, 1);
  assert.match(err, /^Cannot open the database .*: it is read-only/);
  assert.match((await attempt(["task", "backup", `${folder.path}/saved`])).out, /15 runs/);
});

Deno.test("GLOAM_KV means what a shell would have made of it, or is refused", () => {
  const locate = (GLOAM_KV) => readLocation((name) => ({ GLOAM_KV, HOME: "/home/ada" })[name]);
  for (const typed of ["~/g.db", '"~/g.db"', "'/home/ada/g.db'", " $HOME/g.db", "${HOME}/g.db"]) {
    assert.deepEqual(locate(typed), { kind: "file", path: "/home/ada/g.db" });
  }
  assert.deepEqual(locate('":memory:"'), { kind: "memory" });
  for (const typed of ["~ada/g.db", '"/srv/g.db', "$DATA/g.db", "%APPDATA%\\g.db", "“g.db”"]) {
    assert.throws(() => locate(typed), /no shell has dealt with/, typed);
  }
  for (const typed of ["file:g.db", "https:/db", ":memory", "db.example/v2/databases/1/connect"]) {
    assert.throws(() => locate(typed), /must be a file, :memory:, or/, typed);
  }
  assert.throws(() => locate("https://db.example/connect"), /GLOAM_KV_TOKEN/);
});

Deno.test("data that an earlier release put in a folder named ~ is not passed over", async () => {
  using folder = tempFolder();
  Deno.mkdirSync(`${folder.path}/~`);
  await restored(`${folder.path}/~`, "g.db");
  const args = ["run", "-A", "--config", "deno.json", "cli.ts", "verify"]
    .map((word) => word.includes(".") ? Deno.realPathSync(word) : word);
  const { err } = await run(Deno.execPath(), args, {
    cwd: folder.path,
    env: { GLOAM_KV: "~/g.db" },
  });
  assert.match(err, /could mean .* or the file really named \.\/~\/g\.db/);
});
