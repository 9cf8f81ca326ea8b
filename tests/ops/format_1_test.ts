/** What format 1 stored must open whole in every later release. Never write these files again. */
import assert from "node:assert/strict";
import { assertPages, expectedOf, testRelease } from "../support/data/release.ts";

const { made, promised } = expectedOf(1);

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
  [ADA, "/", 200, /streak: 2 days Carry on: Minesweeper Dungeon, fair/],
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
  [
    STRANGER,
    "/watch",
    200,
    /In play now Minesweeper Dungeon, fair , by Ada HP 45 of 45[^A-Z]*A watcher/,
  ],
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

testRelease(1, async (site) => {
  await assertPages(site, PAGES);
  const stranger = site.person();
  const ended = Object.values(promised).filter((run) => run.id && run.seed);
  for (const { id, game, turn, seed } of ended) {
    const replay = await stranger.get(`/runs/${id}/replay?turn=${turn}`);
    assert.ok(replay.status === 200 && replay.text.includes(`Turn ${turn} of ${turn}`), seed);
    if (game === "dungeon") assert.equal((await stranger.get(`/runs/${id}/analysis`)).status, 200);
  }
  const ada = Object.assign(site.person(), { cookie: ADA });
  assert.equal(await ada.start("dungeon", "fair"), inPlay);
  assert.equal((await ada.playOut(inPlay)).outcome.won, true);
});
