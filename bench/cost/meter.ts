/** Counts what a hosted plan bills for, and prints it beside a month's free allowance. */
import { faultyKv } from "../../tests/support/data/faulty_kv.ts";
import { openSite } from "../../tests/support/site.ts";
import { bytesOf } from "../../tests/support/traffic.ts";
import { report } from "../report.ts";

const FREE_A_MONTH = { requests: 1_000_000, reads: 1_000_000, writes: 500_000 };
const DOLLARS_A_MILLION = { requests: 2, reads: 1, writes: 2.5 };

const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const unitsOf = (bytes, unit) => Math.max(1, Math.ceil(bytes / unit));

/** Each key that is read or reported by a watch costs at least one unit, and so does an empty list. */
function meterReads(kv, used) {
  function count(entries) {
    const units = entries.map(({ key, value }) => unitsOf(bytesOf([key, value]), 4096));
    used.reads += Math.max(1, sumOf(units));
    return entries;
  }
  return {
    ...kv,
    get: async (key) => count([await kv.get(key)])[0],
    getMany: async (keys) => count(await kv.getMany(keys)),
    async *list(...args) {
      yield* count(await Array.fromAsync(kv.list(...args)));
    },
    watch: (...args) =>
      kv.watch(...args).pipeThrough(
        new TransformStream({ transform: (entries, out) => out.enqueue(count(entries)) }),
      ),
  };
}

/**
 * Plays `scenario` on one server, and returns its requests, its reads in units of 4 KiB, and its
 * writes in units of 1 KiB. What `prepare` does first is not counted.
 */
export async function meter(scenario, prepare = () => {}) {
  using kv = await Deno.openKv(":memory:");
  const [counted, used] = [faultyKv(kv), { requests: 0, reads: 0 }];
  await using unmetered = await openSite({ kv });
  await using site = await openSite({ kv: meterReads(counted.kv, used) });
  await prepare(unmetered);
  const { fetch } = site;
  site.fetch = (...args) => (used.requests++, fetch(...args));
  // Choosing a move needs the run's view, which a real player has on their screen.
  site.scene = (id) => (unmetered.now = site.now, unmetered.scene(id));
  /** Waits until the server has stopped calling KV. */
  site.settle = async () => {
    let trips;
    while (trips !== counted.trips) {
      trips = counted.trips;
      await kv.get(["nothing"]);
    }
  };
  await scenario(site);
  if (site.logs.length > 0) throw new Error(site.logs[0]);
  const writes = sumOf(counted.commits.map((sets) => unitsOf(sumOf(sets.map(bytesOf)), 1024)));
  const sets = counted.commits.flat();
  // Each change to a race also adds to a counter.
  const counts = sets.filter(([[kind]]) => kind === "race change").length;
  const apart = sumOf(sets.map((set) => unitsOf(bytesOf(set), 1024))) + counted.deletes + counts;
  return { ...used, writes, writesApart: apart };
}

/** `share` is a target for the percentage of each allowance. */
export function reportCost(label, used, { scale = 1, share } = {}) {
  let dollars = 0;
  for (const [what, free] of Object.entries(FREE_A_MONTH)) {
    const count = used[what] * scale;
    report(`${label}: ${what}`, count);
    report("  of a month's free allowance", 100 * count / free, "%", share);
    dollars += count * DOLLARS_A_MILLION[what] / 1e6;
  }
  report(`${label}: writes if every key is billed apart`, used.writesApart * scale);
  report(`${label}: at paid prices`, dollars, "dollars");
}
