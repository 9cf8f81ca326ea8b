/** What every route is given. */
import type { Context } from "hono";
import type { HonoBase } from "hono/hono-base";
import type { Database } from "../store/database.ts";
import type { RunCache } from "../store/moves.ts";
import type { NamePolicy } from "../store/names.ts";
import type { Listings } from "../store/listings.ts";
import type { Memo } from "../store/memo.ts";
import type { Scheduler } from "../store/scheduler.ts";
import type { ErrorLog } from "./error_log.ts";
import type { Audience } from "./audience.ts";
import type { RateLimiter } from "./rate_limit.ts";

export interface Services {
  readonly db: Database;
  readonly cache: RunCache;
  readonly listings: Listings;
  readonly scheduler: Scheduler;
  /** What has been worked out about finished runs, which never change. */
  readonly reviews: Memo<unknown>;
  readonly names: NamePolicy;
  readonly log: ErrorLog;
  readonly audience: Audience;
  readonly limiter: RateLimiter;
  /** Whether `X-Forwarded-For` and `X-Forwarded-Proto` come from the operator's own proxy. */
  readonly trustProxy: boolean;
  now(): number;
}

interface Env {
  Bindings: { readonly remoteAddr?: Deno.Addr };
  Variables: { services: Services; startedAt: number };
}

export type App = HonoBase<Env>;
export type Ctx = Context<Env>;

export function servicesOf(c: Ctx): Services {
  return c.get("services");
}
