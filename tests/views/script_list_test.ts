/** The list of scripts, from which pages preload, says what the files themselves say. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { HTMX_CALLERS, IMPORTS, withImports } from "../../views/script_list.ts";

const FOLDER = new URL("../../views/scripts/", import.meta.url);
const nameOf = (url) => url.slice(FOLDER.href.length, -".js".length);
const NAMES = readdirSync(FOLDER, { recursive: true }).filter((path) => path.endsWith(".js"))
  .map((path) => nameOf(new URL(path, FOLDER).href)).sort();

/** Each script's imports, as Deno's own parser finds them. */
async function readImports() {
  const root = NAMES.map((name) => `import "${new URL(`${name}.js`, FOLDER)}";`).join("");
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["info", "--json", "--no-config", `data:text/javascript,${encodeURIComponent(root)}`],
  }).output();
  const { modules } = JSON.parse(new TextDecoder().decode(stdout));
  return Object.fromEntries(
    modules.filter(({ specifier }) => specifier.startsWith("file:") && specifier.endsWith(".js"))
      .map(({ specifier, dependencies = [] }) => [
        nameOf(specifier),
        dependencies.filter(({ code }) => code).map(({ code }) => nameOf(code.specifier))
          .sort(),
      ]),
  );
}

Deno.test("every script is listed, with exactly the modules that it imports", async () => {
  assert.deepEqual(IMPORTS, await readImports());
});

Deno.test("the scripts that call htmx are listed", () => {
  const callsHtmx = (name) =>
    /\bhtmx\.\w+\(/.test(Deno.readTextFileSync(new URL(`${name}.js`, FOLDER)));
  assert.deepEqual(HTMX_CALLERS, NAMES.filter(callsHtmx));
});

Deno.test("a page's scripts come first, and then their imports at any depth, once each", () => {
  assert.deepEqual(withImports(["replay", "page"]), ["replay", "page", "dom", "queue", "requests"]);
});
