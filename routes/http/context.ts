/** Hono's types, as this app has them. */
import type { Context } from "hono";
import type { HonoBase } from "hono/hono-base";
import type { Assets } from "../../views/assets.ts";

interface Env {
  Bindings: { readonly remoteAddr?: Deno.Addr };
  Variables: {
    startedAt: number;
    /** The files that every page links to. */
    assets: Assets;
    /** Whether `X-Forwarded-For` and `X-Forwarded-Proto` come from the operator's own proxy. */
    trustProxy: boolean;
  };
}

export type App = HonoBase<Env>;
export type Ctx = Context<Env>;
