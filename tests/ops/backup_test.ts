import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { backupLines } from "../../ops/backup/writer.ts";
import { checkBackup } from "../../ops/backup/reader.ts";
import { verify } from "../../ops/verify.ts";
import { SetupError } from "../../setup/errors.ts";
import { COMMIT_FAULTS, faultyKv } from "../support/data/faulty_kv.ts";
import { pace } from "../support/games/long_run.ts";
import { populate, readEverything } from "../support/data/populate.ts";
import { lastingEntries, openSite } from "../support/site.ts";
import { openTestKv } from "../support/data/test_kv.ts";
import { backupOf, restoreInto } from "../support/data/upkeep.ts";

const quiet = () => {};
const sourceOf = (bytes) => () =>
  ReadableStream.from([bytes.subarray(0, 999), bytes.subarray(999)]);

Deno.test("a backup restored into an empty database gives the same records and pages", async () => {
  await using original = await openSite();
  const made = await populate(original);
  await using copy = await openSite({ now: original.now });
  const bytes = await backupOf(original);
  await restoreInto(copy, bytes);
  assert.deepEqual(await lastingEntries(copy.db.kv), await lastingEntries(original.db.kv));
  assert.deepEqual(await readEverything(copy, made), await readEverything(original, made));
  await assert.rejects(restoreInto(copy, bytes), /not empty/);
});

Deno.test("a backup taken while people play restores to runs that replay and can go on", async () => {
  await using original = await openSite();
  await populate(original);
  const bot = original.bot();
  const id = await bot.start("dungeon");
  const lines = [];
  for await (const line of backupLines(original.db, quiet)) {
    await pace(bot, id, 30 * lines.push(line));
    await bot.move(await bot.start("dungeon", "doom"), "quit");
  }
  await using copy = await openSite();
  await restoreInto(copy, Buffer.concat(lines));
  bot.site = copy;
  await bot.playOut(id, ({ view }) => view.floor === 3);
  assert.deepEqual((await verify(copy.db, copy.catalog, quiet)).faults, []);
});

Deno.test("a restore that was cut off is finished by running it again", async () => {
  await using original = await openSite();
  await populate(original);
  const bytes = await backupOf(original);
  await using kv = await openTestKv();
  const faulty = faultyKv(kv);
  await using copy = await openSite({ kv: faulty.kv });
  const cut = (what) =>
    faulty.nextCommit = what === "players ranked" && COMMIT_FAULTS["fails after the commit"];
  await assert.rejects(restoreInto(copy, bytes, cut), /connection reset/);
  await restoreInto(copy, bytes);
  assert.deepEqual(await lastingEntries(kv), await lastingEntries(original.db.kv));
});

Deno.test("a cut or damaged backup is refused with the cause, wherever the damage is", async () => {
  await using site = await openSite();
  await populate(site);
  const bytes = await backupOf(site);
  const lines = bytes.toString().split("\n");
  const check = (content) => checkBackup(sourceOf(Buffer.from(content)), quiet);
  for (
    const [content, cause] of [
      ["", /empty/],
      ["SQLite format 3\0", /not a Gloam backup/],
      [lines.with(0, '{"gloam":"backup","format":99}').join("\n"), /needs a newer Gloam/],
      [lines.slice(0, 9).join("\n"), /cut short after line 9/],
      [lines.slice(0, 9).join("\n").slice(0, -5), /cut or damaged at line 9/],
      [lines.toSpliced(5, 1).join("\n"), /checksum/],
      [bytes.toString().replace('"Ada"', '"Eve"'), /checksum/],
      [bytes.toString().repeat(2), /something follows/],
    ]
  ) await assert.rejects(check(content), cause);
  assert.deepEqual(await check(`\uFEFF${lines.join("\r\n")}\r\n`), await check(bytes));

  const damage = fc.tuple(fc.nat(bytes.length - 2), fc.nat(40), fc.uint8Array({ maxLength: 4 }));
  await fc.assert(
    fc.asyncProperty(damage, async ([at, cut, insert]) => {
      const damaged = Buffer.concat([bytes.subarray(0, at), insert, bytes.subarray(at + cut)]);
      fc.pre(damaged.toString().replace(/\s/g, "") !== bytes.toString().replace(/\s/g, ""));
      await assert.rejects(check(damaged), SetupError);
    }),
    { seed: 4, numRuns: 500 * Number(Deno.env.get("FUZZ_SCALE") ?? 1) },
  );
});

Deno.test("an endless line is refused without being held in memory", async () => {
  let sent = 0;
  async function* endless() {
    while (true) yield new Uint8Array((sent += 65_536, 65_536)).fill(120);
  }
  await assert.rejects(checkBackup(endless, quiet), /not a Gloam backup/);
  assert.ok(sent < 1e6);
});
