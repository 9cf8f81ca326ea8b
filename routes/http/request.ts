/** Reading a request: where it is from, and its body. */
import type { Next } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Ctx } from "./context.ts";
import { Problem } from "../../app/problem.ts";

const MAX_BODY = 8 * 1024;

function tooLarge(): never {
  throw new Problem("too large", `A request body may be at most ${MAX_BODY} bytes.`);
}

const limitStreamedBody = bodyLimit({ maxSize: MAX_BODY, onError: tooLarge });

export function isApi(c: Ctx): boolean {
  return c.req.path.startsWith("/api/");
}

export function isHtmx(c: Ctx): boolean {
  return c.req.header("hx-request") === "true";
}

/**
 * Returns a forwarded header, if the proxy is trusted. A proxy appends, so only the last value is
 * its own.
 */
function forwarded(c: Ctx, header: string): string | undefined {
  return c.get("services").trustProxy ? c.req.header(header)?.split(",").at(-1)?.trim() : undefined;
}

/** The URL as the player's browser has it. */
export function publicUrl(c: Ctx): URL {
  const url = new URL(c.req.url);
  if (forwarded(c, "x-forwarded-proto") === "https") url.protocol = "https:";
  return url;
}

function clientAddress(c: Ctx): string {
  const remote = c.env?.remoteAddr;
  return forwarded(c, "x-forwarded-for") ?? (remote && "hostname" in remote ? remote.hostname : "");
}

/**
 * Returns an IPv4 address as it is, and an IPv6 address's /64, since one customer can use any
 * address in that.
 */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/**
 * Returns the key that limits are counted under: the people at one address, or the programs there.
 */
export function clientOf(c: Ctx): string {
  return `${isApi(c) ? "bots" : "people"} ${networkOf(clientAddress(c))}`;
}

/**
 * Returns whether a request's headers say that it is from another site. Text browsers send neither
 * header, and pass.
 */
function isCrossSite(c: Ctx): boolean {
  const site = c.req.header("sec-fetch-site");
  if (site) return site !== "same-origin" && site !== "none";
  const origin = c.req.header("origin");
  return origin !== undefined && URL.parse(origin)?.host !== publicUrl(c).host;
}

/** Refuses a form from another site, and refuses an oversized body without reading all of it. */
export function guardPost(c: Ctx, next: Next): Promise<Response | void> {
  if (!isApi(c) && isCrossSite(c)) {
    throw new Problem("forbidden", "This form was sent from another site.");
  }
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
  throw new Problem("invalid", `The request body is not valid ${format}.`);
}

/**
 * Throws for a body that did not all arrive, because the connection broke or the server is
 * stopping.
 */
function cutOff(): never {
  throw new Problem(
    "unavailable",
    "The request did not arrive whole. It is safe to send it again.",
  );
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

/** The first value of each of a form's fields. */
export function fieldsOf(form: URLSearchParams): Readonly<Record<string, string | undefined>> {
  const fields: Record<string, string> = Object.create(null);
  form.forEach((value, name) => fields[name] ??= value);
  return fields;
}

/** `emptyBody` stands in for a body that is missing, on a route that needs none. */
export async function readJson(c: Ctx, emptyBody = ""): Promise<Readonly<Record<string, unknown>>> {
  const text = await c.req.raw.text().catch(cutOff);
  let body: unknown;
  try {
    body = JSON.parse(text || emptyBody);
  } catch {
    malformed("JSON");
  }
  if (typeof body !== "object" || body === null || Array.isArray(body)) {
    throw new Problem("invalid", "The request body must be a JSON object.");
  }
  return body as Record<string, unknown>;
}

/** The id in a path such as `/runs/:id`. */
export function idOf(c: Ctx): string {
  return c.req.param("id") ?? "";
}

/**
 * Returns a form's fields, with `pick` split into `game` and `mode`. Without a script, one
 * `<select>` can set only one field, so a list of modes sends both in `pick`.
 */
export function withPick(
  fields: Readonly<Record<string, string | undefined>>,
): Record<string, string | undefined> {
  const [game = fields.game, mode = fields.mode] = fields.pick?.split(" ") ?? [];
  return { ...fields, game, mode };
}

/**
 * Returns whether a person has just asked for this stream, which restarts its idle timer. A browser
 * that reconnects by itself repeats the URL with its `?wake`, but adds `Last-Event-ID`.
 */
export function isWakeRequest(c: Ctx): boolean {
  return c.req.query("wake") !== undefined && c.req.header("last-event-id") === undefined;
}

/**
 * The name that was typed into a form, if any was. A field that is blank, or that still has the name
 * it came with in `was`, asks for no change, so an old page cannot undo a later renaming.
 */
export function typedNameIn(
  { name, was }: Readonly<Record<string, string | undefined>>,
): string | undefined {
  return name === was ? undefined : name?.trim() || undefined;
}
