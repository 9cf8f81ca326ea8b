/** What ends a streak, and what does not. */
import assert from "node:assert/strict";
import { DAY, HOUR, MINUTE } from "../../../engine/calendar.ts";
import { removeScore } from "../../../app/runs/removal.ts";
import { hunt } from "../../support/scoring.ts";
import { openSite, wordsOf } from "../../support/site.ts";
import { copyOf, faultsOf, pruneAt } from "../../support/data/upkeep.ts";

/** The streak at the top of the board, and the player's present one. */
async function streaksOf(site, { cookie }) {
  const { entries } = (await site.bot().get("/api/scores/wumpus-classic")).json;
  const { records } = (await Object.assign(site.person(), { cookie }).get("/me/data")).json;
  return [entries[0].score, records.find(({ board }) => board === "wumpus-classic").streak.length];
}

Deno.test("a hint in a ranked hunt ends the streak at once, and through a prune and a restore", async () => {
  await using site = await openSite();
  const person = site.person();
  for (const moves of ["hint", "hint; quit", "hint; hint", "hint anyway; quit", "hint"]) {
    await hunt(person, "win");
    assert.deepEqual(await streaksOf(site, person), [1, 1]);
    await person.move(await person.start("wumpus"), moves);
    assert.deepEqual(await streaksOf(site, person), [1, 0]);
  }
  site.now += 100 * DAY;
  await pruneAt(site, 90);
  await using copy = await copyOf(site);
  assert.deepEqual([await streaksOf(copy, person), await faultsOf(site)], [[1, 0], []]);
});

Deno.test("the warning says that a hint ends the streak, and declining it keeps the streak", async () => {
  await using site = await openSite();
  const person = site.person();
  await hunt(person, "win");
  const warn = async (game) =>
    wordsOf((await person.move(await person.start(game), "hint", 0, { warn: 1 })).text);
  assert.match(await warn("wumpus"), /into practice. It also ends your streak of wins/);
  assert.match(await warn("dungeon"), /into practice. Take it/);
  await hunt(person, "win");
  assert.deepEqual(await streaksOf(site, person), [2, 2]);
});

Deno.test("a hinted hunt ends only the streak that it was part of, whenever it is finished", async () => {
  await using site = await openSite();
  const person = site.person();
  await hunt(person, "win");
  const hinted = await person.start("wumpus");
  await person.move(hinted, "hint");
  for (const _ of [1, 2]) await hunt(person, "win");
  await person.move(hinted, "hint; quit");
  await person.move(await person.start("wumpus", "classic", { seed: "practice" }), "hint");
  await using copy = await copyOf(site);
  assert.deepEqual([await streaksOf(site, person), await streaksOf(copy, person)], [[2, 2], [
    2,
    2,
  ]]);
});

Deno.test("a streak that an earlier release stored across a hint stays as it is", async () => {
  await using site = await openSite();
  const person = site.person();
  await hunt(person, "win");
  const hinted = await person.start("wumpus");
  const streak = (await Array.fromAsync(site.db.kv.list({ prefix: ["streak"] })))[0];
  await person.move(hinted, "hint; quit");
  await site.db.kv.set(["run", hinted], {
    ...await site.record(hinted),
    purpose: { kind: "practice" },
  });
  await site.db.kv.set(streak.key, streak.value);
  await hunt(person, "win");
  await using copy = await copyOf(site);
  assert.deepEqual([await streaksOf(copy, person), await faultsOf(site)], [[2, 2], []]);
});

Deno.test("neither pruning an abandoned hunt nor removing a loss lengthens a streak", async () => {
  await using site = await openSite();
  const person = site.person();
  await hunt(person, "win");
  const abandoned = await person.start("wumpus");
  site.now += 100 * DAY;
  await pruneAt(site, 90);
  assert.equal(await hunt(person, "quit"), abandoned);
  await hunt(person, "win");
  await removeScore(site, abandoned);
  assert.deepEqual(await streaksOf(site, person), [1, 1]);
});

Deno.test("a streak of days is not lost while yesterday's daily can still keep it", async () => {
  for (const ending of ["yesterday's", "today's first", "neither", "never started"]) {
    await using site = await openSite({ now: Date.parse("2026-12-25T23:55Z") });
    const person = site.person();
    const daily = (mode) => person.start("dungeon", mode, { daily: 1 });
    const streak = async () => {
      const words = wordsOf((await person.get("/daily")).text);
      return Number(/streak: (\d+) day|to start a streak/.exec(words)[1] ?? 0);
    };
    await person.move(await daily("vault"), "quit");
    site.now += DAY;
    const late = ending !== "never started" && await daily("vault");
    assert.equal(await streak(), 1);
    site.now += 15 * MINUTE;
    assert.equal(await streak(), late ? 1 : 0, ending);
    if (ending === "yesterday's") {
      await person.move(late, "quit");
      assert.equal(await streak(), 2);
    } else if (ending === "today's first") {
      await person.move(await daily("daily"), "quit");
      assert.equal(await streak(), 2);
      await person.move(late, "quit");
      assert.equal(await streak(), 3);
    } else {
      site.now += HOUR;
      assert.equal(await streak(), 0);
    }
  }
});
