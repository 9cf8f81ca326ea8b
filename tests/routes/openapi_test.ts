import assert from "node:assert/strict";
import { Ajv2020 } from "ajv/dist/2020.js";
import { MAX_JOBS } from "../../app/scheduler.ts";
import { COMMIT_FAULTS, faultyKv } from "../support/data/faulty_kv.ts";
import { EVERY_MODE, times } from "../support/games/runs.ts";
import { openSite } from "../support/site.ts";
import { openTestKv } from "../support/data/test_kv.ts";

const templateOf = (path) => path.replace(/:(\w+)/g, "{$1}");

Deno.test("the description names every API route, and every answer it names is a real one", async () => {
  await using kv = await openTestKv();
  const faulty = faultyKv(kv);
  await using site = await openSite({ kv: faulty.kv, rateLimit: 40 });
  const description = (await site.bot().get("/api/openapi.json")).json;
  const operations = Object.entries(description.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { responses }]) => ({ path, method, responses }))
  );
  assert.deepEqual(
    operations.map(({ method, path }) => `${method} ${path}`).sort(),
    site.routes.filter(({ path }) => path.startsWith("/api/"))
      .map(({ method, path }) => `${method.toLowerCase()} ${templateOf(path)}`).sort(),
  );

  // Published schemas leave room for new fields. Here none may go undescribed.
  const { components } = structuredClone(description);
  for (const [name, schema] of Object.entries(components.schemas)) {
    if (!["Run", "Race", "Error"].includes(name)) schema.additionalProperties = false;
  }
  const ajv = new Ajv2020({ strict: false });
  const validators = new Map();
  const seen = new Set();
  const direct = site.fetch;
  site.fetch = async (url, init) => {
    const response = await direct(url, init);
    const { path, responses } = operations.find(({ path, method }) =>
      method === (init.method ?? "get").toLowerCase() &&
      new RegExp(`^${path.replace(/\{\w+\}/, "[^/]+")}(\\?|$)`).test(url)
    );
    const label = `${path} ${response.status}`;
    assert.ok(responses[response.status], `${label} is not described`);
    const { content } = responses[response.status].$ref
      ? components.responses[response.status]
      : responses[response.status];
    const schema = {
      ...content["application/json"].schema,
      unevaluatedProperties: false,
      components,
    };
    if (!validators.has(label)) validators.set(label, ajv.compile(schema));
    const validate = validators.get(label);
    assert.ok(
      validate(await response.clone().json()),
      `${label}: ${JSON.stringify(validate.errors)}`,
    );
    seen.add(label);
    return response;
  };

  const [bot, stranger] = [site.bot(), Object.assign(site.bot(), { token: "unknown" })];
  const ids = {};
  for (const [game, mode] of EVERY_MODE) {
    const id = ids[mode] = await bot.start(game, mode);
    await bot.start(game, mode);
    await bot.playOut(id, ({ turn }) => turn > 20);
    if (mode === "fair") await bot.move(id, "hint");
    await bot.move(id, "quit");
    await bot.move(id, "quit");
  }
  const [race, closed] = [await bot.makeRace("wumpus"), await bot.makeRace("wumpus")];
  const live = await bot.makeRace("wumpus", "classic", { host: true });
  await bot.move(await bot.enter(race), "quit");
  await site.bot().enter(race);
  async function askEverything(client, id) {
    await client.get("/api/me");
    for (const each of [race, closed, "none"]) {
      await client.get(`/api/races/${each}`);
      await client.request("/api/runs", { race: each });
      if (each !== race) await client.request(`/api/races/${each}/close`, {});
    }
    for (const each of [live, closed, "none"]) {
      for (const action of ["join", "start", "rematch"]) {
        await client.request(`/api/races/${each}/${action}`, {});
      }
    }
    for (const body of [{ name: 1, mode: 1 }, { name: "x".repeat(9000) }]) {
      for (const action of ["join", "rematch"]) {
        await client.request(`/api/races/${live}/${action}`, body);
      }
    }
    for (const body of [{}, { game: "amulet" }, { game: "amulet", name: "x".repeat(21) }]) {
      await client.request("/api/races", body);
    }
    for (const rest of ["", "/replay", "/analysis", "/analysis?floor=0"]) {
      await client.get(`/api/runs/${id}${rest}`);
    }
    for (const moves of ["fly", "w".repeat(65)]) await client.move(id, moves, 0);
    for (const board of ["dungeon?bots=1", "none", "fair?after=x"]) {
      await client.get(`/api/scores/${board}`);
    }
    for (
      const body of [{}, { game: "amulet" }, { game: "amulet", seed: "x".repeat(65) }, {
        game: "dungeon",
        mode: "daily",
        day: "2030-01-01",
      }]
    ) {
      await client.request("/api/runs", body);
    }
  }
  await bot.get("/api/openapi.json");
  for (const id of [ids.fair, ids.daily, "none"]) {
    for (const client of [bot, stranger, site.bot()]) {
      await askEverything(client, id);
    }
  }
  faulty.everyRead = COMMIT_FAULTS["fails before the commit"];
  site.now += 60_000;
  await askEverything(bot, ids.fair);
  faulty.everyRead = undefined;
  site.now += 60_000;
  for (let round = 0; round < 41; round++) await askEverything(site.bot(), ids.daily);

  site.now += 60_000;
  const host = site.bot();
  let round = await host.makeRace("wumpus", "classic", { host: true });
  const call = (client, action) => client.request(`/api/races/${round}/${action}`, {});
  for (let next; (next = await call(host, "rematch")).status === 200;) round = next.json.id;
  while (!seen.has("/api/races/{id}/join 429")) await call(bot, "join");

  site.now += 60_000;
  const hinted = await bot.start("dungeon", "classic", { seed: "hints" });
  await Promise.all(times(2 * MAX_JOBS, () => bot.move(hinted, "hint;w;s;".repeat(20), 0)));

  const described = operations.flatMap(({ path, responses }) =>
    Object.keys(responses).map((status) => `${path} ${status}`)
  );
  assert.deepEqual([...seen].sort(), described.sort());
});
