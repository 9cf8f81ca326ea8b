/**
 * Runs test files, several at once and each in a Deno process of its own.
 *
 *     deno run -A tests/run.ts [--skip=TEXT,...] [--and-hosted] [--limit=SECONDS] FILE_OR_FOLDER...
 *
 * With `--and-hosted`, the tests of the routes and the commands also run on a hosted database.
 * A file that is still running after `--limit` seconds is killed, and fails.
 *
 * `deno test` runs its files in one process, with or without `--parallel`. The native module behind
 * `support/data/kv_connect.ts` then outlives the file that first loaded it, and can abort that process.
 */
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

/** Several for each core, since browser and process tests spend much of their time waiting. */
const JOBS = 3 * availableParallelism();

/** About three times what the slowest file takes on two busy cores. It only ends a hang. */
const DEFAULT_LIMIT_SECONDS = 900;

/** Every core is busy, so collecting garbage on other threads only adds work. A larger nursery collects less often. */
const V8_FLAGS =
  "--v8-flags=--single-threaded-gc,--min-semi-space-size=32,--max-semi-space-size=64";

/** These files take longest. They start first, so that the run does not end with one of them alone. */
const SLOW =
  /(access|random|play|layout|engines|budgets|cave|contract|hosted|coach|cli|fuzz)_test|install|process/;

/** Fuzzing and byte budgets do not depend on the kind of database. */
const ALSO_HOSTED = /^tests\/(routes|ops)\/(?!fuzz_|budgets_)/;

function testFilesIn(path) {
  if (Deno.statSync(path).isFile) return [path];
  const names = readdirSync(path, { recursive: true }).filter((name) => name.endsWith("_test.ts"));
  return names.sort().map((name) => join(path, name));
}

/**
 * Gives what the file printed. If it was killed, the last test named there is the one that hung.
 * This uses `execFile` because `Deno.Command` goes on waiting after a kill, for as long as any
 * process that the test started holds its output open.
 */
function spawnTest(path, env, limitSeconds) {
  const args = ["test", "-A", "--no-check", V8_FLAGS, path];
  const options = { env, timeout: limitSeconds * 1000, killSignal: "SIGKILL", maxBuffer: Infinity };
  return new Promise((resolve) => {
    execFile(Deno.execPath(), args, options, (error, stdout, stderr) => {
      const hang = error?.killed ? `\nKilled, since it had not ended after ${limitSeconds} s.` : "";
      resolve({ success: !error, report: stdout + stderr + hang });
    }).stdin.end();
  });
}

/** Prints a file's report whole, so that the reports of files do not mix. */
async function runFile({ path, hosted }, limitSeconds) {
  const file = hosted ? `${path} (hosted)` : path;
  const env = { ...Deno.env.toObject(), ...hosted && { TEST_KV: "hosted" } };
  const start = performance.now();
  const { success, report } = await spawnTest(path, env, limitSeconds);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`${report.trim()}\n${file} took ${seconds} s\n`);
  const [, passed = 0] = /\| (\d+) passed/.exec(report) ?? [];
  return { file, success, report, passed: Number(passed) };
}

const { values, positionals } = parseArgs({
  args: Deno.args,
  options: {
    "skip": { type: "string" },
    "and-hosted": { type: "boolean" },
    "limit": { type: "string", default: `${DEFAULT_LIMIT_SECONDS}` },
  },
  allowPositionals: true,
});
const skipped = values.skip?.split(",") ?? [];
const paths = positionals.flatMap(testFilesIn).filter((path) =>
  !skipped.some((text) => path.includes(text))
);
const hostedPaths = values["and-hosted"] ? paths.filter((path) => ALSO_HOSTED.test(path)) : [];
const waiting = [
  ...hostedPaths.map((path) => ({ path, hosted: true })),
  ...paths.map((path) => ({ path })),
]
  .sort((a, b) => Number(SLOW.test(b.path)) - Number(SLOW.test(a.path)));
if (waiting.length === 0) throw new Error("Name at least one test file, or a folder that has one.");

const results = [];
await Promise.all(Array.from({ length: JOBS }, async () => {
  while (waiting.length > 0) results.push(await runFile(waiting.shift(), Number(values.limit)));
}));

const failed = results.filter(({ success }) => !success);
const passed = results.reduce((sum, result) => sum + result.passed, 0);
// The end of a long log is what gets read, so the reports of failures are repeated there.
for (const { report } of failed) console.log(`${report.trim()}\n`);
for (const { file } of failed) console.log(`FAILED ${file}`);
console.log(
  `${failed.length > 0 ? "FAILED" : "ok"} | ${passed} tests passed | ` +
    `${failed.length} of ${results.length} files failed (${Math.round(performance.now() / 1000)}s)`,
);
if (failed.length > 0) Deno.exitCode = 1;
