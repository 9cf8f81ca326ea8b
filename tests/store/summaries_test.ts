/** A rank list's summary agrees with the list itself, whatever happens to the list and in whatever order. */
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { newId } from "../../store/ids.ts";
import { BulkWriter } from "../../store/kv/bulk_writer.ts";
import { CONFLICT, untilSettled } from "../../store/kv/conflicts.ts";
import { Database } from "../../store/kv/database.ts";
import { Write } from "../../store/kv/write.ts";
import { bestKey, replaceBest, writeBest } from "../../store/ranking/bests.ts";
import { EXACT_RANKS, readSummary } from "../../store/ranking/summaries.ts";
import { RANK } from "../../store/records/ranking.ts";
import { times } from "../support/games/runs.ts";

const LIST = [false, "table", "all"];

function bestOf(player, rankValue, at) {
  return {
    player: `${player}`,
    bot: false,
    rankValue,
    at,
    run: newId(),
    band: rankValue - rankValue % 10,
  };
}

function setBest(db, player, best) {
  return untilSettled(async () => {
    const write = new Write();
    await replaceBest(db, write, await db.get(bestKey(`${player}`, "table", "all")), best);
    return await db.commit(write) ?? CONFLICT;
  });
}

async function assertTrue(db) {
  const bests = await Array.fromAsync(db.walk({ prefix: RANK.key(...LIST) }), ({ value }) => value);
  const { top, histogram } = await readSummary(db, LIST);
  const expected = bests.map(({ rankValue, at }) => [rankValue, at]);
  assert.deepEqual(top.slice(0, EXACT_RANKS), expected.slice(0, EXACT_RANKS));
  assert.deepEqual(
    histogram,
    [...Map.groupBy(bests, ({ band }) => band)].map(([band, { length }]) => [band, length]),
  );
}

async function fill(db, players) {
  const writer = new BulkWriter(db);
  for (const player of times(players, (at) => at)) {
    const write = new Write();
    writeBest(
      write,
      bestKey(`${player}`, "table", "all"),
      bestOf(player, 50 + player % 40, player),
    );
    await writer.add(write);
  }
  await writer.flush();
}

Deno.test("a summary stays true through new bests, better ones and removals, several at once", async () => {
  const change = fc.record({
    player: fc.nat(30),
    rankValue: fc.option(fc.nat(99), { freq: 4 }),
    at: fc.nat(5),
  });
  const wave = fc.uniqueArray(change, { maxLength: 8, selector: ({ player }) => player });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(0, 20, 1_150),
      fc.array(wave, { maxLength: 8 }),
      async (players, waves) => {
        using kv = await Deno.openKv(":memory:");
        const db = new Database(kv, { isLocal: true });
        await fill(db, players);
        for (const wave of waves) {
          await Promise.all(
            wave.map(({ player, rankValue, at }) =>
              setBest(db, player, rankValue === null ? null : bestOf(player, rankValue, at))
            ),
          );
          await assertTrue(db);
        }
      },
    ),
    { seed: 7, numRuns: 25 },
  );
});

Deno.test("the first thousand stay exact when more of them leave than the summary had to spare", async () => {
  using kv = await Deno.openKv(":memory:");
  const db = new Database(kv, { isLocal: true });
  await fill(db, 1_300);
  await assertTrue(db);
  for (const player of times(1_300, (at) => at).filter((at) => at % 40 > 35)) {
    await setBest(db, player, null);
  }
  await assertTrue(db);
});
