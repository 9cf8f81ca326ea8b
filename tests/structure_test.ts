/** The shape that the architecture promises. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { CATALOG } from "../editions/mod.ts";
import { ROOT } from "./support/process.ts";

/** The layers, lowest first, and the layers that each may import besides itself. */
const LAYERS = {
  engine: [],
  store: ["engine"],
  views: ["engine"],
  editions: ["views", "engine"],
  app: ["editions", "views", "store", "engine"],
  setup: ["store"],
  ops: ["setup", "app", "store", "engine"],
  routes: ["app", "editions", "views", "store", "engine"],
};

const MAY_IMPORT = Object.fromEntries(
  Object.entries(LAYERS).map(([name, below]) => [name, [name, ...below]]),
);

/** Each source file's text and imports, of types too, by its path. */
const SOURCES = new Map(
  Object.keys(MAY_IMPORT).flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => /\.(tsx?|js)$/.test(name))
      .map((name) => {
        const pathOf = (...parts) =>
          relative(ROOT, join(ROOT, folder, name, ...parts)).replaceAll(sep, "/");
        const text = Deno.readTextFileSync(join(ROOT, folder, name));
        const imports = [...text.matchAll(/(?:from |import\(?\s?)"(\.[^"]+)"/g)].map(([, path]) =>
          pathOf("..", path)
        );
        // These run as soon as the file does, unlike a dynamic import or an import of types.
        const eagerImports = [
          ...text.matchAll(/^(?:import|export) (?!type )(?:[^;"]*from )?"(\.[^"]+)"/gm),
        ].map(([, path]) => pathOf("..", path));
        return [pathOf(), { text, imports, eagerImports }];
      })
  ),
);

/** The game that a file belongs to. The list of editions belongs to them all. */
function gameOf(path) {
  if (path === "editions/mod.ts") return "every game";
  return CATALOG.games.find((game) => path.split(/[/.]/).includes(game));
}

function isCoach(path) {
  return path.startsWith("engine/") && path.includes("/coach/");
}

Deno.test("imports run one way between the folders", () => {
  assert.ok(SOURCES.size > 100);
  assert.ok([...SOURCES.values()].flatMap(({ imports }) => imports).length > SOURCES.size);
  for (const [path, { imports }] of SOURCES) {
    for (const target of imports) {
      assert.ok(
        MAY_IMPORT[path.split("/")[0]].includes(target.split("/")[0]),
        `${path} imports ${target}`,
      );
    }
  }
});

Deno.test("no files import each other in a circle", () => {
  const cleared = new Set();
  function visit(path, trail) {
    assert.ok(!trail.includes(path), [...trail, path].join(" imports "));
    if (cleared.has(path)) return;
    for (const target of SOURCES.get(path).imports) visit(target, [...trail, path]);
    cleared.add(path);
  }
  for (const path of SOURCES.keys()) visit(path, []);
});

Deno.test("nothing that a deal or a move depends on imports a coach", () => {
  const frozen = [...SOURCES].filter(([path]) => path.startsWith("engine/") && !isCoach(path));
  assert.ok(frozen.length > 50 && [...SOURCES.keys()].some(isCoach));
  for (const [path, { imports }] of frozen) assert.deepEqual(imports.filter(isCoach), [], path);
});

Deno.test("loading an edition loads no coach and no review until one is asked for", () => {
  const loaded = new Set(
    [...SOURCES.keys()].filter((path) =>
      path.startsWith("editions/") && !/review|_mistakes/.test(path)
    ),
  );
  for (const path of loaded) {
    for (const target of SOURCES.get(path).eagerImports) loaded.add(target);
  }
  assert.ok(loaded.has("engine/wumpus/rules/play.ts"));
  assert.deepEqual([...loaded].filter((path) => isCoach(path) || /review\.tsx?$/.test(path)), []);
});

Deno.test("each lazy module has the type of the file that it loads", () => {
  const text = [...SOURCES].filter(([path]) => path !== "editions/lazy_module.ts")
    .map(([, { text }]) => text).join("");
  const matched = /lazyModule<\s*typeof import\(("[^"]+")\)\s*>\(\s*import\.meta\.resolve\(\1\)/g;
  assert.ok(text.match(matched).length > 10);
  assert.doesNotMatch(text.replace(matched, ""), /lazyModule[<(]/);
});

Deno.test("no folder of the engine or the editions has over 20 source files of its own", () => {
  const paths = [...SOURCES.keys()].filter((path) => /^(engine|editions)\//.test(path));
  for (const [folder, files] of Map.groupBy(paths, (path) => path.replace(/[^/]+$/, ""))) {
    assert.ok(files.length <= 20, `${folder} has ${files.length}`);
  }
});

Deno.test("only the list of editions imports a game, and no game imports another", () => {
  assert.deepEqual(
    new Set(SOURCES.get("editions/mod.ts").imports.map(gameOf).filter(Boolean)),
    new Set(CATALOG.games),
  );
  for (const [path, { imports }] of SOURCES) {
    if (path === "editions/mod.ts") continue;
    for (const target of imports.filter(gameOf)) {
      assert.equal(gameOf(target), gameOf(path), `${path} imports ${target}`);
    }
  }
});

Deno.test("the routes, the store, the commands and the shared pages name no game or mode", () => {
  // `daily` is also a kind of contest, and a key of the first release. `puzzles` is a mode that
  // any game may have, with shared code and pages of its own.
  const modes = CATALOG.editions.map(({ rules }) => rules.mode)
    .filter((mode) => !["daily", "puzzles"].includes(mode));
  const named = new RegExp(`["'\`/](${[...CATALOG.games, ...modes].join("|")})["'\`/-]`);
  for (const [path, { text }] of SOURCES) {
    if (!gameOf(path) && !path.startsWith("engine/")) assert.doesNotMatch(text, named, path);
  }
});

Deno.test("the engine has no I/O, clock or randomness of its own, and nothing patches a global", () => {
  const impure =
    /Deno\.|fetch\(|Date\.now|new Date\(\)|performance\.|Math\.random|crypto\.|console\./;
  for (const [path, { text }] of SOURCES) {
    if (path.startsWith("engine/")) assert.doesNotMatch(text, impure, path);
    assert.doesNotMatch(text, /defineProperty|globalThis\.\w+ =|\.prototype\./, path);
  }
});

Deno.test("the application and the layers under it know nothing of HTTP", () => {
  const http =
    /from "hono(?!\/(jsx|html|utils\/html))|\b(Request|Response|Headers|URLSearchParams|Ctx)\b|\bstatus: \d/;
  const inner = [...SOURCES].filter(([path]) => /^(app|store|editions|engine)\//.test(path));
  assert.ok(inner.filter(([path]) => path.startsWith("app/")).length > 20);
  for (const [path, { text }] of inner) assert.doesNotMatch(text, http, path);
  for (const [path, { text }] of inner.filter(([path]) => path.startsWith("app/"))) {
    assert.doesNotMatch(text, /from "hono/, path);
  }
  assert.match(SOURCES.get("routes/http/context.ts").text, http);
});

Deno.test("no folder has over 20 source files of its own", () => {
  const files = [...Object.keys(LAYERS), "bench", "tests"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name))
  ).filter((path) => /\.(tsx?|js|css)$/.test(path) && !path.includes("node_modules"));
  const crowded = [...Map.groupBy(files, dirname)].filter(([, own]) => own.length > 20);
  assert.deepEqual(crowded.map(([folder, own]) => `${folder}: ${own.length}`), []);
});
