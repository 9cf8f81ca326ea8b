/** What format 3 stored must open whole in every later release. Never write these files again. */
import assert from "node:assert/strict";
import { followCode, peopleOf, press, raceOf, startRound } from "../support/data/live_class.ts";
import { assertPages, expectedOf, testRelease } from "../support/data/release.ts";
import { rob } from "../support/scoring.ts";

const { made: { cookies: [ADA, SECOND], named, live } } = expectedOf(3);
const { rounds, code, cookies, vaults, climbs } = live;

const PAGES = [
  [ADA, "/puzzles", 200, /Rating 1167 .*Retry 3 misses.*Rating 990 .*Retry 2 misses/],
  [ADA, "/daily", 200, /Daily delve.* 1st of 1 /],
  [SECOND, `/runs/${named.setInPlay}`, 200, /✓ ✗ ✓ .*Puzzle 4\/10/],
  [undefined, `/runs/${named.delve}/analysis`, 200, /Level 8 of 8/],
  [undefined, `/runs/${named.dailyDelve}`, 403, /stays secret/],
  [undefined, `/races/${rounds[0]}`, 200, /1 Sam \(2\) done .* 2 Sam done/],
  [undefined, `/races/${rounds[2]}`, 200, /Sam 3 puzzles.* Sam 1 win/],
  [cookies.otherSam, `/runs/${vaults[1]}`, 200, /Sam won by .* 4 chests – 0:40.0/],
  [cookies.mo, `/races/${rounds[2]}`, 200, /You were removed/],
  [cookies.kit, `/runs/${climbs[0]}`, 403, /Until a race closes/],
  [cookies.host, `/runs/${climbs[0]}`, 200, /Puzzle 4\/12/],
];

async function downloadOf(person) {
  return (await person.get("/me/data")).json;
}

async function playOnAlone(site) {
  const { ada, second } = peopleOf(site, { ada: ADA, second: SECOND });
  assert.equal(await second.start("amulet", "delve"), named.delveInPlay);
  assert.equal((await second.playOut(named.delveInPlay)).outcome.won, true);
  assert.equal((await second.playOut(named.setInPlay)).outcome.score, 9);
  assert.equal((await downloadOf(second)).ratings.amulet.sets, 1);
  await ada.playOut(await ada.start("dungeon", "puzzles", { misses: 1 }));
  assert.equal((await downloadOf(ada)).misses.length, 2);
}

async function playOnInClass(site) {
  const { host, sam, otherSam, mo, kit } = peopleOf(site, cookies);
  assert.equal(await followCode(site, code), rounds[2]);
  assert.equal((await sam.playOut(climbs[0])).outcome.score, 12);
  // A miss in a race is secret until the race closes, which calling the next round does.
  assert.equal((await downloadOf(otherSam)).misses.length, 0);
  const next = await press(host, rounds[2], "rematch", { mode: "vault" });
  assert.equal((await downloadOf(otherSam)).misses.length, 1);

  assert.equal(await followCode(site, code), next);
  await press(site.person(), next, "join", { name: "Sam" });
  assert.equal((await mo.post(`/races/${next}/join`)).status, 403);
  await startRound(host, next);
  await rob(kit, await kit.enter(next), 50_000);
  assert.deepEqual((await raceOf(site, next)).lobby, ["Sam", "Sam (2)", "Kit", "Lee", "Sam (3)"]);
  await assertPages(site, [[undefined, `/races/${next}`, 200, /1 Kit 0:50.0 .* Sam 2 wins/]]);
}

testRelease(3, async (site) => {
  await assertPages(site, PAGES);
  await playOnAlone(site);
  await playOnInClass(site);
});
