/**
 * A full vault race on two servers. Every request goes to both, and one server is killed half way.
 * Each racer follows the race as their page would. Gives how long changes took to reach the pages.
 */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_RACERS } from "../../engine/contest.ts";
import { robMoves } from "./games/robber.ts";
import { times } from "./games/runs.ts";
import { eventually } from "./stream.ts";
import { spawnTwoServers } from "./two_servers.ts";

export async function fullRace(env, { pauseMs = 0 } = {}) {
  await using pair = await spawnTwoServers(env);
  const { servers } = pair;
  const race = await servers[0].bot().makeRace("dungeon", "vault");
  const tokens = [];
  for (const _ of times(MAX_RACERS + 5, String)) {
    const bot = servers[0].bot();
    await bot.start("amulet");
    tokens.push(bot.token);
  }

  /** Sends a request to both servers until one answers. Their answers must agree. */
  async function post(path, body, token) {
    const replies = await pair.askBoth((server) =>
      Object.assign(server.bot(), { token }).request(path, body)
    );
    const answered = replies.map(({ json }) => json);
    assert.equal(
      new Set(answered.map(({ id, turn }) => `${id} ${turn}`)).size,
      1,
      JSON.stringify(answered),
    );
    return answered[0];
  }

  const entered = await Promise.all(tokens.map((token) => post("/api/runs", { race }, token)));
  const racers = entered.filter(({ id }) => id);
  assert.equal(racers.length, MAX_RACERS);
  assert.ok(entered.every(({ id, error }) => id || /is full/.test(error)));

  // A page knows when it first showed each run as ended, by that run's row having a place.
  const pages = times(MAX_RACERS, () => new Map());
  async function follow(page, side) {
    while (page.size < MAX_RACERS) {
      try {
        const stream = await pair.openStream(side, `/races/${race}/events`);
        for (let event; page.size < MAX_RACERS && (event = await stream.next());) {
          for (const [, run] of event.data.matchAll(/id="racer-(\w+)" *><td>\d/g)) {
            if (!page.has(run)) page.set(run, performance.now());
          }
        }
      } catch {
        await sleep(100);
      }
    }
  }
  pages.forEach((page, at) => follow(page, at % 2));

  let batches = 0;
  let restartedAt = Infinity;
  const killing = eventually(() => batches > 2 * MAX_RACERS, "moves", 120_000).then(async () => {
    await pair.killAndRestartOne();
    restartedAt = performance.now();
  });
  const ends = await Promise.all(racers.map(async ({ id, token, ...run }, at) => {
    await sleep(pauseMs * at / MAX_RACERS);
    while (!run.outcome) {
      // One in ten gives up on the way.
      const moves = at % 10 === 0 && run.view.chests > 0 ? ["quit"] : robMoves(run.view);
      const next = await post(`/api/runs/${id}/moves`, { turn: run.turn, moves }, token);
      assert.ok(next.turn > run.turn && next.error === undefined, JSON.stringify(next));
      [run, batches] = [next, batches + 1];
      if (!run.outcome) await sleep(pauseMs);
    }
    return { id, ...run.outcome, ms: run.ms, at: performance.now() };
  }));
  await killing;
  await eventually(() => pages.every(({ size }) => size === MAX_RACERS), "every page", 60_000);

  for (const server of servers) {
    const { entries } = (await server.bot().get(`/api/races/${race}`)).json;
    const told = (results) => results.map(({ won, score, ms }) => [won, score, won && ms]);
    const expected = ends.toSorted((a, b) => b.won - a.won || b.score - a.score || a.ms - b.ms);
    assert.deepEqual(told(entries), told(expected));
    assert.deepEqual(told(ends.map(({ id }) => entries.find(({ run }) => run === id))), told(ends));
  }
  assert.match((await post("/api/runs", { race }, racers[0].token)).error, /has ended/);
  return ends.filter(({ at }) => at > restartedAt)
    .flatMap(({ id, at }) => pages.map((page) => page.get(id) - at));
}
