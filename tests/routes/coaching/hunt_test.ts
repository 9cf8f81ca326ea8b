/** The hunt's coach, through the site. */
import assert from "node:assert/strict";
import { chanceOf } from "../../../engine/rng.ts";
import { verify } from "../../../ops/verify.ts";
import { encodeRecord } from "../../../store/records/mod.ts";
import { asFirstRelease, charmedHunt } from "../../support/games/hunts.ts";
import { deal, times } from "../../support/games/runs.ts";
import { openSite, wordsOf } from "../../support/site.ts";
import { bytesOf } from "../../support/traffic.ts";

const setup = "hunter 1 / wumpus 20 / pits 12 16 / bats 14 19";

Deno.test("an analysis has the board and a way to try again at each mistake, and the API its figures", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("wumpus", "fair", { setup });
  await person.move(id, "2; 3; 4; 3; 12");
  const { text } = await person.get(`/runs/${id}/analysis`);
  assert.match(
    wordsOf(text),
    /Avoidable: you stepped into 12 .* Better: .* Earlier needless risks/,
  );
  assert.deepEqual([...text.matchAll(/The map at turn (\d+)/g)].map(([, turn]) => turn), [
    "4",
    "2",
  ]);
  assert.deepEqual([...text.matchAll(/name="turn" value="(\d+)"/g)].map(([, turn]) => turn), [
    "4",
    "2",
  ]);

  const { moves, ending } = (await person.get(`/api/runs/${id}/analysis`)).json;
  assert.deepEqual(moves.map(({ turn, verdict }) => `${turn} ${verdict}`), [
    "0 certain",
    "1 certain",
    "2 needless",
    "4 needless",
  ]);
  assert.deepEqual([ending.turn, ending.avoidable, moves[3].chances.pit[11]], [4, true, 1]);
});

Deno.test("a sealed analysis names no better move, and is the same whatever was not seen", async () => {
  await using site = await openSite();
  const person = site.person();
  const pages = [];
  for (const far of ["wumpus 20 / bats 14 19", "wumpus 17 / bats 15 18"]) {
    const key = ["contest", await person.makeRace("wumpus", "fair")];
    const { value: race } = await site.db.kv.get(key);
    const dealt = { ...race.deal, setup: `hunter 1 / pits 3 16 / ${far}` };
    await site.db.kv.set(key, { ...race, deal: dealt });
    const id = await person.enter(race.id);
    await person.move(id, "2; 3");
    pages.push((await person.get(`/runs/${id}/analysis`)).text.replaceAll(id, "RUN"));
  }
  assert.equal(pages[0], pages[1]);
  assert.match(pages[0], /Avoidable.*The map at turn 1/s);
  assert.doesNotMatch(pages[0], /Better:|picked|name="from"|<em>|Bats<\/th>/);
});

Deno.test("a hunt stored by the first release plays on, verifies, and is reviewed exactly", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("wumpus", "classic");
  const first = (await site.record(id)).run;
  const key = ["past", id, "turn", 0];
  await site.db.kv.set(key, { format: 1, run: asFirstRelease(first) });
  const steps = [...charmedHunt(first, chanceOf("old")("moves"), 60)];
  for (const [move] of steps.slice(0, -1)) await person.move(id, move);
  await site.rig(id, asFirstRelease);
  assert.deepEqual((await verify(site.db, site.catalog, () => {})).faults, []);

  await using restarted = await openSite({ kv: site.db.kv });
  const player = Object.assign(restarted.person(), { cookie: person.cookie });
  for (const move of [steps.at(-1)[0], "quit"]) await player.move(id, move);
  assert.deepEqual((await verify(site.db, site.catalog, () => {})).faults, []);
  const { moves } = (await player.get(`/api/runs/${id}/analysis`)).json;
  assert.ok(moves.length > 0 && moves.every(({ chances }) => chances.exact));
});

Deno.test("a long hunt in a race, through bumps, bats and misses, keeps its record within 1 KiB", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.enter(await person.makeRace("wumpus", "classic"));
  await person.move(id, times(4, () => "mark 1 pit").join(";"));
  const record = await site.record(id);
  for (let seed = 0; seed < 10; seed++) {
    const first = deal("wumpus", "classic", `${seed}`.padStart(32, "0"));
    for (const [, run] of charmedHunt(first, chanceOf("long")(`${seed}`), 300)) {
      const bytes = bytesOf([["run", id], encodeRecord(["run", id], { ...record, run })]);
      assert.ok(bytes <= 1024, `${bytes} bytes`);
    }
  }
});
