/** The count of mistakes in a race's CSVs, and the CSV of all its rounds. */
import assert from "node:assert/strict";
import { moveAt, tilesInReach } from "../../support/games/robber.ts";
import {
  beginRound,
  climbBy,
  fixDeal,
  getWounded,
  hostRound,
  nextRound,
} from "../../support/rounds.ts";
import { openSite } from "../../support/site.ts";

async function tableOf(site, race, file) {
  const { status, text, headers } = await site.person().get(`/races/${race}/${file}.csv`);
  assert.deepEqual([status, headers.get("content-type")], [200, "text/csv; charset=utf-8"]);
  return text.trim().split("\r\n").map((line) => line.split(","));
}

Deno.test("rounds.csv has a row for each racer in each round, from whichever round it is asked", async () => {
  await using site = await openSite();
  const host = site.person();
  const first = await hostRound(host, "dungeon", "vault", ["Sam", "Sam", "=1+1", "Gone"]);
  const { race: vault, pupils, pupils: [sam, other] } = first;
  const [risky] = tilesInReach((await site.scene(first.runs[1])).view, (risk) => risk > 0);
  await other.move(first.runs[1], moveAt("go", risky));
  await host.post(`/races/${vault}/remove`, { run: first.runs[3] });

  const delve = await nextRound(host, vault, "amulet", "delve");
  const [delving] = await beginRound(host, delve, [sam]);
  const { wounds } = await getWounded(sam, delving, 2, 2);
  const hunt = await nextRound(host, delve, "wumpus", "fair");
  await beginRound(host, hunt, [other]);
  const climb = await nextRound(host, hunt, "dungeon", "climb");
  const [climbing] = await beginRound(host, climb, [pupils[2]]);
  await climbBy(pupils[2], climbing, "-+h");

  const [columns, ...rows] = await tableOf(site, delve, "rounds");
  assert.equal(
    columns.join(),
    "place,name,bot,result,stage,score,ms,seconds,run,mistakes,round,game,mode,race",
  );
  const link = (id) => `http://localhost/races/${id}`;
  assert.deepEqual(rows.map((row) => [row[10], row[1], row[9], ...row.slice(11)]).sort(), [
    ["1", "'=1+1", "0", "dungeon", "vault", link(vault)],
    ["1", "Sam (2)", "1", "dungeon", "vault", link(vault)],
    ["1", "Sam", "0", "dungeon", "vault", link(vault)],
    ["2", "Sam", `${wounds}`, "amulet", "delve", link(delve)],
    ["3", "Sam (2)", "", "wumpus", "fair", link(hunt)],
    ["4", "'=1+1", "2", "dungeon", "climb", link(climb)],
  ]);
  const singly = [];
  for (const race of [vault, delve, hunt, climb]) {
    assert.deepEqual(await tableOf(site, race, "rounds"), [columns, ...rows]);
    singly.push(...(await tableOf(site, race, "results")).slice(1));
  }
  assert.deepEqual(singly, rows.map((row) => row.slice(0, 10)));
  assert.match((await sam.get(`/races/${climb}`)).text, /href="[^"]+rounds.csv"/);
  assert.equal((await sam.get("/races/0123456789abcdef/rounds.csv")).status, 404);
});

Deno.test("the count follows an open race, and stops at its close", async () => {
  await using site = await openSite();
  const ada = site.person();
  const race = await ada.makeRace("amulet", "delve");
  await fixDeal(site, race);
  const run = await ada.enter(race);
  const count = async () => (await tableOf(site, race, "rounds"))[1].slice(9, 11);
  assert.deepEqual(await count(), ["0", "1"]);
  const { wounds } = await getWounded(ada, run, 2);
  assert.deepEqual(await count(), [`${wounds}`, "1"]);
  await ada.post(`/races/${race}/close`);
  site.now += 1_000;
  await getWounded(ada, run, 2, wounds + 1);
  assert.deepEqual(await count(), [`${wounds}`, "1"]);
});

Deno.test("a descent counts wounds, a fair dungeon its mistakes, and a classic one nothing", async () => {
  await using site = await openSite();
  const ada = site.person();
  const counts = [];
  for (
    const [game, mode, change] of [
      ["amulet", "descent", { depth: 2, crossings: [[50, 2]], wounds: 1 }],
      // A run that has won is still on the level that it finished last.
      ["amulet", "descent", { depth: 2, crossings: [[50, 2], [75, 1]], wounds: 1 }],
      ["dungeon", "fair", { mistakes: 4 }],
      ["dungeon", "classic", {}],
    ]
  ) {
    const race = await ada.makeRace(game, mode);
    await site.rig(await ada.enter(race), ({ state }) => ({ state: { ...state, ...change } }));
    counts.push((await tableOf(site, race, "results"))[1][9]);
  }
  assert.deepEqual(counts, ["3", "3", "4", ""]);
});
