/** The files that pages link to. */
import type { Asset, Assets } from "../../views/assets.ts";
import type { App, Ctx } from "../http/context.ts";
import { acceptsGzip, gzip } from "../http/gzip.ts";
import { respond } from "../http/reply.tsx";

/** A page from before a release may ask under an old hash. It gets today's file, uncached. */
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
  for (const asset of assets.all) app.get(`/assets/:hash/${asset.name}`, handlerOf(asset));
  app.get("/favicon.ico", handlerOf(assets.picture));
}
