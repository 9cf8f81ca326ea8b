import assert from "node:assert/strict";
import { openSite } from "../support/site.ts";

function from(site, hostname, headers = {}) {
  const init = { method: "POST", body: "game=amulet", headers };
  return site.fetch("/runs", init, { remoteAddr: { hostname } });
}

Deno.test("new runs past the limit get a 429 with Retry-After, for that address and minute", async () => {
  await using site = await openSite({ rateLimit: 2 });
  const statuses = async (...addresses) => {
    const replies = [];
    for (const address of addresses) replies.push((await from(site, address)).status);
    return replies;
  };
  assert.deepEqual(await statuses("192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2"), [
    303,
    303,
    429,
    303,
  ]);
  assert.deepEqual(
    await statuses("2001:db8::1", "2001:db8::2", "2001:db8:0:0:9::", "2001:db8:1::"),
    [303, 303, 429, 303],
  );
  site.now += 45_000;
  const refused = await from(site, "192.0.2.1", { "x-forwarded-for": "192.0.2.9" });
  assert.deepEqual([refused.status, refused.headers.get("retry-after")], [429, "15"]);
  assert.match(await refused.text(), /the limit is 2 a minute/);
  site.now += 15_000;
  assert.deepEqual(await statuses("192.0.2.1"), [303]);
});

Deno.test("costly reads and guesses at keys are limited too, and moves are not", async () => {
  await using site = await openSite({ rateLimit: 1 });
  const person = site.person();
  const id = await person.start("dungeon");
  for (const move of ["w", "s", "quit"]) assert.equal((await person.move(id, move)).status, 200);
  for (
    const ask of [
      () => person.get(`/runs/${id}/analysis`),
      () => person.get(`/runs/${id}/events`),
      () => person.post("/me/adopt"),
    ]
  ) {
    assert.notEqual((await ask()).status, 429);
    assert.equal((await ask()).status, 429);
  }
});

Deno.test("behind a trusted proxy, its last word gives the address and the scheme", async () => {
  await using site = await openSite({ rateLimit: 1, trustProxy: true });
  const via = (chain) =>
    from(site, "127.0.0.1", { "x-forwarded-for": chain, "x-forwarded-proto": "https" });
  assert.match((await via("192.0.2.1")).headers.get("set-cookie"), /Secure/);
  assert.deepEqual([(await via("forged, 192.0.2.1")).status, (await via("192.0.2.2")).status], [
    429,
    303,
  ]);
});

Deno.test("an endless body is refused once it passes the limit", async () => {
  await using site = await openSite();
  for (const headers of [{}, { "content-length": "1000000000" }]) {
    let sent = 0;
    const body = new ReadableStream({
      pull: (controller) => controller.enqueue(new Uint8Array((sent += 1024, 1024))),
    });
    assert.equal((await site.fetch("/api/runs", { method: "POST", body, headers })).status, 413);
    assert.ok(sent <= 12 * 1024, `read ${sent} bytes`);
  }
});

Deno.test("a body that is cut off is safe to send again, and is not called malformed", async () => {
  await using site = await openSite();
  for (const headers of [{}, { "content-length": "99" }]) {
    const body = new ReadableStream({ pull: (controller) => controller.error(new Error("reset")) });
    assert.equal((await site.fetch("/api/runs", { method: "POST", body, headers })).status, 503);
  }
  assert.deepEqual(site.logs, []);
});

Deno.test("bots and people at one address have separate allowances, and resuming is free", async () => {
  await using site = await openSite({ rateLimit: 1 });
  const [person, bot] = [site.person(), site.bot()];
  const botRun = await bot.start("amulet");
  assert.equal((await site.bot().request("/api/runs", { game: "amulet" })).status, 429);
  const own = await person.start("amulet");
  assert.equal((await person.post("/runs", { game: "wumpus" })).status, 429);
  assert.deepEqual([await person.start("amulet"), await bot.start("amulet")], [own, botRun]);
});
