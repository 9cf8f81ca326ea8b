/** Writes a PNG with a palette. Every page needs one, so this loads no library. */
import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
/** Eight bits to a pixel, from a palette, with the usual compression and no interlacing. */
const FORMAT = [8, 3, 0, 0, 0];

export interface IndexedImage {
  readonly width: number;
  /** Each pixel's place in `colours`, row by row. */
  readonly pixels: Uint8Array;
  /** Each is written `#rrggbb` or `#rrggbbaa`. */
  readonly colours: readonly string[];
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => value >>> shift & 0xff);
}

function chunk(type: string, data: ArrayLike<number>): Buffer {
  const body = Buffer.concat([Buffer.from(type), Uint8Array.from(data)]);
  const [length, check] = [data.length, crc32(body)].map((value) => Buffer.from(bigEndian(value)));
  return Buffer.concat([length, body, check]);
}

/** `level` is zlib's: 1 is the quickest, and 9 makes the smallest file. */
export function indexedPng(
  { width, pixels, colours }: IndexedImage,
  level: number,
): Uint8Array<ArrayBuffer> {
  const height = pixels.length / width;
  // Each row starts with a zero, which says that it is not filtered.
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) {
    rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  }
  const channels = colours.map((colour) => [...Buffer.from(colour.slice(1).padEnd(8, "f"), "hex")]);
  return new Uint8Array(Buffer.concat([
    SIGNATURE,
    chunk("IHDR", [...bigEndian(width), ...bigEndian(height), ...FORMAT]),
    chunk("PLTE", channels.flatMap((rgba) => rgba.slice(0, 3))),
    chunk("tRNS", channels.map((rgba) => rgba[3])),
    chunk("IDAT", deflateSync(rows, { level })),
    chunk("IEND", []),
  ]));
}
