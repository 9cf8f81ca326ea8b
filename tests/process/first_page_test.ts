/** What the server loads in order to show its first page. */
import { pathToFileURL } from "node:url";
import assert from "node:assert/strict";
import { ROOT, spawnServer, START, tempFolder } from "../support/process.ts";

const LATER = [
  /^routes\/api\//,
  /\bcoach\b/,
  /review|analysis|replay/,
  /race/,
  /^app\/purposes\//,
];

/** Deno 2.5 writes no coverage for a process that calls `Deno.exit`, so its inspector is asked instead. */
const LIST_MODULES = ["--allow-sys", `--preload=${ROOT}tests/process/list_modules.js`];

/** The source files that a server has loaded once it has answered these requests. */
async function modulesLoadedFor(...paths) {
  using folder = tempFolder();
  const args = [START[0], ...LIST_MODULES, ...START.slice(1)];
  const server = await spawnServer({ GLOAM_KV: `${folder.path}/db` }, { args });
  for (const path of paths) await server.person().get(path);
  const { err } = await server.stop("SIGTERM");
  const root = pathToFileURL(ROOT).href;
  return err.split("\n").filter((url) => url.startsWith(root)).map((url) => url.slice(root.length));
}

Deno.test("the first page loads no module of the API, the coaches, the reviews or the races", async () => {
  const loaded = await modulesLoadedFor("/");
  assert.ok(loaded.includes("views/pages/menu.tsx"));
  assert.deepEqual(loaded.filter((path) => LATER.some((pattern) => pattern.test(path))), []);

  const later = await modulesLoadedFor("/api/openapi.json");
  assert.deepEqual(LATER.filter((pattern) => !later.some((path) => pattern.test(path))), []);
});
