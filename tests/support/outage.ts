/** An outage of a hosted database while clients play through a real server. */
import assert from "node:assert/strict";
import { serveKvConnect } from "./data/kv_connect.ts";
import { said } from "./operator.ts";
import { spawnServer } from "./process.ts";
import { times } from "./games/runs.ts";
import { eventsOf, eventually } from "./stream.ts";

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Each begins an outage, and gives the function that ends it. */
export const OUTAGES = {
  /** Calls are held, and all carried out at the end, long after their callers were told they failed. */
  "never answers"(hosted, tally) {
    const { promise: over, resolve } = Promise.withResolvers();
    let held = 0;
    hosted.before = (call, { signal }) => {
      if (call === "watch") return over;
      // A call can arrive before the news that the one it replaces was dropped, so it counts late.
      const timer = setTimeout(() => {
        if (signal.aborted) return;
        tally.mostInFlight = Math.max(tally.mostInFlight, ++held);
        signal.addEventListener("abort", () => held--);
      }, 500);
      over.then(() => clearTimeout(timer));
      return over;
    };
    return () => (hosted.before = undefined, resolve());
  },
  async "is stopped"(hosted) {
    await hosted.stop();
    return () => hosted.start();
  },
};

/**
 * `client` is `env` for Gloam's own client of a URL, or `attachedEnv` for Deno's. The outage lasts
 * `seconds`, and then until `refusals` requests have been refused.
 */
export async function playThroughOutage({ kind, client, seconds, players, refusals = 1 }) {
  await using hosted = serveKvConnect();
  await using server = await spawnServer(hosted[client]);
  const tally = { mostInFlight: 0, refused: 0, refusalTimes: [] };
  const runs = await Promise.all(times(players, async () => {
    const bot = server.bot();
    return { bot, id: await bot.start("dungeon"), turn: 0 };
  }));
  const watcher = eventsOf(await server.fetch(`/runs/${runs[0].id}/events`));
  let playing = true;
  const loops = runs.map(async (run) => {
    for (let last = 503; playing || last === 503;) {
      const start = performance.now();
      const { status, json } = await run.bot.move(run.id, "ws", run.turn);
      assert.ok([200, 503].includes(last = status), json.error);
      if (status === 200) assert.equal(json.turn, run.turn += 2);
      else tally.refused = tally.refusalTimes.push(performance.now() - start);
      await sleep(100);
    }
  });

  await eventually(() => runs.every(({ turn }) => turn > 2), "play to begin");
  const end = await OUTAGES[kind](hosted, tally);
  await sleep(seconds * 1000);
  await eventually(() => tally.refused >= refusals, `${refusals} refusals`);
  const [reached, endedAt] = [runs.map(({ turn }) => turn), performance.now()];
  end();
  await eventually(
    () => runs.every(({ turn }, at) => turn > reached[at]),
    "play to resume",
    60_000,
  );
  tally.resumedMs = performance.now() - endedAt;
  playing = false;
  await Promise.all(loops);

  await watcher.reach(runs[0].turn);
  await watcher.close();
  for (const { bot, id, turn } of runs) {
    await bot.move(id, "quit", turn);
    const { moves } = (await bot.get(`/api/runs/${id}/replay`)).json;
    assert.equal(moves.join(""), `${"ws".repeat(turn / 2)}quit`);
  }
  assert.match(await said(hosted.env, "verify"), /Faults: 0/);
  const lines = (await server.stop("SIGTERM")).err.split("\n").filter((line) => line !== "");
  const ours = lines.filter((line) => line.startsWith("{")).length;
  return { ...tally, ownLines: ours, denoLines: lines.length - ours };
}
