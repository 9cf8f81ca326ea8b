/**
 * Creates a Hono app with no routes, but with what all routes share: services, checks on POSTs, and
 * error replies.
 */
import { HonoBase } from "hono/hono-base";
import { TrieRouter } from "hono/router/trie-router";
import { Problem } from "../../app/problem.ts";
import type { App, WebServices } from "./context.ts";
import { problemOf, sendProblem } from "./errors.ts";
import { guardPost } from "./request.ts";

export function createBaseApp(services: WebServices): App {
  // The default router compiles every route on the first request, which a cold start would wait
  // for.
  const app: App = new HonoBase({ strict: false });
  app.router = new TrieRouter();
  app.use((c, next) => {
    c.set("startedAt", performance.now());
    c.set("services", services);
    return c.req.method === "POST" ? guardPost(c, next) : next();
  });
  app.notFound((c) => sendProblem(c, new Problem("not found", "There is no such page.")));
  app.onError((error, c) => sendProblem(c, problemOf(services.log, c, error)));
  return app;
}
