/** What the slowest requests of one visitor cost another player, and what an outage costs everyone. */
import assert from "node:assert/strict";
import { positionOf } from "../engine/dungeon/solver/position.ts";
import { solve } from "../engine/dungeon/solver/solve.ts";
import { MAX_IN_FLIGHT, MAX_PROBES } from "../store/kv/circuit_breaker.ts";
import { deepRun } from "../tests/support/games/deep_run.ts";
import { pace } from "../tests/support/games/long_run.ts";
import { OUTAGES, playThroughOutage } from "../tests/support/outage.ts";
import { spawnServer, tempFolder } from "../tests/support/process.ts";
import { deal, play, see, times } from "../tests/support/games/runs.ts";
import { chanceOf } from "../engine/rng.ts";
import { finish } from "../engine/steps.ts";
import { CATALOG } from "../tests/support/games/editions.ts";
import { paintPoster } from "../views/previews/paint.ts";
import { resultPoster } from "../views/previews/posters.ts";
import { slowestDeal, slowestHint } from "./games/delve.ts";
import { peakMegabytes } from "./upkeep.ts";
import { cpuTime, median, percentile, report, time } from "./report.ts";

const SECONDS = 5;
/** As many as a browser opens to one site. */
const CONNECTIONS = 6;

const solveTime = (run) => median(times(3, () => time(() => solve(positionOf(see(run))))));

/**
 * Reveals every second tile of every second row of a doom floor, which leaves the solver the widest
 * frontier, and then takes steps from there.
 */
function tangle(seed) {
  const columns = times(10, (at) => `@x ${2 * at + 1}`);
  const moves = ["@hp 1000000", ...times(5, (at) => [`@y ${2 * at + 1}`, ...columns]).flat()];
  let run = play(deal("dungeon", "doom", seed), ...moves);
  const rng = chanceOf("tangle")(`${seed}`);
  const steps = times(12, () => rng.pick([..."wasd"]));
  const costs = [solveTime(run), ...steps.map((step) => solveTime(run = play(run, step)))];
  return { seed, moves, steps, slowest: Math.max(...costs) };
}

/** Each makes what it needs, and gives the request or requests to repeat. */
const NUISANCES = {
  "batches of 64 hints": async (bot, tangled) => {
    const id = await entangle(bot, tangled);
    return () => bot.move(id, times(64, () => "hint"));
  },
  "new runs full of hints, replayed and analysed": (bot, tangled) => async () => {
    const id = await entangle(bot, tangled);
    for (const step of tangled.steps) await bot.move(id, [step, "hint"]);
    const { turn } = (await bot.move(id, "quit")).json;
    for (const path of [`replay?turn=${turn - 1}`, "analysis"]) {
      await bot.get(`/runs/${id}/${path}`);
    }
  },
  "analyses of new tangled runs": (bot, tangled) => async () => {
    const id = await entangle(bot, tangled);
    for (const step of tangled.steps) await bot.move(id, step);
    await bot.move(id, "quit");
    await bot.get(`/runs/${id}/analysis`);
  },
  "the log and seeks of 99,000 turns": (bot, _tangled, long) => {
    let seeks = 0;
    return async () => {
      await (await bot.site.fetch(`/api/runs/${long}/replay`)).body.pipeTo(new WritableStream());
      await bot.get(`/runs/${long}/replay?turn=${199 + seeks++ % 490 * 200}`);
    };
  },
  "link previews, each different": (bot) => async () => {
    const id = await bot.start("dungeon", "doom");
    await bot.move(id, "quit", 0);
    assert.equal((await bot.get(`/runs/${id}/preview.png`)).status, 200);
  },
  "8 KiB names and seeds": (bot) => async () => {
    await bot.request("/api/runs", { game: "amulet", name: `a${"\u0315\u0300".repeat(1900)}` });
    await bot.request("/api/runs", { game: "amulet", seed: `a${"\u0315\u0300".repeat(1900)}` });
    await bot.request("/api/runs", { game: "amulet", seed: "\uFDFA".repeat(2600) });
  },
};

/** The same for the delve. It first looks for the slowest deal and the slowest hint. */
function delveNuisances() {
  const [{ seed, depth, ms: dealMs }, { setup, ms: hintMs }] = [slowestDeal(), slowestHint()];
  report("the slowest deal of a delve level found", dealMs, "ms");
  report("the slowest delve hint found", hintMs, "ms");
  return {
    "the slowest delve deal": async (bot) => {
      const from = await bot.start("amulet", "delve", { seed });
      await bot.playOut(from, ({ view }) => view.level === depth);
      await bot.move(from, "quit");
      const { moves } = (await bot.get(`/api/runs/${from}/replay`)).json;
      // Each try starts one move from the stairs that lead to that level.
      const turn = moves.length - 2;
      return async () => {
        const id = await bot.start("", "", { from, turn });
        assert.equal((await bot.move(id, moves[turn], turn)).json.view.level, depth);
      };
    },
    // A new run each time, since a run keeps a hinted route and does not search for it again.
    "the slowest delve hint": (bot) => async () => {
      await bot.move(await bot.start("amulet", "delve", { setup }), "hint", 0);
    },
  };
}

async function entangle(bot, { seed, moves }) {
  const id = await bot.start("dungeon", "doom", { seed: `${seed}` });
  await bot.move(id, moves, 0);
  return id;
}

/** The time of each move of another player, for a while. */
async function waitsOf(server) {
  const person = server.person();
  const id = await person.start("dungeon", "classic", { seed: "bystander" });
  const worker = new Worker(import.meta.resolve("./bystander.ts"), { type: "module" });
  worker.postMessage({ url: server.url, id, cookie: person.cookie, seconds: SECONDS });
  const { data } = await new Promise((resolve) => worker.onmessage = resolve);
  worker.terminate();
  return data;
}

function findWorstTangle() {
  const [tangled] = times(20, tangle).sort((a, b) => b.slowest - a.slowest);
  report("the slowest single solve found", tangled.slowest, "ms");
  return tangled;
}

/** Sixty of the largest retries at once, with no limit on storage to turn any away. */
export async function retries() {
  const { slowest } = findWorstTangle();
  using folder = tempFolder();
  const env = { GLOAM_KV: `${folder.path}/db` };
  await using maker = await spawnServer(env);
  const from = await deepRun(maker.bot(), 299, 10_050, { seed: "long" });

  // A new process, so that its peak memory owes nothing to the making of that run.
  await using server = await spawnServer(env);
  await waitsOf(server);
  const before = peakMegabytes(server.pid);
  const waiting = waitsOf(server);
  await new Promise((resolve) => setTimeout(resolve, 500));
  const start = performance.now();
  await Promise.all(times(60, () => server.bot().start("", "", { from, turn: 10_000 })));
  report("60 retries at once from turn 10,000", performance.now() - start, "ms");
  const worst = Math.max(...await waiting);
  report("the server's memory before", Math.round(before), "MB");
  report("its rise", peakMegabytes(server.pid) - before, "MB", { atMost: 50 });
  report("another player's worst move, in solves", worst / slowest, "", { atMost: 3 });

  // These share no reading, and their garbage grows V8's young generation to its full size.
  await Promise.all(times(60, (at) => server.bot().start("", "", { from, turn: 9_999 - at })));
  report(
    "its rise after 60 more, each from another turn",
    peakMegabytes(server.pid) - before,
    "MB",
  );
}

/** The processor time to make the picture of a result, in the mode where that takes longest. */
export function previews() {
  const medians = CATALOG.current.map(({ rules: { game, mode }, screen }) => {
    const view = see(deal(game, mode, "preview"), true);
    const paint = () => finish(paintPoster(resultPoster({ screen, view, outcome: null })));
    return median(times(9, () => cpuTime(paint)));
  });
  report("making a link preview, in the slowest mode", Math.max(...medians), "ms", { atMost: 20 });
}

export async function strangers() {
  const tangled = findWorstTangle();
  const nuisances = { ...NUISANCES, ...delveNuisances() };

  using folder = tempFolder();
  await using server = await spawnServer({ GLOAM_KV: `${folder.path}/db` });
  const bot = server.bot();
  const long = await bot.start("dungeon");
  await pace(bot, long, 99_000);
  await bot.move(long, "quit");
  report("another player's worst move, left alone", Math.max(...await waitsOf(server)), "ms");

  for (const [name, prepare] of Object.entries(nuisances)) {
    const requests = await Promise.all(times(CONNECTIONS, () => prepare(bot, tangled, long)));
    let pestering = true;
    const loops = requests.map(async (request) => {
      while (pestering) await request();
    });
    const waits = await waitsOf(server);
    pestering = false;
    await Promise.all(loops);
    report(`beside ${name}: p99`, percentile(waits, 0.99), "ms");
    report("  the worst, in solves", Math.max(...waits) / tangled.slowest, "", { atMost: 3 });
  }
}

export async function outage() {
  for (const kind of Object.keys(OUTAGES)) {
    for (const [client, name] of [["env", "by URL"], ["attachedEnv", "attached"]]) {
      const tally = await playThroughOutage({ kind, client, seconds: 30, players: 100 });
      console.log(`  a database, ${name}, that ${kind} for 30 s: nothing lost or doubled`);
      report("  requests refused", tally.refused);
      report("  their median time", median(tally.refusalTimes), "ms");
      if (tally.mostInFlight > 0) {
        report("  calls in flight", tally.mostInFlight, "", { atMost: MAX_IN_FLIGHT + MAX_PROBES });
      }
      report("  lines that Gloam logged", tally.ownLines, "", { atMost: 15 });
      report("  lines that Deno's client logged, a second", tally.denoLines / 30);
      report("  every player has moved again after", Math.round(tally.resumedMs), "ms");
    }
  }
}
