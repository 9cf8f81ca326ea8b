/** The app on a real in-memory KV with a clock that tests can set, and people to use it. */
import assert from "node:assert/strict";
import { sceneOf } from "../../app/runs/scene.ts";
import { CATALOG } from "../../editions/mod.ts";
import { Catalog } from "../../engine/catalog.ts";
import { chanceOf } from "../../engine/rng.ts";
import { createApi } from "../../routes/api/mod.ts";
import { createApp } from "../../routes/app.ts";
import { Database } from "../../store/kv/database.ts";
import { getRun } from "../../store/runs/runs.ts";
import { goodMoves } from "./games/runs.ts";
import { openTestKv } from "./data/test_kv.ts";
import { serveOnLoopback } from "./loopback.ts";

export const NOON = Date.parse("2026-12-25T12:00Z");

async function reply(response) {
  const text = await response.text();
  const json = response.headers.get("content-type")?.includes("json")
    ? JSON.parse(text)
    : undefined;
  return { status: response.status, headers: response.headers, text, json };
}

/** What a person and a bot can both do. */
class Client {
  constructor(site) {
    this.site = site;
  }

  /** Enters a race, and gives the run's id. */
  enter(race, fields = {}) {
    return this.start("", "", { race, ...fields });
  }

  /** Plays sensibly until the run ends or `stop` says so, and gives the run as the API has it. */
  async playOut(id, stop = () => false) {
    const rng = chanceOf("client")(id);
    let run = await this.look(id);
    while (!run.outcome && !stop(run)) {
      const sent = await this.move(id, goodMoves(run, run.view, rng).join(";"), run.turn);
      assert.equal(sent.status, 200, sent.text);
      // The API answers a move with the run, so a bot need only look once it has finished.
      run = sent.json ?? await this.look(id);
    }
    return this.look(id);
  }
}

/** A browser without scripts: it keeps its cookie, and posts forms. */
export class Person extends Client {
  cookie;

  async request(path, init = {}) {
    const headers = { ...this.cookie && { cookie: this.cookie }, ...init.headers };
    const response = await this.site.fetch(path, { ...init, headers });
    this.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
    return reply(response);
  }

  get(path, headers) {
    return this.request(path, { headers });
  }

  post(path, fields = {}, headers = {}) {
    return this.request(path, { method: "POST", body: new URLSearchParams(fields), headers });
  }

  async start(game, mode = "classic", fields = {}) {
    const started = await this.post("/runs", { game, mode, ...fields });
    assert.equal(started.status, 303, started.text);
    return started.headers.get("location").split("/").at(-1);
  }

  /** Gives the race's id. It allows bots unless `fields` says otherwise. */
  async makeRace(game, mode = "classic", fields = {}) {
    const made = await this.post("/races", { game, mode, bots: 1, ...fields });
    assert.equal(made.status, 303, made.text);
    return made.headers.get("location").split("/").at(-1);
  }

  look(id) {
    return this.site.scene(id);
  }

  /** Sends moves as htmx does. */
  async move(id, moves, turn, fields = {}) {
    turn ??= (await this.look(id)).turn;
    return this.post(`/runs/${id}/moves`, { turn, moves, ...fields }, { "hx-request": "true" });
  }
}

/** A program on the JSON API. */
export class Bot extends Client {
  token;

  async request(path, body, headers = {}) {
    const init = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
    const authorization = this.token && { authorization: `Bearer ${this.token}` };
    return reply(
      await this.site.fetch(path, { ...init, headers: { ...authorization, ...headers } }),
    );
  }

  get(path, headers) {
    return this.request(path, undefined, headers);
  }

  async start(game, mode = "classic", fields = {}) {
    const started = await this.request("/api/runs", { game, mode, ...fields });
    assert.ok(started.status < 300, started.text);
    this.token = started.json.token;
    return started.json.id;
  }

  async makeRace(game, mode = "classic", fields = {}) {
    const made = await this.request("/api/races", { game, mode, ...fields });
    assert.equal(made.status, 201, made.text);
    this.token = made.json.token;
    return made.json.id;
  }

  async look(id) {
    return (await this.get(`/api/runs/${id}`)).json;
  }

  async move(id, moves, turn) {
    turn ??= (await this.look(id)).turn;
    return this.request(`/api/runs/${id}/moves`, { turn, moves: [moves].flat() });
  }
}

/** Use with `await using`. `kv` is a new one unless given; other options go to the app. */
export async function openSite(
  { kv, deadline, editions = CATALOG.editions, now = NOON, ...options } = {},
) {
  const own = kv ? undefined : await openTestKv();
  const db = new Database(kv ?? own, { deadline, isLocal: Deno.env.get("TEST_KV") !== "hosted" });
  const catalog = new Catalog(await new Catalog(editions).loadAll());
  const site = { db, catalog, now, logs: [] };
  const { app, services } = createApp({
    // The app has a catalog of its own, so that it must load each edition as a new server would.
    catalog: new Catalog(editions),
    db,
    rateLimit: 0,
    now: () => site.now,
    log: (line) => site.logs.push(line),
    ...options,
  });
  const { streams, assets } = services;
  let server;
  return Object.assign(site, {
    app,
    /** Every route, with the API's, which the app itself loads only when one is asked for. */
    routes: [...app.routes, ...createApi(services).routes].filter(({ path }) =>
      !path.includes("*")
    ),
    services,
    streams,
    assets,
    fetch: (path, init, env) => app.request(path, init, env),
    person: () => new Person(site),
    async named(name) {
      const person = site.person();
      await person.post("/me", { name });
      return person;
    },
    bot: () => new Bot(site),
    record: (id) => getRun(db, id),
    scene: async (id) => sceneOf({ catalog, now: () => site.now }, await getRun(db, id)),

    /** Changes a stored run behind the app's back, to set a scene. */
    async rig(id, change) {
      const record = await getRun(db, id);
      await db.kv.set(["run", id], { ...record, run: { ...record.run, ...change(record.run) } });
    },

    /** Serves the app over real HTTP, and gives its address. */
    listen() {
      server ??= serveOnLoopback(app.fetch, { automaticCompression: true });
      return server.url;
    },

    async [Symbol.asyncDispose]() {
      streams.close();
      await server?.stop();
      await (own?.[Symbol.asyncDispose]?.() ?? own?.close());
    },
  });
}

/** The visible words of some HTML. */
export function wordsOf(html) {
  return html.replace(/<head>.*<\/head>/s, "").replace(/<[^>]*>/g, " ").replaceAll("&#39;", "'")
    .replaceAll("&quot;", '"').replace(/\s+/g, " ");
}

/** Every key and value, as KV holds them. A counter comes as a number. */
export async function allEntries(kv) {
  return (await Array.fromAsync(kv.list({ prefix: [] }))).map((
    { key, value },
  ) => [key, typeof value.value === "bigint" ? Number(value.value) : value]);
}

/** The same without the caches and logs of changes, whose contents depend on the order of past events. */
export async function lastingEntries(kv) {
  return (await allEntries(kv)).filter(([[kind]]) => kind !== "summary" && kind !== "race change");
}
