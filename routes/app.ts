/** The whole web app, and its one error handler. */
import { HonoBase } from "hono/hono-base";
import { TrieRouter } from "hono/router/trie-router";
import type { Database } from "../store/database.ts";
import { Listings } from "../store/listings.ts";
import { Memo } from "../store/memo.ts";
import type { NamePolicy } from "../store/names.ts";
import { PlayerGone } from "../store/players.ts";
import { Scheduler, TooMuchWork } from "../store/scheduler.ts";
import { Unavailable } from "../store/unavailable.ts";
import { ErrorLog } from "./error_log.ts";
import { createRunCache } from "../store/moves.ts";
import { errorPage } from "../views/pages/error.tsx";
import { addApiRoutes } from "./api.ts";
import { Audience, type AudienceTimes } from "./audience.ts";
import { type App, type Ctx, type Services, servicesOf } from "./context.ts";
import { addMeRoutes } from "./me.ts";
import { Problem } from "./problem.ts";
import { RateLimiter } from "./rate_limit.ts";
import { sendJson, sendPage, sendText } from "./reply.tsx";
import { guardPost, isApi, isHtmx } from "./request.ts";
import { addReviewRoutes } from "./review.ts";
import { addRunRoutes } from "./runs.tsx";
import { addScoreRoutes } from "./scores.ts";
import { addSiteRoutes } from "./site.ts";

export interface AppOptions {
  readonly db: Database;
  /** A minute's allowance for one address; 0 for no limit. */
  readonly rateLimit: number;
  readonly trustProxy?: boolean;
  readonly names?: NamePolicy;
  readonly watching?: AudienceTimes;
  readonly now?: () => number;
  readonly log?: (line: string) => void;
}

function sendProblem(c: Ctx, { status, message, retryAfter }: Problem): Response {
  if (retryAfter) c.header("retry-after", String(retryAfter));
  if (status === 401 && isApi(c)) c.header("www-authenticate", "Bearer");
  if (isApi(c)) return sendJson(c, { error: message }, status);
  return isHtmx(c) || c.req.path === "/healthz" || c.req.path.endsWith("/events")
    ? sendText(c, message, status)
    : sendPage(c, errorPage(status, message), status);
}

/** What to tell the asker about an error, which is logged unless it is the asker's own doing. */
function problemOf(error: Error, c: Ctx): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof PlayerGone) return new Problem(401, "This player has just been deleted.");
  if (error instanceof TooMuchWork) {
    return new Problem(429, "Too many hints, replays and analyses are waiting for you at once.", 1);
  }
  const { log } = servicesOf(c);
  const failure = { method: c.req.method, path: c.req.path, error: error.message };
  if (error instanceof Unavailable) {
    log.addRepeating(error.summary, { status: 503, ...failure });
    return new Problem(503, `${error.summary} It is safe to send the same request again.`, 1);
  }
  log.add({ status: 500, ...failure, stack: error.stack });
  return new Problem(500, "Something went wrong on the server. It has been logged.");
}

/** The app, and its watchers, whose streams must be closed for the server to stop. */
export function createApp(options: AppOptions): { app: App; audience: Audience } {
  const { db, now = Date.now, log = console.error, trustProxy = false } = options;
  const audience = new Audience(db, now, options.watching);
  const limiter = new RateLimiter(options.rateLimit);
  const services: Services = {
    db,
    cache: createRunCache(),
    audience,
    limiter,
    trustProxy,
    now,
    names: options.names ?? "typed",
    listings: new Listings(db, now),
    scheduler: new Scheduler(),
    reviews: new Memo(200),
    log: new ErrorLog(log, now),
  };

  // The default router compiles every route on the first request, which a cold start would wait for.
  const app: App = new HonoBase({ strict: false });
  app.router = new TrieRouter();
  app.use((c, next) => {
    c.set("startedAt", performance.now());
    c.set("services", services);
    return c.req.method === "POST" ? guardPost(c, next) : next();
  });
  addRunRoutes(app);
  addApiRoutes(app);
  addReviewRoutes(app);
  addScoreRoutes(app);
  addMeRoutes(app);
  addSiteRoutes(app);
  app.notFound((c) => sendProblem(c, new Problem(404, "There is no such page.")));
  app.onError((error, c) => sendProblem(c, problemOf(error, c)));
  return { app, audience };
}
