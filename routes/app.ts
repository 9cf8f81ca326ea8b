/** The whole web app. This builds the services, and joins them to the pages and the API. */
import type { NamePolicy } from "../app/players/names.ts";
import { RateLimiter } from "../app/rate_limit.ts";
import { Scheduler } from "../app/scheduler.ts";
import type { SiteCatalog } from "../editions/edition.ts";
import { lazyModule } from "../editions/lazy_module.ts";
import type { Database } from "../store/kv/database.ts";
import { Assets } from "../views/assets.ts";
import { createBaseApp } from "./http/base_app.ts";
import type { App, Handler, WebServices } from "./http/context.ts";
import { ErrorLog } from "./http/error_log.ts";
import { Streams, type StreamTimes } from "./http/streams.ts";
import { addAssets } from "./pages/assets.ts";
import { SITE_MAP } from "./site_map.ts";

const apiCode = lazyModule<typeof import("./api/mod.ts")>(import.meta.resolve("./api/mod.ts"));

export interface AppOptions {
  readonly catalog: SiteCatalog;
  readonly db: Database;
  /** A minute's allowance for one address, or 0 for no limit. */
  readonly rateLimit: number;
  readonly trustProxy?: boolean;
  readonly names?: NamePolicy;
  readonly streamTimes?: StreamTimes;
  readonly now?: () => number;
  readonly log?: (line: string) => void;
}

function createServices(options: AppOptions): WebServices {
  const { catalog, db, now = Date.now, log = console.error, trustProxy = false, names = "typed" } =
    options;
  return {
    catalog,
    db,
    now,
    names,
    trustProxy,
    scheduler: new Scheduler(),
    limiter: new RateLimiter(options.rateLimit, now),
    assets: new Assets(
      catalog.editions.flatMap(({ screen }) => [screen.art, ...screen.reviewArts ?? []]),
    ),
    streams: new Streams(options.streamTimes),
    log: new ErrorLog(log, now),
  };
}

/**
 * Returns the app and its services. The services' streams must be closed before the server can
 * stop.
 */
export function createApp(options: AppOptions): { app: App; services: WebServices } {
  const services = createServices(options);
  const app = createBaseApp(services);
  for (const { method, path, loadHandler } of SITE_MAP) {
    let handler: Handler | undefined;
    app.on(
      method,
      path,
      async (c) => (handler ??= await loadHandler())(services, c),
    );
  }
  addAssets(app, services.assets);

  let api: Promise<App> | undefined;
  app.all("/api/*", async (c) => {
    api ??= apiCode().then(({ createApi }) => createApi(services));
    return (await api).fetch(c.req.raw, c.env);
  });
  return { app, services };
}
