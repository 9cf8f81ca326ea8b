/** The calls, time and memory of the operator's big commands. */
import { faultyKv } from "../tests/support/data/faulty_kv.ts";
import { copiesOfRuns } from "../tests/support/data/many_runs.ts";
import { ROOT, tempFolder } from "../tests/support/process.ts";
import { openSite } from "../tests/support/site.ts";
import { backupOf, faultsOf, restoreInto } from "../tests/support/data/upkeep.ts";
import { report } from "./report.ts";

/** The arguments with which the operator's tasks start Deno. */
const COMMAND = JSON.parse(Deno.readTextFileSync(`${ROOT}/deno.json`)).tasks.gloam.split(" ").slice(
  1,
);

/** The most memory that a running process has held, as Linux counts it. */
export function peakMegabytes(pid) {
  return Number(/VmHWM:\s+(\d+)/.exec(Deno.readTextFileSync(`/proc/${pid}/status`))[1]) / 1024;
}

/** Runs a command as a process of its own, and gives its seconds and its peak memory. */
async function measure(database, ...args) {
  const start = performance.now();
  const child = new Deno.Command(Deno.execPath(), {
    args: [...COMMAND, ...args],
    cwd: ROOT,
    env: { GLOAM_KV: database },
    stdout: "null",
    stderr: "null",
  }).spawn();
  let megabytes = 0;
  const sampler = setInterval(() => {
    try {
      megabytes = peakMegabytes(child.pid);
    } catch {
      // It has just ended.
    }
  }, 20);
  const { code } = await child.status;
  clearInterval(sampler);
  if (code !== 0) throw new Error(`${args[0]} exited with ${code}.`);
  return { seconds: (performance.now() - start) / 1000, megabytes };
}

async function reportCalls(runs) {
  using kv = await Deno.openKv(":memory:");
  using emptyKv = await Deno.openKv(":memory:");
  const [source, target] = [faultyKv(kv), faultyKv(emptyKv)];
  await using site = await openSite({ kv: source.kv });
  await using copy = await openSite({ kv: target.kv });
  await copiesOfRuns(site, runs);
  let bytes;
  for (
    const [name, counted, work] of [
      ["verify", source, () => faultsOf(site)],
      ["backup", source, async () => bytes = await backupOf(site)],
      ["restore", target, () => restoreInto(copy, bytes)],
    ]
  ) {
    counted.trips = 0;
    await work();
    report(`${name}: calls to KV for each run`, counted.trips / runs, "", { atMost: 0.5 });
  }
}

export async function upkeep() {
  await reportCalls(2_000);
  using folder = tempFolder();
  const sizes = [];
  for (const runs of [5_000, 50_000]) {
    const path = `${folder.path}/${runs}`;
    {
      using kv = await Deno.openKv(path);
      await using site = await openSite({ kv });
      await copiesOfRuns(site, runs);
    }
    const costs = {
      verify: await measure(path, "verify"),
      backup: await measure(path, "backup", `${path}.jsonl`),
      restore: await measure(`${path}.copy`, "restore", `${path}.jsonl`),
    };
    for (const [name, { seconds, megabytes }] of Object.entries(costs)) {
      report(`${name}, ${runs} runs`, seconds, "s");
      report("  its peak memory", Math.round(megabytes), "MB");
    }
    sizes.push(costs);
  }
  for (const name of Object.keys(sizes[0])) {
    const [few, many] = sizes.map((costs) => costs[name].megabytes);
    report(`${name}: memory at 50,000 / at 5,000`, many / few, "", { atMost: 1.5 });
  }
}
