/** Writing a response. Every one is made here, once, with its headers and its compression. */
import { gzipSync } from "node:zlib";
import type { Child } from "hono/jsx";
import type { StatusCode } from "hono/utils/http-status";
import { Layout, type Page } from "../views/layout.tsx";
import type { Ctx } from "./context.ts";
import { publicUrl } from "./request.ts";

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/** Below this, gzip's own framing outweighs what it saves. */
const SMALLEST_COMPRESSED = 256;

/** Replies are a few KiB, and zlib's default buffers take longer to set up than to fill. */
const GZIP_OPTIONS = { windowBits: 13, memLevel: 5, chunkSize: 2048 } as const;

type HeaderFields = Record<string, string>;

export function acceptsGzip(c: Ctx): boolean {
  return /\bgzip\b(?! *; *q=0(\.0*)?( |,|$))/.test(c.req.header("accept-encoding") ?? "");
}

export function respond(
  c: Ctx,
  body: string | Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array> | null,
  status: StatusCode,
  headers: HeaderFields,
): Response {
  if (typeof body === "string" && body.length >= SMALLEST_COMPRESSED && acceptsGzip(c)) {
    body = gzipSync(body, GZIP_OPTIONS) as Uint8Array<ArrayBuffer>;
    headers["content-encoding"] = "gzip";
  }
  // A board is never right for long, and a page may hold what only its player should see.
  headers["cache-control"] ??= "no-store";
  headers["x-content-type-options"] = "nosniff";
  headers["server-timing"] = `app;dur=${(performance.now() - c.get("startedAt")).toFixed(1)}`;
  return c.newResponse(body, status, headers);
}

/** No view is asynchronous, so JSX is its HTML at once. */
export function htmlOf(view: Child): string {
  return String(view);
}

export function sendFragment(c: Ctx, view: Child, status: StatusCode = 200): Response {
  return respond(c, htmlOf(view), status, { "content-type": "text/html; charset=utf-8" });
}

export function sendPage(c: Ctx, page: Page, status: StatusCode = 200): Response {
  return respond(c, htmlOf(<Layout page={page} url={publicUrl(c)} />), status, {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": POLICY,
    // With no referrer at all, Chromium sends forms with `Origin: null`.
    "referrer-policy": "same-origin",
  });
}

export function sendJson(c: Ctx, value: object, status: StatusCode = 200): Response {
  return respond(c, JSON.stringify(value), status, { "content-type": "application/json" });
}

export function sendText(c: Ctx, text: string, status: StatusCode = 200): Response {
  return respond(c, text, status, { "content-type": "text/plain; charset=utf-8" });
}

/** A path is right behind any proxy, but lynx pauses to scold whatever is not a whole URL. */
export function seeOther(c: Ctx, path: string): Response {
  const lynx = c.req.header("user-agent")?.startsWith("Lynx");
  return respond(c, null, 303, { location: lynx ? publicUrl(c).origin + path : path });
}
