import assert from "node:assert/strict";
import { ROOT, run, spawnServer, tempFolder } from "../support/process.ts";

Deno.test("the example bot wins a fair run through the API, and is listed among the bots", async () => {
  await using server = await spawnServer({ GLOAM_KV: ":memory:" });
  const { out, err } = await run(Deno.execPath(), ["task", "--quiet", "bot", server.url, "fair"]);
  const [entry] = (await server.bot().get("/api/scores/fair?bots=1")).json.entries;
  assert.match(out, new RegExp(`Escaped .* Score ${entry?.score}\\.`), err);
});

for (const release of [1, 2]) {
  Deno.test(`the examples of release ${release}, copied into a checkout, still compile and win`, async () => {
    using folder = tempFolder();
    Deno.symlinkSync(`${ROOT}/engine`, `${folder.path}/engine`);
    Deno.mkdirSync(`${folder.path}/examples`);
    for (const name of ["bot.ts", "strategy.ts"]) {
      Deno.copyFileSync(
        `${ROOT}/tests/fixtures/examples_${release}/${name}.txt`,
        `${folder.path}/examples/${name}`,
      );
    }
    await using server = await spawnServer({ GLOAM_KV: ":memory:" });
    const flags = ["run", "--check", "--allow-net", "--config", "deno.json"];
    const { out, err } = await run(Deno.execPath(), [
      ...flags,
      `${folder.path}/examples/bot.ts`,
      server.url,
      "fair",
    ]);
    assert.match(out, /Escaped by the stairs of floor 5/, err);
  });
}

for (const hunter of ["examples/wumpus.ts", "tests/fixtures/examples_2/wumpus.ts.txt"]) {
  Deno.test(`${hunter}, alone in a folder, plays its try at a race to the end`, async () => {
    using folder = tempFolder();
    Deno.copyFileSync(ROOT + hunter, `${folder.path}/wumpus.ts`);
    await using server = await spawnServer({ GLOAM_KV: ":memory:" });
    const race = await server.bot().makeRace("wumpus");
    const args = ["run", "--no-config", "--allow-net", "wumpus.ts", server.url, race];
    const { out, err } = await run(Deno.execPath(), args, { cwd: folder.path });
    const [entry] = (await server.bot().get(`/api/races/${race}`)).json.entries;
    assert.deepEqual([entry?.name, entry?.bot, entry?.ended], ["Example hunter", true, true], err);
    assert.ok(out.includes(`/runs/${entry.run}`));
  });
}
