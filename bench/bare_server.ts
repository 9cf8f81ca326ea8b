/** The least that a server can do for a move: one read and one checked write of the same size. */
const kv = await Deno.openKv(Deno.env.get("GLOAM_KV"));
const [record, reply] = ["RECORD_BYTES", "REPLY_BYTES"].map((name) =>
  "x".repeat(Number(Deno.env.get(name) ?? 0))
);

Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  onListen: ({ port }) =>
    console.log(`The bare server is at http://127.0.0.1:${port}/ (Deno.serve)`),
}, async (request) => {
  const entry = await kv.get([request.url.slice(request.url.indexOf("/", 8))]);
  if (request.method === "GET") return new Response(reply);
  const { ok } = await kv.atomic().check(entry).set(entry.key, [await request.text(), record])
    .commit();
  return new Response(reply, { status: ok ? 200 : 409 });
});
