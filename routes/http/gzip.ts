/**
 * Gzip for replies to moves, and for static files. `Deno.serve` can compress too, but its Brotli
 * takes longer than the rest of a move, and its gzip makes a static file 40% larger than this does.
 */
import type * as Zlib from "node:zlib";
import { loadZlib } from "../../views/zlib.ts";
import type { Ctx } from "./context.ts";

/**
 * Small buffers. A reply is only a few KiB, so setting up zlib's default buffers would take longer
 * than compressing it.
 */
const FOR_A_MOVE: Zlib.ZlibOptions = { windowBits: 13, memLevel: 5, chunkSize: 2048 };

/**
 * For a reply under 1 KiB, such as one with only the tiles that a move changed, the quickest
 * compression level takes a third of the time and adds about 60 bytes.
 */
const SHORT = 1024;
const FOR_A_PATCH: Zlib.ZlibOptions = { level: 1, windowBits: 10, memLevel: 3, chunkSize: SHORT };

/** A reply with frames repeats itself at a greater distance than the small window reaches. */
const LONG = 8192;
const FOR_FRAMES: Zlib.ZlibOptions = { windowBits: 15, memLevel: 6, chunkSize: 4096 };

export function acceptsGzip(c: Ctx): boolean {
  return /\bgzip\b(?! *; *q=0(\.0*)?( |,|$))/.test(c.req.header("accept-encoding") ?? "");
}

export function gzip(
  body: string | Uint8Array,
  options = body.length < SHORT ? FOR_A_PATCH : body.length < LONG ? FOR_A_MOVE : FOR_FRAMES,
): Uint8Array<ArrayBuffer> {
  return loadZlib().gzipSync(body, options) as Uint8Array<ArrayBuffer>;
}
