/** Writes a PNG with a palette, for the sprite sheets and the link previews. */
import { concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { loadZlib } from "../zlib.ts";

const SIGNATURE = hexToBytes("89504e470d0a1a0a");
/** Eight bits to a pixel, from a palette, with the usual compression and no interlacing. */
const FORMAT = [8, 3, 0, 0, 0];

export interface IndexedImage {
  readonly width: number;
  /** Each pixel's place in `colours`, row by row. */
  readonly pixels: Uint8Array;
  /** Each is written `#rrggbb` or `#rrggbbaa`. */
  readonly colours: readonly string[];
}

function bigEndian(value: number): Uint8Array {
  return Uint8Array.from([24, 16, 8, 0], (shift) => value >>> shift);
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const body = concatBytes(utf8ToBytes(type), new Uint8Array(data));
  return concatBytes(bigEndian(data.length), body, bigEndian(loadZlib().crc32(body)));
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
  const channels = colours.map((colour) => [...hexToBytes(colour.slice(1).padEnd(8, "f"))]);
  return concatBytes(
    SIGNATURE,
    chunk("IHDR", [...bigEndian(width), ...bigEndian(height), ...FORMAT]),
    chunk("PLTE", channels.flatMap((rgba) => rgba.slice(0, 3))),
    chunk("tRNS", channels.map((rgba) => rgba[3])),
    chunk("IDAT", loadZlib().deflateSync(rows, { level })),
    chunk("IEND", []),
  );
}
