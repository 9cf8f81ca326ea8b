/** Races and ranks at full size. */
import { LEADERBOARD_LIFE_MS } from "../app/ranking/leaderboard_cache.ts";
import { chanceOf } from "../engine/rng.ts";
import { faultyKv } from "../tests/support/data/faulty_kv.ts";
import { fillDailyVault } from "../tests/support/data/field.ts";
import { fullRace } from "../tests/support/full_race.ts";
import { tempFolder } from "../tests/support/process.ts";
import { times } from "../tests/support/games/runs.ts";
import { rob } from "../tests/support/scoring.ts";
import { openSite } from "../tests/support/site.ts";
import { median, race, report } from "./report.ts";

export async function racing() {
  using folder = tempFolder();
  const delays = await fullRace({ GLOAM_KV: `${folder.path}/db` }, { pauseMs: 1_000 });
  report("an end reaches a page, 200 racers on two processes: median", median(delays), "ms");
  report("the worst of all ends and pages", delays.reduce((a, b) => Math.max(a, b)), "ms", {
    atMost: 2_000,
  });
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
