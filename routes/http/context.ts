/** Hono's types as this app has them, and the type of a route's handler. */
import type { Context } from "hono";
import type { HonoBase } from "hono/hono-base";
import type { Asker } from "../../app/players/visitors.ts";
import type { Services } from "../../app/services.ts";
import type { Assets } from "../../views/assets.ts";
import type { ErrorLog } from "./error_log.ts";
import type { Streams } from "./streams.ts";

/** The application's services, and those that only a web server needs. */
export interface WebServices extends Services {
  /** The files that pages link to. */
  readonly assets: Assets;
  readonly streams: Streams;
  readonly log: ErrorLog;
  /** Whether `X-Forwarded-For` and `X-Forwarded-Proto` come from the operator's own proxy. */
  readonly trustProxy: boolean;
}

interface Env {
  Bindings: { readonly remoteAddr?: Deno.Addr };
  Variables: {
    services: WebServices;
    /** When the request arrived, by `performance.now()`. */
    startedAt: number;
    /** Set by `askerOf` when it is first called, since hashing a cookie takes time. */
    asker?: Asker;
  };
}

export type App = HonoBase<Env>;
export type Ctx = Context<Env>;

export type Handler = (services: WebServices, c: Ctx) => Promise<Response> | Response;
