/** Writes a PNG with a palette. Every page needs one, so this loads no library. */
import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Eight bits to a pixel, from a palette, with the usual compression and no interlacing. */
const FORMAT = [8, 3, 0, 0, 0];
const NO_FILTER = 0;

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => value >>> shift & 0xff);
}

function chunk(type: string, data: Iterable<number>): number[] {
  const body = [...Buffer.from(type), ...data];
  return [...bigEndian(body.length - type.length), ...body, ...bigEndian(crc32(Buffer.from(body)))];
}

/** `rows` holds places in `colours`, which are written `#rrggbb` or `#rrggbbaa`. */
export function indexedPng(
  rows: readonly number[][],
  colours: readonly string[],
): Uint8Array<ArrayBuffer> {
  const channels = colours.map((colour) => [...Buffer.from(colour.slice(1).padEnd(8, "f"), "hex")]);
  return new Uint8Array([
    ...SIGNATURE,
    ...chunk("IHDR", [...bigEndian(rows[0].length), ...bigEndian(rows.length), ...FORMAT]),
    ...chunk("PLTE", channels.flatMap((rgba) => rgba.slice(0, 3))),
    ...chunk("tRNS", channels.map((rgba) => rgba[3])),
    ...chunk(
      "IDAT",
      deflateSync(Buffer.from(rows.flatMap((row) => [NO_FILTER, ...row])), { level: 9 }),
    ),
    ...chunk("IEND", []),
  ]);
}
