/** Reading a request: where it is from, and its body. */
import type { Next } from "hono";
import { bodyLimit } from "hono/body-limit";
import { type Ctx, servicesOf } from "./context.ts";
import { Problem, quoted } from "./problem.ts";

const MAX_BODY = 8 * 1024;

function tooLarge(): never {
  throw new Problem(413, `A request body may be at most ${MAX_BODY} bytes.`);
}

const limitStreamedBody = bodyLimit({ maxSize: MAX_BODY, onError: tooLarge });

export function isApi(c: Ctx): boolean {
  return c.req.path.startsWith("/api/");
}

export function isHtmx(c: Ctx): boolean {
  return c.req.header("hx-request") === "true";
}

/** What the operator's proxy says: it appends, so only the last value is its own. */
function forwarded(c: Ctx, header: string): string | undefined {
  return servicesOf(c).trustProxy ? c.req.header(header)?.split(",").at(-1)?.trim() : undefined;
}

/** The URL as the player's browser has it. */
export function publicUrl(c: Ctx): URL {
  const url = new URL(c.req.url);
  if (forwarded(c, "x-forwarded-proto") === "https") url.protocol = "https:";
  return url;
}

export function clientAddress(c: Ctx): string {
  const remote = c.env?.remoteAddr;
  return forwarded(c, "x-forwarded-for") ?? (remote && "hostname" in remote ? remote.hostname : "");
}

/** Text browsers send neither header, so only what says that it is cross-site is refused. */
function isCrossSite(c: Ctx): boolean {
  const site = c.req.header("sec-fetch-site");
  if (site) return site !== "same-origin" && site !== "none";
  const origin = c.req.header("origin");
  return origin !== undefined && URL.parse(origin)?.host !== publicUrl(c).host;
}

/** Refuses a form from another site, and a body past the limit before it is read whole. */
export function guardPost(c: Ctx, next: Next): Promise<Response | void> {
  if (!isApi(c) && isCrossSite(c)) throw new Problem(403, "This form was sent from another site.");
  // Hono's own check opens the body as a stream, which costs more than the rest of a move.
  const length = c.req.header("content-length");
  if (length === undefined || c.req.header("transfer-encoding")) {
    return limitStreamedBody(c, next).catch((error) =>
      Promise.reject(error instanceof Problem ? error : cutOff())
    );
  }
  return Number(length) > MAX_BODY ? tooLarge() : next();
}

function malformed(format: string): never {
  throw new Problem(400, `The request body is not valid ${format}.`);
}

/** The connection broke, or the server is stopping. The body itself may have been sound. */
function cutOff(): never {
  throw new Problem(503, "The request did not arrive whole. It is safe to send it again.");
}

export async function readForm(c: Ctx): Promise<URLSearchParams> {
  const text = await c.req.raw.text().catch(cutOff);
  const type = c.req.header("content-type");
  if (!type?.startsWith("multipart/")) return new URLSearchParams(text);
  const data = await new Response(text, { headers: { "content-type": type } }).formData()
    .catch(() => malformed("form data"));
  return new URLSearchParams(
    [...data].filter((field): field is [string, string] => typeof field[1] === "string"),
  );
}

export async function readJson(c: Ctx): Promise<Readonly<Record<string, unknown>>> {
  const text = await c.req.raw.text().catch(cutOff);
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    malformed("JSON");
  }
  if (typeof body !== "object" || body === null || Array.isArray(body)) {
    throw new Problem(400, "The request body must be a JSON object.");
  }
  return body as Record<string, unknown>;
}

/** A field that holds a whole number in a range. */
export function wholeNumber(name: string, text: string, min: number, max: number): number {
  const digits = text.normalize("NFKC").trim();
  if (/^\d{1,15}$/.test(digits) && +digits >= min && +digits <= max) return +digits;
  throw new Problem(
    400,
    `${name} must be a whole number from ${min} to ${max}, not ${quoted(text)}.`,
  );
}

/** The turn that a batch says it was made against. */
export function readTurn(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new Problem(400, "turn must be the run's turn, as a whole number.");
}
