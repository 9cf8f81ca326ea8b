import assert from "node:assert/strict";
import { run, spawnServer } from "../support/process.ts";

Deno.test("the example bot wins a fair run through the API, and is listed among the bots", async () => {
  await using server = await spawnServer({ GLOAM_KV: ":memory:" });
  const { out, err } = await run(Deno.execPath(), ["task", "--quiet", "bot", server.url, "fair"]);
  const [entry] = (await server.bot().get("/api/scores/fair?bots=1")).json.entries;
  assert.match(out, new RegExp(`Escaped .* Score ${entry?.score}\\.`), err);
});
