/** The whole web app, and its one error handler. */
import { HonoBase } from "hono/hono-base";
import { TrieRouter } from "hono/router/trie-router";
import { type Database, Unavailable } from "../store/database.ts";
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
  readonly watching?: AudienceTimes;
  readonly now?: () => number;
  readonly log?: (line: string) => void;
}

function sendProblem(c: Ctx, { status, message }: Problem): Response {
  if (status === 401 && isApi(c)) c.header("www-authenticate", "Bearer");
  if (isApi(c)) return sendJson(c, { error: message }, status);
  return isHtmx(c) ? sendText(c, message, status) : sendPage(c, errorPage(status, message), status);
}

/** Logs the method and path but no header, query or body: those are where secrets travel. */
function handleError(error: Error, c: Ctx): Response {
  if (error instanceof Problem) return sendProblem(c, error);
  const outage = error instanceof Unavailable;
  const problem = outage
    ? new Problem(503, "The database cannot be reached. It is safe to send the same request again.")
    : new Problem(500, "Something went wrong on the server. It has been logged.");
  const { log, now } = servicesOf(c);
  log(JSON.stringify({
    time: new Date(now()),
    level: "error",
    status: problem.status,
    method: c.req.method,
    path: c.req.path,
    error: error.message,
    stack: outage ? undefined : error.stack,
  }));
  if (outage) c.header("retry-after", "1");
  return sendProblem(c, problem);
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
    log,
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
  app.onError(handleError);
  return { app, audience };
}
