/** The OpenAPI description, in the hands of the usual tools. These install from the npm registry. */
import assert from "node:assert/strict";
import { ROOT, spawnServer, succeed, tempFolder } from "../support/process.ts";

Deno.test("a linter finds no error in the description, and a client generated from it plays a run", async () => {
  using folder = tempFolder();
  const options = {
    cwd: folder.path,
    env: { REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" },
  };
  const tool = (name, ...args) =>
    succeed(`${folder.path}/node_modules/.bin/${name}`, args, options);
  const client = Deno.readTextFileSync(`${ROOT}/tests/install/client/play.ts.txt`);
  assert.doesNotMatch(client, /\bas \w|\bany\b|\w!/, "the client has no casts");
  Deno.writeTextFileSync(`${folder.path}/play.ts`, client);
  Deno.copyFileSync(`${ROOT}/tests/install/client/package.json`, `${folder.path}/package.json`);
  await succeed("npm", ["install", "--prefer-offline"], options);

  await using server = await spawnServer({ GLOAM_KV: ":memory:" });
  Deno.writeTextFileSync(
    `${folder.path}/openapi.json`,
    (await server.bot().get("/api/openapi.json")).text,
  );
  const { totals } = JSON.parse(await tool("redocly", "lint", "--format", "json", "openapi.json"));
  assert.equal(totals.errors, 0);

  await tool("openapi-typescript", "openapi.json", "--output", "gloam.ts");
  await tool("tsc", "--strict", "--module", "nodenext", "--target", "es2022", "play.ts");
  const script = `import("./play.js").then(({ play }) => play("${server.url}")).then(console.log)`;
  assert.match(
    await succeed("node", ["--eval", script], options),
    /^Played (\d+) of par \1, scored 100, beside 0\.$/,
  );
});
