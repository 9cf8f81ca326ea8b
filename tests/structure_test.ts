/** The shape that the architecture promises. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { ROOT } from "./support/process.ts";

const MAY_IMPORT = {
  engine: ["engine"],
  store: ["store", "engine"],
  views: ["views", "engine"],
  routes: ["routes", "views", "store", "engine"],
};

function sourcesOf(folder) {
  const names = readdirSync(join(ROOT, folder), { recursive: true }).filter((name) =>
    /\.tsx?$/.test(name)
  );
  assert.ok(names.length > 0);
  return names.map((name) => {
    const text = Deno.readTextFileSync(join(ROOT, folder, name));
    const imports = [...text.matchAll(/from "(\.[^"]+)"/g)]
      .map(([, path]) => relative(ROOT, join(ROOT, folder, name, "..", path)).split(sep));
    return { path: [folder, ...name.split(sep)], text, imports };
  });
}

Deno.test("imports run one way, and no game imports another", () => {
  for (const [folder, allowed] of Object.entries(MAY_IMPORT)) {
    for (const { path, imports } of sourcesOf(folder)) {
      for (const target of imports) {
        const label = `${path.join("/")} imports ${target.join("/")}`;
        assert.ok(allowed.includes(target[0]), label);
        if (folder === "engine" && path.length > 2 && target.length > 2) {
          assert.equal(target[1], path[1], label);
        }
      }
    }
  }
});

Deno.test("the engine has no I/O, clock or randomness of its own", () => {
  const impure =
    /Deno\.|fetch\(|Date\.now|new Date\(\)|performance\.|Math\.random|crypto\.|console\./;
  for (const { path, text } of sourcesOf("engine")) {
    assert.doesNotMatch(text, impure, path.join("/"));
  }
});
