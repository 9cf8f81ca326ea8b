/**
 * The bare server again, but with no read and with its writes grouped, as Gloam's are. It plays no game
 * and draws nothing, so it is the most that a server built like Gloam could do.
 */
const kv = await Deno.openKv(Deno.env.get("GLOAM_KV"));
const [record, reply] = ["RECORD_BYTES", "REPLY_BYTES"].map((name) =>
  "x".repeat(Number(Deno.env.get(name)))
);
const versionstamps = new Map();
let waiting = [];
let isCommitting = false;

async function commitAll() {
  isCommitting = true;
  while (waiting.length > 0) {
    const group = waiting;
    waiting = [];
    const atomic = kv.atomic();
    for (const { path, body } of group) {
      atomic.check({ key: [path], versionstamp: versionstamps.get(path) ?? null }).set([path], [
        body,
        record,
      ]);
    }
    const { ok, versionstamp } = await atomic.commit();
    for (const { path, answer } of group) {
      if (ok) versionstamps.set(path, versionstamp);
      answer(new Response(reply, { status: ok ? 200 : 409 }));
    }
  }
  isCommitting = false;
}

Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  onListen: ({ port }) =>
    console.log(`The grouping server is at http://127.0.0.1:${port}/ (Deno.serve)`),
}, async (request) => {
  const [path, body] = [request.url.slice(request.url.indexOf("/", 8)), await request.text()];
  return new Promise((answer) => {
    waiting.push({ path, body, answer });
    if (!isCommitting) commitAll();
  });
});
