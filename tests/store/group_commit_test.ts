/** Writes that are sent in groups behave as if each had been sent alone. */
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { openHosted } from "../../setup/hosted.ts";
import { Database } from "../../store/kv/database.ts";
import { GroupCommit, LOCAL_LIMITS } from "../../store/kv/group_commit.ts";
import { Write } from "../../store/kv/write.ts";
import { faultyKv } from "../support/data/faulty_kv.ts";
import { serveKvConnect } from "../support/data/kv_connect.ts";
import { tempFolder } from "../support/process.ts";
import { times } from "../support/games/runs.ts";
import { openSite } from "../support/site.ts";
import { faultsOf } from "../support/data/upkeep.ts";

const KEYS = 12;

const BAD_VALUES = { oversized: { text: "x".repeat(70_000) }, unstorable: { call() {} } };

const plan = fc.record({
  keys: fc.uniqueArray(fc.nat(KEYS - 1), { minLength: 1, maxLength: 2 }),
  flaw: fc.oneof(
    { weight: 4, arbitrary: fc.constant(undefined) },
    fc.constantFrom("stale", "oversized", "unstorable"),
  ),
});

for (const isLocal of [true, false]) {
  Deno.test(`${isLocal ? "on a file" : "hosted"}, two writes to one key never both land, and a bad write never fails another`, async () => {
    await using hosted = isLocal ? undefined : serveKvConnect();
    using folder = tempFolder();
    using kv = await (isLocal
      ? Deno.openKv(`${folder.path}/db`)
      : openHosted(hosted.url, hosted.env.GLOAM_KV_TOKEN));
    const counted = faultyKv(kv);
    const db = new Database(counted.kv, { isLocal });
    let round = 0;

    await fc.assert(
      fc.asyncProperty(fc.array(plan, { minLength: 20, maxLength: 40 }), async (plans) => {
        const keyOf = (number) => ["test", round, number];
        round++;
        const flaws = plans.map(({ flaw }) =>
          flaw
        );
        const answers = await Promise.allSettled(plans.map(({ keys }, writer) => {
          const write = new Write().set(
            keyOf(`own ${writer}`),
            BAD_VALUES[flaws[writer]] ?? { writer },
          );
          const versionstamp = flaws[writer] === "stale" ? "1".repeat(20) : null;
          for (const key of keys.map(keyOf)) {
            write.check({ key, versionstamp }).set(key, { writer });
          }
          return db.commit(write.increment(keyOf("count")));
        }));

        const read = async (number) => (await db.get(keyOf(number))).value;
        const owners = await Promise.all(times(KEYS, async (key) => (await read(key))?.writer));
        for (const [writer, { status, value: landed }] of answers.entries()) {
          const owned = plans[writer].keys.map((key) => owners[key]);
          assert.equal(status === "rejected", flaws[writer] in BAD_VALUES);
          assert.equal(await read(`own ${writer}`) !== null, Boolean(landed));
          if (landed) {
            assert.ok(owned.every((owner) => owner === writer), "no other write took its keys");
          } else if (!flaws[writer]) {
            assert.ok(
              owned.some((owner) => owner !== undefined),
              "it lost only to a rival",
            );
          }
        }
        assert.equal(
          Number((await read("count"))?.value ?? 0),
          answers.filter(({ value }) => value).length,
        );
      }),
      { seed: 18, numRuns: 20 },
    );
    const isGroup = (sets) => sets.filter(([key]) => `${key}`.includes("own")).length > 1;
    assert.ok(counted.commits.filter(isGroup).length >= 10, "writes were grouped");
  });
}

Deno.test("a lone write is sent at once, and those that arrive meanwhile go as one commit", async () => {
  const sent = [];
  const send = (write) =>
    new Promise((resolve) => sent.push({ size: write.changes.length, resolve }));
  const groups = new GroupCommit(send, LOCAL_LIMITS);
  const answers = [groups.commit(new Write().set(["a"], {}))];
  assert.equal(sent.length, 1);
  answers.push(...times(30, (at) => groups.commit(new Write().set(["b", at], {}))));
  sent[0].resolve("first");
  assert.equal(await answers[0], "first");
  sent[1].resolve("second");
  assert.deepEqual([await Promise.all(answers.slice(1)), sent.map(({ size }) => size)], [
    times(30, () => "second"),
    [1, 30],
  ]);
});

Deno.test("when a group lands and yet reports a conflict, no move in it is lost or doubled", async () => {
  using kv = await Deno.openKv(":memory:");
  const faulty = faultyKv(kv);
  await using site = await openSite({ kv: faulty.kv });
  const bots = times(8, site.bot);
  const ids = await Promise.all(bots.map((bot) => bot.start("dungeon")));
  let spoilt = 0;
  faulty.nextCommit = async function spoil(commit) {
    const isGroup = faulty.commits.at(-1).filter(([[kind]]) => kind === "run").length > 1;
    faulty.nextCommit = spoil;
    // Holding a commit back lets the other moves gather behind it.
    await new Promise((resolve) => setTimeout(resolve, 20));
    const result = await commit();
    return isGroup && ++spoilt ? { ok: false } : result;
  };
  const replies = await Promise.all(bots.map((bot, at) => bot.move(ids[at], "ws", 0)));
  assert.deepEqual(
    replies.map(({ status, json }) => [status, json.turn]),
    times(8, () => [200, 2]),
  );
  assert.ok(spoilt > 0);
  assert.deepEqual(await faultsOf(site), []);
});
