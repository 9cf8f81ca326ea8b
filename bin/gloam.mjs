#!/usr/bin/env node
// @ts-check
/**
 * The `gloam` command of the npm package. Deno will not run TypeScript from under `node_modules`,
 * so this copies the package to a cache folder, once for each content, and runs it there.
 */
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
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

function copyOfPackage() {
  /** @type {string[]} */
  const files = readJson("package.json").files.flatMap(filesUnder);
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(fs.readFileSync(join(root, file)));
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "gloam");
  const copy = join(cache, hash.digest("hex").slice(0, 16));
  if (fs.existsSync(copy)) return copy;

  // Another gloam may be making the same copy, so it appears whole or not at all.
  fs.mkdirSync(cache, { recursive: true });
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

/** The binary itself: the package's own wrapper would not pass signals on. */
function denoBinary() {
  const folder = dirname(createRequire(import.meta.url).resolve("deno/package.json"));
  const binary = join(folder, process.platform === "win32" ? "deno.exe" : "deno");
  // Where npm did not run the package's install script, its wrapper does that on first use.
  if (!fs.existsSync(binary)) spawnSync(process.execPath, [join(folder, "bin.cjs"), "--version"]);
  return binary;
}

const args = process.argv.slice(2);
const serving = args.length === 0 || (args.length === 1 && ["serve", "start"].includes(args[0]));
const copy = copyOfPackage();

// The task names the permissions. It is run from here, so that relative paths mean what was typed.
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
deno.on("exit", (code) => process.exit(code ?? 1));
