/** What format 1 stored must open whole in every later release. Never write these files again. */
import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { checkBackup } from "../../ops/backup_reader.ts";
import { restore } from "../../ops/restore.ts";
import { verify } from "../../ops/verify.ts";
import { readPromised } from "../support/populate.ts";
import { tempFolder } from "../support/process.ts";
import { openSite, wordsOf } from "../support/site.ts";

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

const [
  closedDaily,
  ,
  streakEnd,
  ,
  ,
  ,
  longRun,
  openDaily,
  inPlay,
  doom,
  practice,
  lettered,
  shuffled,
] = made.runs;

/** Who asks (Ada, the second player, or a stranger), for what, and the status and words they get. */
const [ADA, SECOND, STRANGER] = [...made.cookies, undefined];
const PAGES = [
  [ADA, "/", 200, /Minesweeper Dungeon, fair HP 45 of 45, floor 1, score 108/],
  [ADA, "/me", 200, /Ada .*Dungeon, classic 833 .*Wumpus, classic 2 1 longest 2 .*fair In play/],
  [ADA, "/me/data", 200, new RegExp(`"name":"Ada".*"id":"${longRun}".*"go 15 8","quit"`)],
  [ADA, "/daily", 200, /streak: 2 days.* You are 1st .* Gloam daily 2026-12-22 /],
  [ADA, `/runs/${inPlay}`, 200, /45\/45 .*Score 108/],
  [ADA, `/runs/${openDaily}`, 200, /Gave up/],
  [SECOND, "/me", 200, /بو &lt;b&gt; .*kept off/],
  [SECOND, `/runs/${shuffled}`, 200, /Room 3: marked pit/],
  [STRANGER, "/scores", 200, /1 Ada 833 classic .* 2 بو &lt;b&gt; 60 doom/],
  [STRANGER, "/scores/fair?bots=1", 200, /1 Robot 94/],
  [STRANGER, "/scores/daily?day=2026-12-21", 200, /1 Ada 90/],
  [STRANGER, "/scores/wumpus-classic?period=week", 200, /1 Ada 2/],
  [STRANGER, "/watch", 200, /Game Ada Minesweeper Dungeon, fair HP 45 of 45[^A-Z]*A watcher/],
  [STRANGER, `/runs/${doom}`, 200, /Score 60\. .*Gave up.*f0962c67793756c1df5189862fca916a/],
  [STRANGER, `/runs/${lettered}`, 200, /The Wumpus was in 5, pits in 10 and 18, bats in 13 and 2/],
  [STRANGER, `/runs/${longRun}/replay?turn=250`, 200, /Replay of Ada.* Floor 2 .*Turn 250 of 262/],
  [STRANGER, `/runs/${practice}/replay?turn=16`, 200, /8,2, is safe: the 0 at 7,3 proves it/],
  [STRANGER, `/runs/${streakEnd}/replay`, 200, /Number 2 of a streak/],
  [
    STRANGER,
    `/runs/${longRun}/analysis`,
    200,
    /you stopped with 87 hp left.*Floor 2 of 2.*Certain 62/,
  ],
  [STRANGER, `/runs/${closedDaily}/analysis`, 200, /you stopped with 33 hp left.*Certain 20/],
  [STRANGER, `/runs/${inPlay}/replay`, 403, /once the run has ended/],
  [STRANGER, `/runs/${openDaily}`, 403, /stays secret until it closes on 2026-12-23/],
];

async function assertPages(site) {
  const ask = (cookie, path) => Object.assign(site.person(), { cookie }).get(path);
  for (const [cookie, path, status, words] of PAGES) {
    const reply = await ask(cookie, path);
    assert.equal(reply.status, status, path);
    assert.match(wordsOf(reply.text), words);
  }
  for (
    const { id, game, turn, seed } of Object.values(promised).filter((run) => run.id && run.seed)
  ) {
    const replay = await ask(STRANGER, `/runs/${id}/replay?turn=${turn}`);
    assert.ok(replay.status === 200 && replay.text.includes(`Turn ${turn} of ${turn}`), seed);
    if (game === "dungeon") assert.equal((await ask(STRANGER, `/runs/${id}/analysis`)).status, 200);
  }
}

async function assertWhole(site) {
  assertKeeps(await readPromised(site, made), promised, "");
  await assertPages(site);
  const ada = Object.assign(site.person(), { cookie: made.cookies[0] });
  assert.equal(await ada.start("dungeon", "fair"), made.runs[8]);
  assert.equal((await ada.playOut(made.runs[8])).outcome.won, true);
  assert.deepEqual([(await verify(site.db, site.catalog, quiet)).faults, site.logs], [[], []]);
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
  await restore(site.db, site.catalog, source, (await checkBackup(source, quiet)).checksum, quiet);
  await assertWhole(site);
});
