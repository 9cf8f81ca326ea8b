import assert from "node:assert/strict";
import { MINUTE } from "../../engine/calendar.ts";
import { faultyKv } from "../support/data/faulty_kv.ts";
import { times } from "../support/games/runs.ts";
import { openSite } from "../support/site.ts";
import { openTestKv } from "../support/data/test_kv.ts";
import { eventsOf, eventually } from "../support/stream.ts";

/** With no polling, only `kv.watch` can deliver a move. */
const WATCH_ONLY = { pollMs: 1e6, heartbeatMs: 1e6, idleMs: 1e6 };

Deno.test("the watch list shows runs in play, unless they are idle, over or kept off it", async () => {
  await using site = await openSite();
  const [ada, shy] = [site.person(), site.person()];
  const bo = site.person();
  const [idle, active, ended] = [
    await bo.start("dungeon"),
    await ada.start("dungeon"),
    await ada.start("dungeon", "doom"),
  ];
  const hidden = await shy.start("dungeon");
  for (const [person, id] of [[bo, idle], [ada, active], [ada, ended], [shy, hidden]]) {
    await person.move(id, "w");
  }
  const listed = async () =>
    [...(await site.person().get("/watch")).text.matchAll(/href="\/runs\/(\w+)"/g)].map(([, id]) =>
      id
    ).sort();
  await ada.move(ended, "quit");
  assert.deepEqual(await listed(), [idle, active, hidden].sort());
  await shy.post("/me", { unlisted: 1 });
  assert.deepEqual(await listed(), [idle, active].sort());
  site.now += 12 * MINUTE;
  await ada.move(active, "s");
  assert.deepEqual(await listed(), [active]);
});

Deno.test("a watcher gets the whole frame on every connect, each move as it lands, and the end", async () => {
  await using site = await openSite({ streamTimes: WATCH_ONLY });
  const person = site.person();
  const id = await person.start("dungeon");
  const connect = async () => eventsOf(await fetch(`${site.listen()}/runs/${id}/events`));
  const first = await connect();
  assert.equal((await first.next()).turn, 0);
  const own = await person.move(id, "w");
  const boardOf = (html) => /<pre.*<\/pre>/s.exec(html)[0];
  assert.equal(boardOf((await first.next()).data), boardOf(own.text));
  await first.close();

  await person.move(id, "s");
  const second = await connect();
  assert.equal((await second.next()).turn, 2);
  await person.move(id, "quit");
  assert.match((await second.next()).data, /Gave up/);
  assert.deepEqual([(await second.next()).event, await second.next()], ["end", undefined]);
});

Deno.test("200 watchers share one KV watch, all get the last move, and leaving frees the run", async () => {
  await using kv = await openTestKv();
  const counted = faultyKv(kv);
  await using site = await openSite({ kv: counted.kv, streamTimes: WATCH_ONLY });
  const person = site.person();
  const id = await person.start("dungeon");
  const watchers = await Promise.all(
    times(200, async () => eventsOf(await fetch(`${site.listen()}/runs/${id}/events`))),
  );
  await Promise.all(watchers.map((watcher) => watcher.reach(0)));
  for (let turn = 0; turn < 20; turn++) await person.move(id, turn % 2 ? "s" : "w", turn);
  const frames = await Promise.all(watchers.map((watcher) => watcher.reach(20)));
  assert.deepEqual([
    new Set(frames.map(({ data }) => data)).size,
    counted.watches,
    site.streams.size,
  ], [1, 1, 1]);
  await Promise.all(watchers.map((watcher) => watcher.close()));
  await eventually(() => site.streams.size === 0, "the room to close");
});

Deno.test("an idle stream, or one whose run is deleted, is told so and closed", async () => {
  for (const [idleMs, words] of [[30, /paused/], [1e6, /deleted/]]) {
    await using site = await openSite({ streamTimes: { ...WATCH_ONLY, heartbeatMs: 5, idleMs } });
    const person = site.person();
    const watcher = eventsOf(await site.fetch(`/runs/${await person.start("amulet")}/events`));
    await watcher.next();
    if (idleMs > 30) await person.post("/me/delete", { confirm: "delete" });
    assert.match((await watcher.next()).data, words);
    assert.deepEqual([await watcher.next(), site.streams.size], [undefined, 0]);
  }
});

Deno.test("a HEAD request for a stream holds nothing", async () => {
  await using site = await openSite();
  const { status } = await site.fetch(`/runs/${await site.person().start("amulet")}/events`, {
    method: "HEAD",
  });
  assert.deepEqual([status, site.streams.size], [200, 0]);
});
