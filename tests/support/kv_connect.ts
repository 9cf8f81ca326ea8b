/** A stand-in for a hosted database: the KV Connect protocol's reads and writes, kept in memory. */
import { Buffer } from "node:buffer";

// The package has the protocol's messages, but does not export them.
const MESSAGES = new URL("./proto/messages/com/deno/kv/datapath/", import.meta.resolve("@deno/kv"));
const [SnapshotRead, SnapshotReadOutput, AtomicWrite, AtomicWriteOutput] = await Promise.all(
  ["SnapshotRead", "SnapshotReadOutput", "AtomicWrite", "AtomicWriteOutput"]
    .map((name) => import(new URL(`${name}.js`, MESSAGES).href)),
);

const hex = (bytes) => Buffer.from(bytes).toString("hex");

export function serveKvConnect(token) {
  const entries = new Map();
  let version = 0;

  function read({ ranges }) {
    const keys = [...entries.keys()].sort();
    return {
      ranges: ranges.map(({ start, end, limit, reverse }) => {
        const within = keys.filter((key) => key >= hex(start) && key < hex(end));
        return {
          values: (reverse ? within.reverse() : within).slice(0, limit).map((key) =>
            entries.get(key)
          ),
        };
      }),
      readIsStronglyConsistent: true,
      status: "SR_SUCCESS",
    };
  }

  function write({ checks, mutations }) {
    if (checks.length > 10 || mutations.length > 1000) {
      throw new Error("Past the limits of a commit.");
    }
    const holds = ({ key, versionstamp }) =>
      hex(entries.get(hex(key))?.versionstamp ?? []) === hex(versionstamp);
    if (!checks.every(holds)) return { status: "AW_CHECK_FAILURE", failedChecks: [] };
    const versionstamp = Buffer.from((++version).toString(16).padStart(20, "0"), "hex");
    for (const { key, value, mutationType } of mutations) {
      if (mutationType === "M_DELETE") entries.delete(hex(key));
      else {entries.set(hex(key), {
          key,
          value: value.data,
          encoding: value.encoding,
          versionstamp,
        });}
    }
    return { status: "AW_SUCCESS", versionstamp, failedChecks: [] };
  }

  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const body = await request.bytes();
    if (request.headers.get("authorization") !== `Bearer ${token}`) {
      return new Response("Bad token", { status: 401 });
    }
    const answer = (bytes) =>
      new Response(bytes, { headers: { "content-type": "application/x-protobuf" } });
    if (request.url.endsWith("/snapshot_read")) {
      return answer(SnapshotReadOutput.encodeBinary(read(SnapshotRead.decodeBinary(body))));
    }
    if (request.url.endsWith("/atomic_write")) {
      await hosted.beforeWrite?.();
      return answer(AtomicWriteOutput.encodeBinary(write(AtomicWrite.decodeBinary(body))));
    }
    return Response.json({
      version: 2,
      databaseId: crypto.randomUUID(),
      endpoints: [{ url: `${url}/v2`, consistency: "strong" }],
      token,
      expiresAt: new Date(Date.now() + 3_600_000),
    });
  });
  const url = `http://127.0.0.1:${server.addr.port}`;
  const hosted = {
    entries,
    env: { GLOAM_KV: url, DENO_KV_ACCESS_TOKEN: token },
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
  return hosted;
}
