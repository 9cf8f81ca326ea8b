/** The menu, the watch list, the help, the health check and the files that pages link to. */
import { shownName } from "../../store/names.ts";
import { getPlayer } from "../../store/players.ts";
import { listUnfinished } from "../../store/runs.ts";
import { type Asset, ASSETS } from "../../views/assets.ts";
import { helpPage, testModePage } from "../../views/pages/help.tsx";
import { menuPage } from "../../views/pages/menu.tsx";
import { watchPage } from "../../views/pages/watch.tsx";
import { askerId } from "../common/identity.ts";
import { sceneOf } from "../common/scene.ts";
import type { App, Ctx } from "../http/context.ts";
import { acceptsGzip, gzip } from "../http/gzip.ts";
import { respond, sendPage, sendText } from "../http/reply.tsx";
import type { Needs } from "../services.ts";

type Given = Needs<"catalog" | "db" | "listings" | "names" | "now">;

const gzipped = new Map<Asset, Uint8Array<ArrayBuffer>>();

/** A page from before a release may ask under an old hash. It gets today's file, uncached. */
function sendAsset(c: Ctx, asset: Asset): Response {
  const headers: Record<string, string> = { "content-type": asset.type, "vary": "accept-encoding" };
  if (c.req.path === asset.url) headers["cache-control"] = "public, max-age=31536000, immutable";
  if (!acceptsGzip(c)) return respond(c, asset.bytes, 200, headers);
  if (!gzipped.has(asset)) gzipped.set(asset, gzip(asset.bytes, { level: 9 }));
  return respond(c, gzipped.get(asset)!, 200, { ...headers, "content-encoding": "gzip" });
}

async function showMenu(services: Given, c: Ctx): Promise<Response> {
  const { catalog, db } = services;
  const player = await getPlayer(db, askerId(c));
  const unfinished = player ? await listUnfinished(db, player) : [];
  return sendPage(
    c,
    menuPage(catalog.current, unfinished.map((record) => sceneOf(services, record))),
  );
}

async function showWatchList(services: Given, c: Ctx): Promise<Response> {
  const runs = (await services.listings.watchList()).map(({ record, player }) => (
    { scene: sceneOf(services, record), name: shownName(player, services.names), bot: player.bot }
  ));
  return sendPage(c, watchPage(runs));
}

export function addSitePages(app: App, services: Given): void {
  const { catalog, db } = services;
  app.get("/", (c) => showMenu(services, c));
  app.get("/watch", (c) => showWatchList(services, c));
  app.get("/help", (c) => sendPage(c, helpPage(catalog.current)));
  app.get("/test-mode", (c) => sendPage(c, testModePage(catalog.current)));

  app.get("/healthz", async (c) => {
    await db.checkHealth();
    return sendText(c, "ok\n");
  });

  for (const asset of Object.values(ASSETS)) {
    app.get(`/assets/:hash/${asset.name}`, (c) => sendAsset(c, asset));
  }
  app.get("/favicon.ico", (c) => sendAsset(c, ASSETS.picture));
}
