/** Lynx, which has no scripts, and keeps a page that says only `no-store`. */
import assert from "node:assert/strict";
import { readLog } from "../../store/runs/past.ts";
import { launchLynx, LYNX_PROGRAMS } from "../support/browser/lynx.ts";
import { testWith } from "../support/optional.ts";
import { openSite } from "../support/site.ts";

/** The Wumpus is too far off to be hit, or to arrive. */
const SETUP = "hunter 1 / wumpus 20 / pits 13 16 / bats 17 18";

testWith(
  LYNX_PROGRAMS,
  "in lynx, each Aim is at the present turn, and each shot is fired",
  async () => {
    await using site = await openSite();
    await using lynx = await launchLynx(`
    <form method="post" action="${site.listen()}/runs">
      <input type="hidden" name="game" value="wumpus">
      <input type="hidden" name="mode" value="classic">
      <input type="hidden" name="seed" value="lynx">
      <input type="hidden" name="setup" value="${SETUP}">
      <input type="submit" value="Start">
    </form>`);
    await lynx.choose("Start");
    const [{ key: [, id] }] = await Array.fromAsync(site.db.kv.list({ prefix: ["run"] }));

    const shots = [];
    for (const arrows of [3, 2, 1]) {
      await lynx.choose("Aim");
      assert.match(await lynx.shows(/Arrows\s+\d/), new RegExp(`Arrows\\s+${arrows}`));
      await lynx.choose("Room 2");
      await lynx.choose("Shoot");
      shots.push("shoot 2");
      assert.deepEqual(await readLog(site.db, await site.record(id)), shots);
    }
    await lynx.shows(/Lost\. Score 0/);
    assert.deepEqual(site.logs, []);
  },
);

testWith(
  LYNX_PROGRAMS,
  "in lynx, a dungeon puzzle's tile answers, and its proof can be read",
  async () => {
    await using site = await openSite();
    await using lynx = await launchLynx(`
    <form method="post" action="${site.listen()}/runs">
      <input type="hidden" name="game" value="dungeon">
      <input type="hidden" name="mode" value="puzzles">
      <input type="hidden" name="puzzle" value="dungeon-3-62">
      <input type="submit" value="Start">
    </form>`);
    await lynx.choose("Start");
    await lynx.shows(/Unfound/);
    // Each hidden tile is a button, and this presses the first.
    await lynx.choose("(?=go \\d \\d\\))");
    await lynx.shows(/This 1 needs 1 monster[^]*The number is at \d,\d/);
    assert.deepEqual(site.logs, []);
  },
);
