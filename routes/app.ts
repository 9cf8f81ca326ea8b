/** The whole web app: its services, joined to its handlers. */
import { HonoBase } from "hono/hono-base";
import { TrieRouter } from "hono/router/trie-router";
import type { Edition } from "../editions/edition.ts";
import type { Catalog } from "../engine/catalog.ts";
import type { Database } from "../store/database.ts";
import { Listings } from "../store/listings.ts";
import { createRunCache } from "../store/moves.ts";
import type { NamePolicy } from "../store/names.ts";
import { Reviews } from "../store/reviews.ts";
import { Scheduler } from "../store/scheduler.ts";
import { Assets } from "../views/assets.ts";
import { addApi } from "./api/mod.ts";
import type { App } from "./http/context.ts";
import { ErrorLog } from "./http/error_log.ts";
import { problemOf, sendProblem } from "./http/errors.ts";
import { Problem } from "./http/problem.ts";
import { RateLimiter } from "./http/rate_limit.ts";
import { guardPost } from "./http/request.ts";
import { Streams, type StreamTimes } from "./http/streams.ts";
import { addAssets } from "./pages/assets.ts";
import { addMePages } from "./pages/me.ts";
import { addDailyPage } from "./pages/daily.ts";
import { addRacePages } from "./pages/races.tsx";
import { addReviewPages } from "./pages/review.ts";
import { addRunPages } from "./pages/runs.tsx";
import { addScorePages } from "./pages/scores.ts";
import { addSitePages } from "./pages/site.ts";
import type { Services } from "./services.ts";

export interface AppOptions {
  readonly catalog: Catalog<Edition>;
  readonly db: Database;
  /** A minute's allowance for one address; 0 for no limit. */
  readonly rateLimit: number;
  readonly trustProxy?: boolean;
  readonly names?: NamePolicy;
  readonly streamTimes?: StreamTimes;
  readonly now?: () => number;
  readonly log?: (line: string) => void;
}

/** The app, and its streams, which must be closed for the server to stop. */
export function createApp(options: AppOptions): { app: App; streams: Streams; assets: Assets } {
  const { catalog, db, now = Date.now, log = console.error, trustProxy = false } = options;
  const services: Services = {
    catalog,
    db,
    cache: createRunCache(),
    listings: new Listings(db, now),
    reviews: new Reviews(db),
    scheduler: new Scheduler(),
    streams: new Streams(options.streamTimes),
    limiter: new RateLimiter(options.rateLimit, now),
    log: new ErrorLog(log, now),
    names: options.names ?? "typed",
    now,
  };

  const assets = new Assets(catalog.editions.map(({ screen }) => screen.art));

  // The default router compiles every route on the first request, which a cold start would wait for.
  const app: App = new HonoBase({ strict: false });
  app.router = new TrieRouter();
  app.use((c, next) => {
    c.set("startedAt", performance.now());
    c.set("assets", assets);
    c.set("trustProxy", trustProxy);
    return c.req.method === "POST" ? guardPost(c, next) : next();
  });
  addRunPages(app, services);
  addReviewPages(app, services);
  addScorePages(app, services);
  addDailyPage(app, services);
  addRacePages(app, services);
  addMePages(app, services);
  addSitePages(app, services);
  addAssets(app, assets);
  addApi(app, services);
  app.notFound((c) => sendProblem(c, new Problem(404, "There is no such page.")));
  app.onError((error, c) => sendProblem(c, problemOf(services.log, c, error)));
  return { app, streams: services.streams, assets };
}
