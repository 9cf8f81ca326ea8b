/** Printing figures beside their targets, and timing. */
import process from "node:process";
import { percentile } from "../tests/support/traffic.ts";

export { percentile };
export const median = (values) => percentile(values, 0.5);

/** Prints a figure. With a target that it misses, the benchmark exits with 1. */
export function report(label, value, unit = "", { atMost, atLeast } = {}) {
  const shown = Number.isInteger(value) ? `${value}` : value.toPrecision(value > 99 ? 6 : 3);
  const met = !(value > atMost || value < atLeast || Number.isNaN(value));
  const target = atMost !== undefined
    ? `at most ${atMost}`
    : atLeast !== undefined
    ? `at least ${atLeast}`
    : "";
  console.log(
    `  ${label.padEnd(58)} ${`${shown} ${unit}`.padEnd(14)} ${
      target && `${target}: ${met ? "met" : "MISSED"}`
    }`.trimEnd(),
  );
  if (!met) Deno.exitCode = 1;
}

export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The milliseconds of processor time that some work takes, which other processes do not add to. */
export function cpuTime(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The median milliseconds of each task. They take turns, so that a noisy moment hits them all. */
export async function race(rounds, tasks) {
  const samples = tasks.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const start = performance.now();
      await task(round);
      samples[index].push(performance.now() - start);
    }
  }
  return samples.map(median);
}
