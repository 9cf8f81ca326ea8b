/** Builds responses. Every response passes through `respond`, which adds the common headers. */
import type { Child } from "hono/jsx";
import type { StatusCode } from "hono/utils/http-status";
import { Layout, type Page } from "../../views/layout.tsx";
import type { Ctx } from "./context.ts";
import { acceptsGzip, gzip } from "./gzip.ts";
import { hasChosen } from "./look.ts";
import { publicUrl } from "./request.ts";

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

export function respond(
  c: Ctx,
  body: string | Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array> | null,
  status: StatusCode,
  headers: Record<string, string>,
): Response {
  // A game's page is soon out of date, and may hold what only its player should see. Lynx obeys
  // only `no-cache`, and only when the two are in this order.
  headers["cache-control"] ??= "no-store, no-cache";
  headers["x-content-type-options"] = "nosniff";
  headers["server-timing"] = `app;dur=${(performance.now() - c.get("startedAt")).toFixed(1)}`;
  // Hono drops the body of a reply to HEAD, which would leave its length at 0.
  if (c.req.method === "HEAD" && !(body instanceof ReadableStream)) {
    headers["content-length"] = String(new Blob([body ?? ""]).size);
  }
  return c.newResponse(body, status, headers);
}

/**
 * Sends text gzipped, if the client accepts that. Replies to moves use this, and pages leave it to
 * `Deno.serve`.
 */
function sendGzipped(c: Ctx, text: string, status: StatusCode, type: string): Response {
  if (!acceptsGzip(c)) return respond(c, text, status, { "content-type": type });
  return respond(c, gzip(text), status, { "content-type": type, "content-encoding": "gzip" });
}

export function sendFragment(c: Ctx, view: Child, status: StatusCode = 200): Response {
  return sendGzipped(c, String(view), status, "text/html; charset=utf-8");
}

export function sendPage(c: Ctx, page: Page, status: StatusCode = 200): Response {
  return respond(
    c,
    String(
      <Layout
        page={page}
        url={publicUrl(c)}
        assets={c.get("services").assets}
        letters={hasChosen(c, "letters")}
        noRings={hasChosen(c, "norings")}
      />,
    ),
    status,
    {
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": POLICY,
      // With no referrer at all, Chromium sends forms with `Origin: null`.
      "referrer-policy": "same-origin",
    },
  );
}

export function sendJson(c: Ctx, value: object, status: StatusCode = 200): Response {
  return sendGzipped(c, JSON.stringify(value), status, "application/json");
}

export function sendText(c: Ctx, text: string, status: StatusCode = 200): Response {
  return respond(c, text, status, { "content-type": "text/plain; charset=utf-8" });
}

export function sendEvents(c: Ctx, stream: ReadableStream<Uint8Array>): Response {
  return respond(c, stream, 200, {
    "content-type": "text/event-stream",
    // Compression and proxy buffers would each hold events back.
    "cache-control": "no-store, no-transform",
    "x-accel-buffering": "no",
  });
}

/**
 * Redirects to a path. A bare path works behind any proxy, but lynx stops to warn unless it gets a
 * whole URL.
 */
export function seeOther(c: Ctx, path: string): Response {
  const lynx = c.req.header("user-agent")?.startsWith("Lynx");
  return respond(c, null, 303, { location: lynx ? publicUrl(c).origin + path : path });
}

/**
 * A streamed body. Its first part is awaited here, so that an early failure can still be answered
 * with its own status.
 */
export async function streamOf(parts: AsyncGenerator<string>): Promise<ReadableStream<Uint8Array>> {
  const first = await parts.next();
  async function* all(): AsyncGenerator<string> {
    if (!first.done) yield first.value;
    yield* parts;
  }
  return ReadableStream.from(all()).pipeThrough(new TextEncoderStream());
}
