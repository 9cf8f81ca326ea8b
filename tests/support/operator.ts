/** The operator's commands, run as an operator runs them, and the first release's data to run them on. */
import assert from "node:assert/strict";
import { ROOT, run } from "./process.ts";

export const BACKUP = `${ROOT}tests/fixtures/format_1/backup.jsonl`;
export const { made } = JSON.parse(
  Deno.readTextFileSync(`${ROOT}tests/fixtures/format_1/expected.json`),
);

export function gloam(env, ...args) {
  return run(Deno.execPath(), ["task", "--quiet", ...args], { env });
}

/** What a command that must work prints as its result. */
export async function said(env, ...args) {
  const { code, out, err } = await gloam(env, ...args);
  assert.equal(code, 0, err);
  return out.trim();
}

export async function assertRefused(env, args, cause) {
  const { code, out, err } = await gloam(env, ...args);
  assert.deepEqual([code, out], [1, ""], `${args.join(" ")}: ${err}`);
  assert.match(err, cause);
}

export function namesIn(folder) {
  return [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
}

/** The settings of a new database in this folder that holds the first release's data. */
export async function restored(folder, name = "db") {
  const env = { GLOAM_KV: `${folder}/${name}` };
  await said(env, "restore", BACKUP);
  return env;
}

/** Runs Deno so that no file can grow past a size, which is what a full disk does. */
export function onFullDisk(kibibytes, args) {
  const script = `trap "" XFSZ; ulimit -S -f ${kibibytes}; exec "$0" "$@"`;
  return { command: "bash", args: ["-c", script, Deno.execPath(), ...args] };
}

/** Runs Deno bound by the modes of files, which root otherwise is not. */
export function withoutPrivilege(args) {
  if (Deno.uid() !== 0) return { command: Deno.execPath(), args };
  return { command: "setpriv", args: ["--bounding-set=-all", Deno.execPath(), ...args] };
}

/** The lines of the first block of code in a page of the manual that has this text in it. */
export function blockIn(page, text) {
  const blocks = Deno.readTextFileSync(ROOT + page).split("```").filter((_, at) => at % 2 === 1);
  return blocks.find((block) => block.includes(text)).trim().split("\n").slice(1);
}
