/**
 * A stand-in for a hosted database: version 3 of the KV Connect protocol, served from the engine of
 * Deno's own `denokv`, which `@deno/kv` ships as a native module. Its limits and `watch` are the real ones.
 */
import { Buffer } from "node:buffer";
import { createRequire } from "node:module";
import { serveOnLoopback } from "../loopback.ts";

// The package has the engine and the protocol's messages, but does not export them.
const require = createRequire(import.meta.resolve("@deno/kv"));
const engine = require("./_napi_index.cjs");
const [SnapshotRead, SnapshotReadOutput] = ["SnapshotRead", "SnapshotReadOutput"].map((name) =>
  require(`../script/proto/messages/com/deno/kv/datapath/${name}.js`)
);

/** Each message of a watch follows its length. It may be ended while it is still starting. */
function watchStream(db, request, open, serving) {
  let id;
  const ended = Promise.withResolvers();
  const end = () => open.delete(end) && (engine.endWatch(db, id, false), ended.resolve());
  let cancelled = false;
  return new ReadableStream({
    async start() {
      id = await engine.startWatch(db, request, false);
      open.add(end);
      if (cancelled || !serving()) end();
    },
    async pull(controller) {
      if (!open.has(end)) return controller.close();
      const message = await Promise.race([
        engine.dequeueNextWatchMessage(db, id, false),
        ended.promise,
      ]);
      if (!message || !open.has(end)) return controller.close();
      const length = Buffer.alloc(4);
      length.writeUInt32LE(message.length);
      controller.enqueue(Buffer.concat([length, message]));
    },
    cancel() {
      cancelled = true;
      end();
    },
  });
}

/**
 * Use with `await using`. Set `before` to a function that is awaited before each call, and may give
 * the response in its place. `stop` and `start` take the server off its port and put it back.
 */
export function serveKvConnect(token = "token") {
  const db = engine.open(":memory:", true, false);
  const watches = new Set();
  const databaseId = crypto.randomUUID();
  let server, serving;

  async function answer(request) {
    const [call, body] = [request.url.split("/").at(-1), Buffer.from(await request.bytes())];
    const instead = await hosted.before?.(call, request);
    if (instead) return instead;
    const expected = call === "connect" ? token : hosted.sessionToken;
    if (request.headers.get("authorization") !== `Bearer ${expected}`) {
      return new Response("Bad token", { status: 401 });
    }
    if (call === "connect") {
      const endpoints = [{ url: "/v3", consistency: "strong" }];
      const expiresAt = new Date(Date.now() + hosted.sessionMs);
      return Response.json({
        version: 3,
        databaseId,
        endpoints,
        token: hosted.sessionToken,
        expiresAt,
      });
    }
    if (call === "watch") {
      const headers = { "content-type": "application/octet-stream" };
      return new Response(watchStream(db, body, watches, () => serving), { headers });
    }
    const bytes = await engine[call === "atomic_write" ? "atomicWrite" : "snapshotRead"](
      db,
      body,
      false,
    );
    return new Response(bytes, { headers: { "content-type": "application/x-protobuf" } });
  }

  const hosted = {
    sessionToken: "session",
    sessionMs: 3_600_000,
    watches,

    start(port = server.port) {
      const onError = (error) => new Response(error.message, { status: 400 });
      serving = true;
      server = serveOnLoopback(answer, { port, onError });
    },

    stop() {
      serving = false;
      for (const end of watches) end();
      return server.stop();
    },

    /** The versions of V8's encoding that the stored values are in. A counter has none. */
    async wireVersions() {
      const range = { start: Buffer.of(0), end: Buffer.of(255), limit: 1000, reverse: false };
      const request = Buffer.from(SnapshotRead.encodeBinary({ ranges: [range] }));
      const { ranges } = SnapshotReadOutput.decodeBinary(
        await engine.snapshotRead(db, request, false),
      );
      const values = ranges[0].values.filter(({ encoding }) => encoding === "VE_V8");
      return [...new Set(values.map(({ value }) => value[1]))];
    },

    async [Symbol.asyncDispose]() {
      await hosted.stop();
      engine.close(db, false);
    },
  };
  hosted.start(0);
  const url = `${server.url}/connect`;
  return Object.assign(hosted, {
    url,
    /** The settings that name it by URL, and those under which it is Deploy's attached database. */
    env: { GLOAM_KV: url, GLOAM_KV_TOKEN: token },
    attachedEnv: {
      DENO_DEPLOY: "true",
      DENO_KV_DEFAULT_PATH: url,
      DENO_KV_ACCESS_TOKEN: token,
      GLOAM_HOST: "127.0.0.1",
      GLOAM_KV: "",
    },
  });
}
