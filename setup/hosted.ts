/**
 * Reaches a database by its KV Connect URL, through `@deno/kv`. Deno's own client resends for ever,
 * logging each try, and since Deno 2.8 it writes values that Deno 2.5, which Deno Deploy runs,
 * cannot read. This one sends a call once, and `node:v8` encodes values as every Deno 2 reads them.
 */
import { DEADLINE_MS } from "../store/kv/circuit_breaker.ts";

/**
 * Returns a `fetch` for `@deno/kv` that gives every call except a watch a deadline. It also sends
 * the latest token that the database issued, because after renewing a token the library sends the
 * expired one once more.
 */
function createFetcher(databaseUrl: string): typeof fetch {
  let token = "";
  return async function fetcher(url, init) {
    const signal = String(url).endsWith("/watch") ? undefined : AbortSignal.timeout(DEADLINE_MS);
    if (url !== databaseUrl) {
      const headers = { ...init?.headers, authorization: `Bearer ${token}` };
      return fetch(url, { ...init, headers, signal });
    }
    const response = await fetch(url, { ...init, signal });
    if (response.status === 401 || response.status === 403) {
      await response.body?.cancel();
      throw new Error("it refuses the token in GLOAM_KV_TOKEN.");
    }
    token = (await response.clone().json().catch(() => undefined))?.token ?? token;
    return response;
  };
}

export async function openHosted(url: string, accessToken: string): Promise<Deno.Kv> {
  // These take longer to load than the rest of the server, so only a hosted database loads them.
  const [{ makeRemoteService }, v8] = await Promise.all([import("@deno/kv"), import("node:v8")]);
  const service = makeRemoteService({
    accessToken,
    encodeV8: v8.serialize,
    decodeV8: v8.deserialize,
    fetcher: createFetcher(url),
    maxRetries: 0,
    supportedVersions: [1, 2, 3],
  });
  // The library copies Deno's interface, under types of its own.
  return await service.openKv(url) as unknown as Deno.Kv;
}
