/** Watchers: across two processes, and 200 at once. */
import { spawnServer, tempFolder } from "../tests/support/process.ts";
import { times } from "../tests/support/games/runs.ts";
import { openSite } from "../tests/support/site.ts";
import { eventsOf, eventually } from "../tests/support/stream.ts";
import { report } from "./report.ts";

async function acrossProcesses() {
  using folder = tempFolder();
  await using one = await spawnServer({ GLOAM_KV: `${folder.path}/db` });
  await using other = await spawnServer({ GLOAM_KV: `${folder.path}/db` });
  const bot = one.bot();
  const id = await bot.start("dungeon");
  const watcher = eventsOf(await other.fetch(`/runs/${id}/events`));
  let slowest = 0;
  for (let turn = 0; turn < 10; turn++) {
    const start = performance.now();
    await bot.move(id, "ws"[turn % 2], turn);
    await watcher.reach(turn + 1);
    slowest = Math.max(slowest, performance.now() - start);
  }
  await watcher.close();
  report("a move reaches another process's watcher, worst of 10", Math.round(slowest), "ms", {
    atMost: 2000,
  });
}

async function heapKilobytes() {
  for (const _ of [1, 2]) await new Promise((resolve) => setTimeout(resolve, 100)), gc();
  return Deno.memoryUsage().heapUsed / 1024;
}

/** Server and clients share this process, so the figures count both ends of every stream. */
async function crowds() {
  await using site = await openSite();
  const bot = site.bot();
  const id = await bot.start("dungeon");
  async function crowd() {
    const watchers = await Promise.all(
      times(200, async () => eventsOf(await fetch(`${site.listen()}/runs/${id}/events`))),
    );
    const { turn } = (await bot.move(id, "ws")).json;
    await Promise.all(watchers.map((watcher) => watcher.reach(turn)));
    const full = await heapKilobytes();
    await Promise.all(watchers.map((watcher) => watcher.close()));
    await eventually(() => site.streams.size === 0);
    return full;
  }
  for (const _ of [1, 2, 3]) await crowd();
  const before = await heapKilobytes();
  const held = await crowd() - before;
  for (let round = 1; round < 10; round++) await crowd();
  report("heap held by 200 watchers who all got the last move", Math.round(held), "KB");
  report(
    "share of that still held after each crowd leaves",
    (await heapKilobytes() - before) / 10 / held,
    "",
    { atMost: 0.05 },
  );
}

export async function watching() {
  await acrossProcesses();
  await crowds();
}
