/** The KV under a test: in memory, or with `TEST_KV=hosted` the stand-in for a hosted one. */
import { openHosted } from "../../../setup/hosted.ts";

/** Use with `await using`. */
export async function openTestKv() {
  if (Deno.env.get("TEST_KV") !== "hosted") return Deno.openKv(":memory:");
  const hosted = (await import("./kv_connect.ts")).serveKvConnect();
  const kv = await openHosted(hosted.url, hosted.env.GLOAM_KV_TOKEN);
  kv[Symbol.asyncDispose] = () => (kv.close(), hosted[Symbol.asyncDispose]());
  return kv;
}
