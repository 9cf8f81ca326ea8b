/** A run of the tests always ends: their servers stop, and a file that hangs is killed. */
import assert from "node:assert/strict";
import { serveKvConnect } from "../support/data/kv_connect.ts";
import { run, tempFolder } from "../support/process.ts";
import { openSite } from "../support/site.ts";
import { eventually } from "../support/stream.ts";

const SERVERS = {
  "the stand-in for a hosted database"() {
    const hosted = serveKvConnect();
    return [hosted, hosted.url];
  },
  async "a site"() {
    const site = await openSite();
    return [site, site.listen()];
  },
};

for (const [name, open] of Object.entries(SERVERS)) {
  Deno.test(`${name} stops while a client holds a connection that it has never used`, async () => {
    const [server, url] = await open();
    using unused = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(url).port) });
    // Connections are accepted in order, so after this answer the server has the unused one too.
    await (await fetch(url)).text();
    let stopped = false;
    server[Symbol.asyncDispose]().then(() => stopped = true);
    await eventually(() => stopped, "the server to stop");
    assert.equal(await unused.read(new Uint8Array(1)), null);
  });
}

Deno.test("the runner kills a file that does not end, and names it", async () => {
  using folder = tempFolder();
  const path = `${folder.path}/endless_test.ts`;
  Deno.writeTextFileSync(path, `Deno.test("endless", () => { while (true); });`);
  const { code, out } = await run(Deno.execPath(), ["task", "-q", "test:files", "--limit=1", path]);
  assert.equal(code, 1);
  assert.match(out, /^Killed, since it had not ended after 1 s\.$/m);
  assert.ok(out.includes(`FAILED ${path}`), out);
});
