/** Races and ranks at full size. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { LEADERBOARD_LIFE_MS } from "../app/ranking/leaderboard_cache.ts";
import { MAX_RACERS } from "../engine/contest.ts";
import { chanceOf } from "../engine/rng.ts";
import { faultyKv } from "../tests/support/data/faulty_kv.ts";
import { fillDailyVault } from "../tests/support/data/field.ts";
import { fullRace } from "../tests/support/full_race.ts";
import { hostRace, newProgram, newPupil } from "../tests/support/live_racers.ts";
import { tempFolder } from "../tests/support/process.ts";
import { times } from "../tests/support/games/runs.ts";
import { rob } from "../tests/support/scoring.ts";
import { openSite } from "../tests/support/site.ts";
import { spawnTwoServers } from "../tests/support/two_servers.ts";
import { median, race, report } from "./report.ts";

/** The milliseconds of processor time that these processes have used, on Linux. */
function cpuOf(servers) {
  const ticks = servers.flatMap(({ pid }) =>
    Deno.readTextFileSync(`/proc/${pid}/stat`).split(") ")[1].split(" ").slice(11, 13)
  );
  return 10 * ticks.reduce((sum, text) => sum + Number(text), 0);
}

/**
 * Times the start of a live race on two new servers. A page follows the lobby until its run's page
 * has come, and then follows its rivals.
 */
export async function liveStart(who, newRacer) {
  using folder = tempFolder();
  await using pair = await spawnTwoServers({ GLOAM_KV: `${folder.path}/db` });
  const { servers } = pair;
  const { race, press } = await hostRace(servers[0]);
  async function follow({ cookie }, side, query = "") {
    const stream = await pair.openStream(side, `/races/${race}/events${query}`, { cookie });
    (async () => {
      while (await stream.next());
    })().catch(() => {});
    return stream;
  }
  const [racers, lobbies] = [[], []];
  for (let at = 0; at < MAX_RACERS; at++) {
    const racer = racers[at] = await newRacer(servers[at % 2], `Pupil ${at}`);
    await racer.join(servers[at % 2], race);
  }
  for (const [at, racer] of racers.entries()) {
    if (racer.openRun) lobbies[at] = await follow(racer, at % 2);
  }

  const { startsAt } = (await press(servers[0], race, "start")).json;
  while (Date.now() < startsAt) await sleep(startsAt - Date.now());
  const cpuBefore = cpuOf(servers);
  const following = [];
  await Promise.all(racers.map(async (racer, at) => {
    const { run, text } = await racer.askForBoard(servers[at % 2], race);
    assert.ok(run, text);
    if (!racer.openRun) return;
    assert.equal((await racer.openRun(servers[at % 2], run)).status, 200);
    following.push(lobbies[at].close().then(() => follow(racer, at % 2, "?rivals")));
  }));
  const [ms, cpuMs] = [Date.now() - startsAt, cpuOf(servers) - cpuBefore];
  await Promise.all(following);
  report(`from a live start to the last board of 200 ${who}`, ms, "ms", { atMost: 1_000 });
  report("the two servers' processor time meanwhile", cpuMs, "ms");
}

export async function racing() {
  using folder = tempFolder();
  const delays = await fullRace({ GLOAM_KV: `${folder.path}/db` }, { pauseMs: 1_000 });
  report("an end reaches a page, 200 racers on two processes: median", median(delays), "ms");
  report("the worst of all ends and pages", delays.reduce((a, b) => Math.max(a, b)), "ms", {
    atMost: 2_000,
  });
  await liveStart("pages", newPupil);
  await liveStart("programs", newProgram);
}

export async function ranks() {
  using folder = tempFolder();
  await using stack = new AsyncDisposableStack();
  const rng = chanceOf("ranks")("times");
  const results = [];
  for (const players of [2_000, 100_000]) {
    const counted = faultyKv(stack.use(await Deno.openKv(`${folder.path}/${players}`)));
    const site = stack.use(await openSite({ kv: counted.kv }));
    await fillDailyVault(
      site,
      times(players, () => 60_000 + rng.int(0, 200_000) + rng.int(0, 200_000)),
    );
    const person = site.person();
    const id = await rob(person, await person.start("dungeon", "vault", { daily: 1 }), 400_000);
    const load = async () => {
      site.now += LEADERBOARD_LIFE_MS;
      counted.entriesRead = 0;
      await person.get(`/runs/${id}/afterword`);
    };
    results.push({ counted, load });
  }
  const ms = await race(200, results.map(({ load }) => load));
  const reads = results.map(({ counted }) => counted.entriesRead);
  report("a rank and a histogram among 2,000, with nothing kept", ms[0], "ms");
  report("its KV reads", reads[0]);
  report("time among 100,000, as a ratio", ms[1] / ms[0], "", { atMost: 1.25 });
  report("reads among 100,000, as a ratio", reads[1] / reads[0], "", { atMost: 1.05 });
}
