/** The menu, the watch list, the help, the health check and the files that pages link to. */
import { shownName } from "../store/names.ts";
import { listUnfinished } from "../store/runs.ts";
import { type Asset, ASSETS } from "../views/assets.ts";
import { helpPage, testModePage } from "../views/pages/help.tsx";
import { menuPage } from "../views/pages/menu.tsx";
import { watchPage } from "../views/pages/watch.tsx";
import { type App, type Ctx, servicesOf } from "./context.ts";
import { acceptsGzip, gzip } from "./gzip.ts";
import { getAsker } from "./identity.ts";
import { respond, sendPage, sendText } from "./reply.tsx";
import { sceneOf } from "./scene.ts";

const gzipped = new Map<Asset, Uint8Array<ArrayBuffer>>();

/** A page from before a release may ask under an old hash. It gets today's file, uncached. */
function sendAsset(c: Ctx, asset: Asset): Response {
  const headers: Record<string, string> = { "content-type": asset.type, "vary": "accept-encoding" };
  if (c.req.path === asset.url) headers["cache-control"] = "public, max-age=31536000, immutable";
  if (!acceptsGzip(c)) return respond(c, asset.bytes, 200, headers);
  if (!gzipped.has(asset)) gzipped.set(asset, gzip(asset.bytes, { level: 9 }));
  return respond(c, gzipped.get(asset)!, 200, { ...headers, "content-encoding": "gzip" });
}

export function addSiteRoutes(app: App): void {
  app.get("/", async (c) => {
    const { db, now } = servicesOf(c);
    const player = await getAsker(c);
    const unfinished = player ? await listUnfinished(db, player) : [];
    return sendPage(c, menuPage(unfinished.map((record) => sceneOf(record, now()))));
  });

  app.get("/watch", async (c) => {
    const { listings, names, now } = servicesOf(c);
    const runs = (await listings.watchList()).map(({ record, player }) => (
      { scene: sceneOf(record, now()), name: shownName(player, names), bot: player.bot }
    ));
    return sendPage(c, watchPage(runs));
  });

  app.get("/help", (c) => sendPage(c, helpPage()));
  app.get("/test-mode", (c) => sendPage(c, testModePage()));

  app.get("/healthz", async (c) => {
    await servicesOf(c).db.checkHealth();
    return sendText(c, "ok\n");
  });

  for (const asset of Object.values(ASSETS)) {
    app.get(`/assets/:hash/${asset.name}`, (c) => sendAsset(c, asset));
  }
  app.get("/favicon.ico", (c) => sendAsset(c, ASSETS.picture));
}
