/** Serves the static files that pages link to, such as styles and scripts. */
import type { Asset, Assets } from "../../views/assets.ts";
import type { App, Ctx } from "../http/context.ts";
import { acceptsGzip, gzip } from "../http/gzip.ts";
import { respond } from "../http/reply.tsx";

/**
 * Returns the handler for one file. A page loaded before a release may ask for the file under its
 * old hash, and then gets the current file with caching turned off.
 */
function handlerOf(asset: Asset): (c: Ctx) => Response {
  let [plain, packed]: (ReturnType<Asset["body"]> | undefined)[] = [];
  return function send(c) {
    const headers: Record<string, string> = {
      "content-type": asset.type,
      "vary": "accept-encoding",
    };
    if (c.req.path === asset.url) headers["cache-control"] = "public, max-age=31536000, immutable";
    plain ??= asset.body();
    if (!acceptsGzip(c)) return respond(c, plain, 200, headers);
    packed ??= gzip(plain, { level: 9 });
    return respond(c, packed, 200, { ...headers, "content-encoding": "gzip" });
  };
}

export function addAssets(app: App, assets: Assets): void {
  const handlers = new Map<Asset, (c: Ctx) => Response>();
  app.get("/assets/:hash/:name{.+}", (c) => {
    const asset = assets.find(c.req.param("name"));
    if (!asset) return c.notFound();
    if (!handlers.has(asset)) handlers.set(asset, handlerOf(asset));
    return handlers.get(asset)!(c);
  });
  app.get("/favicon.ico", handlerOf(assets.picture));
}
