#!/usr/bin/env node
// @ts-check
/**
 * The `gloam` command of the npm package. Deno will not run TypeScript from under `node_modules`,
 * so this script copies the package to a cache folder and runs the copy. The folder is named by a
 * hash of the package's files, so each release is copied once.
 */
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** @param {string} name */
function readJson(name) {
  return JSON.parse(fs.readFileSync(join(root, name), "utf8"));
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!fs.statSync(join(root, path)).isDirectory()) return [path];
  return fs.readdirSync(join(root, path)).sort().flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Creates a folder that only this user may use, and returns whether it is safe to write to.
 * @param {string} folder
 */
function makePrivateFolder(folder) {
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.accessSync(folder, fs.constants.W_OK);
    // Code is run from this folder, so reject one that another user created, as they could in /tmp.
    return !process.getuid || fs.lstatSync(folder).uid === process.getuid();
  } catch {
    return false;
  }
}

/**
 * Returns the user's cache folder, or undefined if they have no home, as a service often has not.
 */
function userCache() {
  try {
    const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "gloam");
    return makePrivateFolder(folder) ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** Returns the folder from systemd's `CacheDirectory=`, or else one among the temporary files. */
function serviceCache() {
  const folders = [process.env.CACHE_DIRECTORY, join(tmpdir(), `gloam-${process.getuid?.()}`)];
  const folder = folders.find((folder) => folder && makePrivateFolder(folder));
  if (!folder) throw new Error("there is no folder to keep a cache in. Set XDG_CACHE_HOME to one.");
  // Deno's own cache is also in the home folder by default.
  process.env.DENO_DIR ||= join(folder, "deno");
  return folder;
}

function copyOfPackage() {
  /** @type {string[]} */
  const files = readJson("package.json").files.flatMap(filesUnder);
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(fs.readFileSync(join(root, file)));
  const cache = userCache() ?? serviceCache();
  const copy = join(cache, hash.digest("hex").slice(0, 16));
  if (fs.existsSync(copy)) return copy;

  // Another process may be making the same copy, so copy to a temporary name and then rename.
  const partial = fs.mkdtempSync(`${copy}-`);
  for (const file of files) fs.cpSync(join(root, file), join(partial, file));
  try {
    fs.renameSync(partial, copy);
  } catch (error) {
    fs.rmSync(partial, { recursive: true });
    if (!fs.existsSync(copy)) throw error;
  }
  return copy;
}

/**
 * Returns the path of the Deno binary. The `deno` package's wrapper would not pass signals on.
 * @returns {string}
 */
function denoBinary() {
  // This finds it even where npm ran no install script, and this user cannot write to the package.
  return createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
}

/** @param {string[]} args */
function launch(args) {
  const serving = args.length === 0 || (args.length === 1 && ["serve", "start"].includes(args[0]));
  const copy = copyOfPackage();

  // Take the permission flags from the task in deno.json. `deno task` itself would change the
  // working folder, and so change the meaning of any relative path that the operator typed.
  const task = readJson("deno.json").tasks[serving ? "start" : "gloam"].replaceAll("'", "");
  const [, ...words] = task.split(" ");
  const entry = join(copy, words.pop());
  const deno = spawn(
    denoBinary(),
    [...words, "--quiet", "--config", join(copy, "deno.json"), entry, ...serving ? [] : args],
    { stdio: "inherit" },
  );
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) {
    process.on(signal, () => deno.kill(signal));
  }
  deno.on("error", fail).on("exit", (code) => process.exit(code ?? 1));
}

/** @param {unknown} error */
function fail(error) {
  const reason = error instanceof Error ? error.message : String(error);
  console.error(`Cannot start Gloam: ${reason.split("\n")[0]}`);
  process.exit(1);
}

try {
  launch(process.argv.slice(2));
} catch (error) {
  fail(error);
}
