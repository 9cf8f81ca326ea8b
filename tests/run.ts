/**
 * Runs test files, several at once and each in a Deno process of its own.
 *
 *     deno run -A tests/run.ts [--skip=TEXT,...] FILE_OR_FOLDER...
 *
 * `deno test` runs its files in one process, with or without `--parallel`. The native module behind
 * `support/data/kv_connect.ts` then outlives the file that first loaded it, and can abort that process.
 */
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

/** More than one for each core, since browser tests spend much of their time waiting. */
const JOBS = availableParallelism() + 2;

function testFilesIn(path) {
  if (Deno.statSync(path).isFile) return [path];
  const names = readdirSync(path, { recursive: true }).filter((name) => name.endsWith("_test.ts"));
  return names.sort().map((name) => join(path, name));
}

/** Prints a file's report whole, so that the reports of files do not mix. */
async function runFile(file) {
  const start = performance.now();
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["test", "-A", "--no-check", file],
    stdin: "null",
  }).output();
  const report = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("");
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`${report.trim()}\n${file} took ${seconds} s\n`);
  const [, passed = 0] = /\| (\d+) passed/.exec(report) ?? [];
  return { file, success, passed: Number(passed) };
}

const { values, positionals } = parseArgs({
  args: Deno.args,
  options: { skip: { type: "string" } },
  allowPositionals: true,
});
const skipped = values.skip?.split(",") ?? [];
const waiting = positionals.flatMap(testFilesIn)
  .filter((file) => !skipped.some((text) => file.includes(text)));
if (waiting.length === 0) throw new Error("Name at least one test file, or a folder that has one.");

const results = [];
await Promise.all(Array.from({ length: JOBS }, async () => {
  while (waiting.length > 0) results.push(await runFile(waiting.shift()));
}));

const failed = results.filter(({ success }) => !success);
const passed = results.reduce((sum, result) => sum + result.passed, 0);
for (const { file } of failed) console.log(`FAILED ${file}`);
console.log(
  `${failed.length > 0 ? "FAILED" : "ok"} | ${passed} tests passed | ` +
    `${failed.length} of ${results.length} files failed (${Math.round(performance.now() / 1000)}s)`,
);
if (failed.length > 0) Deno.exitCode = 1;
