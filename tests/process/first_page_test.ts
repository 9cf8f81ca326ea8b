/** What the server loads in order to show its first page. */
import { pathToFileURL } from "node:url";
import assert from "node:assert/strict";
import { ROOT, spawnServer, START, tempFolder } from "../support/process.ts";

const LATER = [
  /^routes\/api\//,
  /\bcoach\b/,
  /(?<!p)review|analysis|replay/,
  /race/,
  /^app\/purposes\//,
];

const GAMES = "(amulet|dungeon|wumpus)";

/** The code that plays or draws a game. */
const PLAY = [
  new RegExp(`^editions/${GAMES}/`),
  /^engine\/.*\/rules\/(mod|play|deal|view|lessons)\.ts$/,
  /^engine\/.*\/solver\//,
  new RegExp(`^views/${GAMES}/(.*/)?(screen|board|help)\\.tsx?$`),
];

function matching(paths, patterns) {
  return paths.filter((path) => patterns.some((pattern) => pattern.test(path)));
}

/** Deno 2.5 writes no coverage for a process that calls `Deno.exit`, so its inspector is asked instead. */
const LIST_MODULES = ["--allow-sys", `--preload=${ROOT}tests/process/list_modules.js`];

/** The source files that a server has loaded once a person has paid this visit. */
async function modulesLoadedFor(visit) {
  using folder = tempFolder();
  const args = [START[0], ...LIST_MODULES, ...START.slice(1)];
  const server = await spawnServer({ GLOAM_KV: `${folder.path}/db` }, { args });
  await visit(server.person());
  const { err } = await server.stop("SIGTERM");
  const root = pathToFileURL(ROOT).href;
  return err.split("\n").filter((url) => url.startsWith(root)).map((url) => url.slice(root.length));
}

const firstPage = await modulesLoadedFor((person) => person.get("/"));

Deno.test("the first page loads no game's rules or screen, and no API, coach, review or race", async () => {
  assert.ok(firstPage.includes("views/pages/menu.tsx"));
  const patterns = [...LATER, ...PLAY];
  assert.deepEqual(matching(firstPage, patterns), []);

  const later = await modulesLoadedFor((person) => person.get("/api/openapi.json"));
  assert.deepEqual(patterns.filter((pattern) => !later.some((path) => pattern.test(path))), []);
});

Deno.test("starting a vault, from a page or the API, loads nothing more of the other games", async () => {
  const loaded = await modulesLoadedFor(async (person) => {
    const id = await person.start("dungeon", "vault");
    for (const path of [`/runs/${id}`, `/api/runs/${id}`]) {
      assert.equal((await person.get(path)).status, 200);
    }
  });
  assert.ok(loaded.includes("engine/dungeon/vault/rules/play.ts"));
  const added = loaded.filter((path) => !firstPage.includes(path));
  assert.deepEqual(matching(added, [/wumpus/, /amulet/]), []);
});
