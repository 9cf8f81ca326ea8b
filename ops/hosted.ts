/** Reaches a hosted database from outside, through `@deno/kv`. */
import { deserialize, serialize } from "node:v8";

/**
 * Deno's own client resends for ever, and since 2.9 at the latest it encodes values in a way that
 * Deno 2.5, which Deno Deploy runs, cannot read. With `node:v8` as its encoder, this one does neither.
 */
export async function openHosted(url?: string): Promise<Deno.Kv> {
  const accessToken = Deno.env.get("DENO_KV_ACCESS_TOKEN");
  if (!url || !accessToken) throw new Error("set GLOAM_KV to its URL, and DENO_KV_ACCESS_TOKEN.");
  const { openKv } = await import("@deno/kv");
  const options = { accessToken, encodeV8: serialize, decodeV8: deserialize, maxRetries: 3 };
  return await openKv(url, { implementation: "remote", ...options }) as unknown as Deno.Kv;
}
