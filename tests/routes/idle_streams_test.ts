/** A stream ends once its topic has been idle, however often a host cuts it and the browser reconnects. */
import assert from "node:assert/strict";
import { DAY } from "../../engine/calendar.ts";
import { openSite } from "../support/site.ts";
import { eventsOf } from "../support/stream.ts";

/** No test waits this long, so a stream can end only by counting time from before it was opened. */
const streamTimes = { pollMs: 1e6, heartbeatMs: 1e6, idleMs: DAY };
const RECONNECTION = { headers: { "last-event-id": "0" } };

/** Each gives a stream's path and a function that changes its topic. */
const TOPICS = {
  async run(site) {
    const person = site.person();
    const id = await person.start("dungeon");
    return { path: `/runs/${id}/events?`, change: () => person.move(id, "w") };
  },
  async race(site) {
    const race = await site.person().makeRace("dungeon");
    return { path: `/races/${race}/events?`, change: () => site.person().enter(race) };
  },
  async rivals(site) {
    const racer = site.person();
    const race = await racer.makeRace("dungeon");
    await racer.enter(race);
    const change = () => site.person().enter(race, { name: "Bo" });
    return { path: `/races/${race}/events?rivals&`, change, cookie: racer.cookie };
  },
};

async function connect(site, path, init) {
  const events = eventsOf(await site.fetch(path, init));
  assert.match((await events.next()).data, /^</);
  return events;
}

async function assertStaysOpen(events, change) {
  // A stream that was due to end has ended by the time that a later timer fires.
  await new Promise((resolve) => setTimeout(resolve, 5));
  await change();
  assert.equal((await events.next()).event, "");
  await events.close();
}

for (const [name, setUp] of Object.entries(TOPICS)) {
  Deno.test(`${name}: a reconnection does not restart the wait`, async () => {
    await using site = await openSite({ streamTimes });
    const { path } = await setUp(site);
    await (await connect(site, `${path}wake`)).close();
    site.now += DAY - 20;
    for (const [url, init] of [[`${path}wake`, RECONNECTION], [path]]) {
      const events = await connect(site, url, init);
      const { event, data } = await events.next();
      assert.deepEqual([event, /paused/.test(data), await events.next()], ["end", true, undefined]);
    }
    assert.equal(site.streams.size, 0);
  });

  Deno.test(`${name}: a person who opens the page later can follow it`, async () => {
    await using site = await openSite({ streamTimes });
    const { path, change, cookie = "" } = await setUp(site);
    site.now += 2 * DAY;
    const events = await connect(site, `${path}wake`, { headers: { cookie } });
    await (await connect(site, path, RECONNECTION)).close();
    await assertStaysOpen(events, change);
  });
}

Deno.test("a recent move keeps a reconnection open, in a run and in its race", async () => {
  await using site = await openSite({ streamTimes });
  const racer = site.person();
  const race = await racer.makeRace("dungeon");
  const id = await racer.enter(race);
  site.now += 2 * DAY;
  await racer.move(id, "w");
  const own = { headers: { ...RECONNECTION.headers, cookie: racer.cookie } };
  await assertStaysOpen(await connect(site, `/runs/${id}/events`, own), () => racer.move(id, "s"));
  await assertStaysOpen(
    await connect(site, `/races/${race}/events`, RECONNECTION),
    () => site.person().enter(race),
  );
});
