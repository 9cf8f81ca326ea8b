import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { DatabaseSync } from "node:sqlite";
import { gzipSync } from "node:zlib";
import { beginDeletion } from "../../app/players/deletion.ts";
import { readBackup } from "../../ops/backup/reader.ts";
import { Database } from "../../store/kv/database.ts";
import { getRun } from "../../store/runs/runs.ts";
import { serveKvConnect } from "../support/data/kv_connect.ts";
import {
  assertRefused,
  BACKUP,
  gloam,
  made,
  namesIn,
  onFullDisk,
  restored,
  said,
} from "../support/operator.ts";
import { run, spawnServer, tempFolder } from "../support/process.ts";
import { wordsOf } from "../support/site.ts";

const HOLDS = "It holds 3 players and 15 runs.";
const CLI = ["run", "-A", "cli.ts"];

async function operate(env, folder) {
  assert.equal(await said(env, "restore", BACKUP), `Restored ${BACKUP}.\n${HOLDS}`);
  await using server = await spawnServer(env);
  const { out, err } = await gloam(env, "verify");
  assert.match(out, /^Ranked runs replayed: 14\. .* Faults: 0\.$/m);
  assert.ok(err.endsWith(`Database: ${env.GLOAM_KV}\n`), err);
  assert.equal(
    await said(env, "backup", `${folder}/my backup`),
    `Wrote ${folder}/my backup.\n${HOLDS}`,
  );
  const records = (path) =>
    Array.fromAsync(readBackup(ReadableStream.from([Deno.readFileSync(path)])));
  assert.deepEqual(await records(`${folder}/my backup`), await records(BACKUP));

  const link = `${server.url}/runs/${made.runs[6]}/replay?turn=3`;
  assert.match(await said(env, "remove", "score", link), /is now practice/);
  assert.match(await said(env, "remove", "score", link), /was practice already/);
  assert.match(await said(env, "remove", "player", made.runs[9]), /They had 4 runs/);
  const [, name] = /now (\w+ \w+),/.exec(await said(env, "remove", "name", made.runs[5]));
  const ada = Object.assign(server.person(), { cookie: made.cookies[0] });
  await ada.post("/me", { name: "Ada again" });
  assert.match(wordsOf((await ada.get("/me")).text), /operator removed your name/);
  const { entries } = (await server.bot().get("/api/scores/dungeon")).json;
  assert.deepEqual(entries.map(({ name, run }) => [name, run]), [[name, made.runs[5]]]);
  assert.equal(await said(env, "prune", "--days", "36500"), "Deleted 0 runs.");
  assert.match(await said(env, "prune", "--days=0", "--dry-run"), /^Would delete \d runs\.$/);

  // The next night's backup goes over the last.
  assert.match(await said(env, "backup", `${folder}/my backup`), /2 players and 11 runs/);
}

Deno.test("the operator's commands work on a file while it is served", async () => {
  using folder = tempFolder();
  await operate({ GLOAM_KV: `${folder.path}/db` }, folder.path);
});

Deno.test("they work on a hosted database too, and all that is written there Deno 2.5 can read", async () => {
  using folder = tempFolder();
  await using hosted = serveKvConnect();
  await operate(hosted.env, folder.path);
  const oldName = { GLOAM_KV: hosted.url, DENO_KV_ACCESS_TOKEN: hosted.env.GLOAM_KV_TOKEN };
  await using server = await spawnServer(oldName);
  await server.bot().start("amulet");
  assert.deepEqual(await hosted.wireVersions(), [15]);
  assert.match(await said(oldName, "verify"), /Faults: 0/);
});

Deno.test("a command that cannot be met names the cause, and writes nothing", async () => {
  using folder = tempFolder();
  const cut = `${folder.path}/cut`;
  Deno.writeFileSync(cut, Deno.readFileSync(BACKUP).subarray(0, -30));
  for (
    const [args, cause] of [
      [["restore", cut], /^The backup is cut or damaged at line \d+/],
      [["restore", `${cut}-missing`], /^restore failed: .*cut-missing/],
      [["restore", folder.path], /is a folder/],
      [["verify"], /^There is no database at/],
      [["backup", `${folder.path}/new`], /^There is no database at/],
      [["backup"], /^Cannot read the command "backup"/],
      [["prune", "--days", "soon"], /^--days must be a whole number/],
      [["remove", "player", "x", "--dry-run"], /^Only prune takes/],
      [["remove", "everything", "x"], /^remove takes score or player or name/],
    ]
  ) await assertRefused({ GLOAM_KV: `${folder.path}/db` }, args, cause);
  assert.deepEqual(namesIn(folder.path), ["cut"]);
});

Deno.test("a finished command leaves one whole file, for its owner alone, that can be moved", async () => {
  using folder = tempFolder();
  const env = await restored(folder.path, "new.db");
  await said(env, "remove", "score", made.runs[6]);
  await assertRefused(env, ["remove", "score", "0".repeat(16)], /There is no run/);
  assert.deepEqual(namesIn(folder.path), ["new.db"]);
  assert.equal(Deno.statSync(env.GLOAM_KV).mode & 0o777, 0o600);
  Deno.renameSync(env.GLOAM_KV, `${folder.path}/db`);
  assert.match(await said({ GLOAM_KV: `${folder.path}/db` }, "verify"), /replayed: 13/);
});

Deno.test("a backup replaces only an earlier backup of the same database", async () => {
  using folder = tempFolder();
  const at = (name) => `${folder.path}/${name}`;
  const env = await restored(folder.path);
  await said(env, "backup", at("good"));
  Deno.writeTextFileSync(at("notes"), "Not a backup.");
  Deno.symlinkSync(at("db"), at("link"));
  Deno.copyFileSync(at("db"), at("other.db"));
  await (await spawnServer({ GLOAM_KV: at("empty") })).stop("SIGTERM");
  {
    await using stranger = await spawnServer({ GLOAM_KV: at("stranger") });
    await stranger.bot().start("amulet");
  }
  const kept = () => [
    namesIn(folder.path),
    ...["good", "notes", "db"].map((name) => Deno.readFileSync(at(name))),
  ];
  const before = kept();
  for (
    const [database, target, cause] of [
      ["empty", at("good"), /this database is empty.*\nDatabase: .*empty/],
      ["stranger", at("good"), /none of them is in this database/],
      ["db", at("db"), /the database itself/],
      ["db", at("link"), /the database itself/],
      ["db", at("./db-wal"), /the database itself/],
      ["db", at("other.db"), /Will not replace .* it is a database/],
      ["db", at("notes"), /Will not replace .* not a Gloam backup/],
      ["db", folder.path, /is not a file/],
      ["db", "-", /is not a file/],
      ["db", at("nowhere/file"), /There is no folder/],
      ["good", at("db"), /it is a backup, not a database/],
    ]
  ) await assertRefused({ GLOAM_KV: at(database) }, ["backup", target], cause);
  assert.deepEqual(kept(), before);

  // A new site's nightly backup, and one over a copy that was cut or packed.
  for (const _ of [1, 2]) {
    assert.match(await said({ GLOAM_KV: at("empty") }, "backup", at("nightly")), /0 players/);
  }
  for (const earlier of [before[1].subarray(0, 5000), gzipSync(before[1]), new Uint8Array()]) {
    Deno.writeFileSync(at("nightly"), earlier);
    await said(env, "backup", at("nightly"));
    assert.deepEqual(Deno.readFileSync(at("nightly")), before[1]);
  }
});

Deno.test("on a full disk a backup says so, and leaves the last one as it was", async () => {
  using folder = tempFolder();
  const env = await restored(folder.path);
  {
    await using server = await spawnServer(env);
    for (let run = 0; run < 60; run++) await server.bot().start("dungeon");
  }
  Deno.copyFileSync(BACKUP, `${folder.path}/good`);
  const { command, args } = onFullDisk(64, [...CLI, "backup", `${folder.path}/good`]);
  const { code, err } = await run(command, args, { env });
  assert.deepEqual([code, namesIn(folder.path)], [1, ["db", "good"]]);
  assert.match(err, /^backup failed: File too large/);
  assert.deepEqual(Deno.readFileSync(`${folder.path}/good`), Deno.readFileSync(BACKUP));
});

Deno.test("a backup is restored from gzip, UTF-16 or a pipe, and other files are refused", async () => {
  using folder = tempFolder();
  const text = Deno.readTextFileSync(BACKUP);
  const wide = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const copy = `${folder.path}/copy`;
  const copies = [
    gzipSync(text),
    wide,
    Buffer.from(wide).swap16(),
    gzipSync(wide),
  ];
  for (const [index, bytes] of copies.entries()) {
    Deno.writeFileSync(copy, bytes);
    assert.ok(
      (await said({ GLOAM_KV: `${folder.path}/${index}` }, "restore", copy)).endsWith(HOLDS),
    );
  }
  const pipes = [
    'cat "$1" | "$0" task -q restore -',
    'cat "$1" | "$0" task -q restore /dev/stdin',
    'mkfifo "$1.fifo"; cat "$1" > "$1.fifo" & "$0" task -q restore "$1.fifo"',
  ];
  for (const [index, script] of pipes.entries()) {
    const env = { GLOAM_KV: `${folder.path}/piped ${index}` };
    const { out, err } = await run("bash", ["-c", script, Deno.execPath(), copy], { env });
    assert.ok(out.includes(HOLDS), err);
  }
  for (
    const [bytes, cause] of [
      [gzipSync(text).subarray(0, 4000), /cut/],
      [Buffer.from("PK\x03\x04"), /not a Gloam backup.* unpack it first/],
      [Deno.readFileSync(`${folder.path}/0`), /If it is a database, point GLOAM_KV/],
      [Buffer.from('{"format":1,"name":"Ada"}'), /not a Gloam backup/],
    ]
  ) {
    Deno.writeFileSync(copy, bytes);
    await assertRefused({ GLOAM_KV: `${folder.path}/none` }, ["restore", copy], cause);
  }
});

Deno.test("another program's database is refused, and left as it was", async () => {
  using folder = tempFolder();
  const sqlite = new DatabaseSync(`${folder.path}/sqlite`);
  sqlite.exec("CREATE TABLE orders (id)");
  sqlite.close();
  const before = Deno.readFileSync(`${folder.path}/sqlite`);
  {
    using kv = await Deno.openKv(`${folder.path}/kv`);
    await kv.set(["run", "marathon"], 42);
  }
  for (
    const args of [["verify"], ["prune"], ["backup", `${folder.path}/new`], ["restore", BACKUP]]
  ) {
    await assertRefused({ GLOAM_KV: `${folder.path}/sqlite` }, args, /another program's/);
    await assertRefused({ GLOAM_KV: `${folder.path}/kv` }, args, /another program's|not empty/);
  }
  assert.deepEqual(Deno.readFileSync(`${folder.path}/sqlite`), before);
});

Deno.test("prune finishes a deletion that was cut off, and a backup has nothing of that player", async () => {
  using folder = tempFolder();
  const env = await restored(folder.path);
  {
    using kv = await Deno.openKv(env.GLOAM_KV);
    const db = new Database(kv);
    await beginDeletion(db, (await getRun(db, made.runs[9])).owner);
  }
  assert.match(await said(env, "backup", `${folder.path}/saved`), /2 players and 11 runs/);
  assert.match(await said(env, "prune", "--days=36500"), /Finished deleting 1 player/);
  await assertRefused(env, ["remove", "player", made.runs[9]], /^There is no run or race \w+\.\n/);
});
