/** Opens what a release stored, from its fixtures. */
import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { checkBackup } from "../../../ops/backup/reader.ts";
import { restore } from "../../../ops/backup/restore.ts";
import { readPromised } from "./populate.ts";
import { faultsOf } from "./upkeep.ts";
import { tempFolder } from "../process.ts";
import { openSite, wordsOf } from "../site.ts";

const quiet = () => {};

function fixture(format, name) {
  return Deno.readFileSync(new URL(`../../fixtures/format_${format}/${name}`, import.meta.url));
}

/** When the fixtures were written, what `populate` gave, and what `readPromised` did. */
export function expectedOf(format) {
  return JSON.parse(new TextDecoder().decode(fixture(format, "expected.json")));
}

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

/** Each of `pages` is a cookie, a path, and the status and words that it gets. */
export async function assertPages(site, pages) {
  for (const [cookie, path, status, words] of pages) {
    const reply = await Object.assign(site.person(), { cookie }).get(path);
    assert.equal(reply.status, status, path);
    assert.match(wordsOf(reply.text), words);
  }
}

/** Adds a test of a format's database and one of its backup. `use` reads the pages and plays on. */
export function testRelease(format, use) {
  const { now, made, promised } = expectedOf(format);
  async function assertWhole(site) {
    assertKeeps(await readPromised(site, made), promised, "");
    await use(site);
    assert.deepEqual([await faultsOf(site), site.logs], [[], []]);
  }

  Deno.test(`a database written in format ${format} opens whole, and its runs go on`, async () => {
    using folder = tempFolder();
    Deno.writeFileSync(`${folder.path}/db`, gunzipSync(fixture(format, "gloam.sqlite3.gz")));
    using kv = await Deno.openKv(`${folder.path}/db`);
    await using site = await openSite({ kv, now });
    await assertWhole(site);
  });

  Deno.test(`a backup written in format ${format} restores whole, and its runs go on`, async () => {
    await using site = await openSite({ now });
    const source = () => ReadableStream.from([fixture(format, "backup.jsonl")]);
    await restore(
      site.db,
      site.catalog,
      source,
      (await checkBackup(source, quiet)).checksum,
      quiet,
    );
    await assertWhole(site);
  });
}
