/** What format 1 stored must open whole in every later release. Never write these files again. */
import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { checkBackup } from "../../ops/backup_reader.ts";
import { restore } from "../../ops/restore.ts";
import { verify } from "../../ops/verify.ts";
import { readEverything, readPromised } from "../support/populate.ts";
import { tempFolder } from "../support/process.ts";
import { openSite } from "../support/site.ts";

const quiet = () => {};
const fixture = (name) =>
  Deno.readFileSync(new URL(`../fixtures/format_1/${name}`, import.meta.url));
const { now, made, promised } = JSON.parse(new TextDecoder().decode(fixture("expected.json")));

/** Later releases may add fields, but every old one keeps its value. */
function assertKeeps(actual, expected, path) {
  if (typeof expected !== "object" || expected === null) {
    return assert.equal(actual, expected, path);
  }
  if (Array.isArray(expected)) assert.equal(actual.length, expected.length, path);
  for (const [key, value] of Object.entries(expected)) {
    assertKeeps(actual[key], value, `${path} ${key}`);
  }
}

async function assertWhole(site) {
  assertKeeps(await readPromised(site, made), promised, "");
  for (const [path, page] of Object.entries(await readEverything(site, made))) {
    assert.ok(page !== "", path);
  }
  const ada = Object.assign(site.person(), { cookie: made.cookies[0] });
  assert.equal(await ada.start("dungeon", "fair"), made.runs[8]);
  assert.equal((await ada.playOut(made.runs[8])).outcome.won, true);
  assert.deepEqual([(await verify(site.db, quiet)).faults, site.logs], [[], []]);
}

Deno.test("a database written in format 1 opens whole, and its runs go on", async () => {
  using folder = tempFolder();
  Deno.writeFileSync(`${folder.path}/db`, gunzipSync(fixture("gloam.sqlite3.gz")));
  using kv = await Deno.openKv(`${folder.path}/db`);
  await using site = await openSite({ kv, now });
  await assertWhole(site);
});

Deno.test("a backup written in format 1 restores whole, and its runs go on", async () => {
  await using site = await openSite({ now });
  const source = () => ReadableStream.from([fixture("backup.jsonl")]);
  await restore(site.db, source, await checkBackup(source, quiet), quiet);
  await assertWhole(site);
});
