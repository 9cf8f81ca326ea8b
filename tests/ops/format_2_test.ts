/** What format 2 stored must open whole in every later release. Never write these files again. */
import assert from "node:assert/strict";
import { press, raceOf } from "../support/data/live_class.ts";
import { assertPages, expectedOf, testRelease } from "../support/data/release.ts";
import { rob } from "../support/scoring.ts";

const { made: { cookies: [ADA, SECOND], token, runs, races } } = expectedOf(2);
const [descent, , retry, lostHunt, hintedHunt, , missedLesson] = runs.slice(17);

const PAGES = [
  [ADA, "/learn", 200, /done 1 of \d+.* Use the count Done/],
  [ADA, "/daily", 200, /streak: 2 days.* 1st of 1 .* 1:00 to 1:14 1 \(you\)/],
  [ADA, "/me", 200, /Your times.* Your one vault was clean.* The figures.* 1:01.0 .*Bests/],
  [ADA, "/me", 200, /Daily vault 1:01.0 .*Daily descent 800 /],
  [ADA, `/races/${races[0]}`, 200, /has closed.* 1 بو &lt;b&gt; 1:10.0 .* Ada \(you\) 0 chests/],
  [ADA, `/races/${races[1]}`, 200, /1 Ada \(you\) 0:50.0 .* Robot \(bot\) 2 chests .* 1 win/],
  // Ada played on after the close, and her moves have no times.
  [ADA, `/races/${races[0]}/mistakes`, 200, /Nobody went wrong\. Left out: 1 run /],
  [ADA, `/races/${races[1]}/mistakes`, 403, /only its host/],
  [ADA, `/races/${races[1]}/rounds.csv`, 200, /,0,1,dungeon,.*Ada,.*,,1,dungeon,.*Ada,.*,0,2,/],
  [ADA, `/runs/${hintedHunt}`, 200, /Hint: from 20, go to 13/],
  [ADA, `/runs/${missedLesson}`, 200, /A pit!.* Try again/],
  [SECOND, `/runs/${retry}`, 200, /Level 3\/8 Score 200 Moves 2 Par 28/],
  [undefined, "/scores/descent", 200, /1 بو &lt;b&gt; 200/],
  [undefined, `/runs/${descent}/analysis`, 200, /Level 3 of 3.*Your 25 moves, where par is 28/],
  [
    undefined,
    `/runs/${lostHunt}/analysis`,
    200,
    /Avoidable: you stepped into 14 at a risk of 100%/,
  ],
];

/** The open race is entered and finished, and so is its rematch. */
async function raceOn(site, ada, second) {
  await rob(second, await second.enter(races[1]), 40_000);
  site.now += 20_000;
  await Object.assign(site.bot(), { token }).playOut(runs.at(-1));
  const { live, code, entries } = await raceOf(site, races[1]);
  assert.deepEqual([live, code, entries.map(({ won }) => won)], [false, null, [true, true, true]]);
  const rematch = await press(second, races[1], "rematch");
  await rob(ada, await ada.enter(rematch), 30_000);
  await rob(second, await second.enter(rematch), 45_000);
  await assertPages(site, [
    [ADA, `/races/${rematch}`, 200, /1 Ada \(you\) 0:30.0 .* بو &lt;b&gt; 2 wins.* Ada 1 win/],
  ]);
}

testRelease(2, async (site) => {
  await assertPages(site, PAGES);
  const [ada, second] = [ADA, SECOND].map((cookie) => Object.assign(site.person(), { cookie }));
  assert.equal((await second.playOut(retry)).outcome.score, 800);
  await ada.move(hintedHunt, "move 13");
  assert.equal((await ada.look(hintedHunt)).view.room, 13);
  for (const move of ["again", "move 3"]) await ada.move(missedLesson, move);
  await assertPages(site, [[ADA, "/learn", 200, /done 2 of \d+/]]);
  await raceOn(site, ada, second);
});
