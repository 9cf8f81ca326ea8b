/** Turns pixel art, which is written as text diagrams, into one sprite sheet. */
import { indexedPng } from "./indexed_png.ts";

/** Diagrams by name. Each is 12 lines of 12 characters of the palette; indentation is ignored. */
export type Pictures = Readonly<Record<string, string>>;

/** The width and height of a picture, in pixels. */
export const SIZE = 12;

const TRANSPARENT = ".";

/**
 * The colour of each character in a diagram. A capital letter is a darker shade of its small
 * letter. Pictures are lit from the top left, and have a dark outline around bright fills so that
 * they show on both dark and pale floors.
 */
export const PALETTE: Readonly<Record<string, string>> = {
  "#": "#2a1c33", // outline
  w: "#fffdf2", // white
  s: "#c0c6d8", // steel
  S: "#7b7a96",
  y: "#ffe45c", // gold
  Y: "#f59e23",
  b: "#c07a3e", // brown
  B: "#7d4628",
  r: "#f74f45", // red
  R: "#b02443",
  g: "#8fdc4f", // green
  G: "#3b9447",
  c: "#72e2f7", // blue
  C: "#2f86e0",
  p: "#c088f5", // purple
  P: "#7d4bc2",
  f: "#ffcfa3", // skin
  "*": "#ffb83059", // lamplight; this and the rest are translucent
  "+": "#ffffff1a", // a lit edge
  "-": "#00000026", // a shadow
  "=": "#00000059", // a joint between stones
};

/** Returns a diagram's rows. Throws unless they form a square of the palette's characters. */
export function rowsOf(name: string, diagram: string): string[] {
  const rows = diagram.trim().split("\n").map((row) => row.trim());
  const fault = (detail: string): Error => new Error(`The picture "${name}" ${detail}.`);
  if (rows.length !== SIZE) throw fault(`has ${rows.length} rows, not ${SIZE}`);
  for (const [y, row] of rows.entries()) {
    const unknown = [...row].find((pixel) => pixel !== TRANSPARENT && !(pixel in PALETTE));
    if (unknown) throw fault(`has the unknown colour "${unknown}" in row ${y + 1}`);
    if (row.length !== SIZE) throw fault(`has ${row.length} pixels in row ${y + 1}, not ${SIZE}`);
  }
  return rows;
}

/**
 * Returns a PNG of the pictures side by side, in key order. Throws if a diagram is malformed. An SVG
 * would be larger, and a browser lays one out again whenever it paints it at another size.
 */
export function spriteSheetOf(pictures: Pictures): Uint8Array<ArrayBuffer> {
  const diagrams = Object.entries(pictures).map(([name, diagram]) => rowsOf(name, diagram));
  const strip = Array.from({ length: SIZE }, (_, y) => diagrams.map((rows) => rows[y]).join(""));
  const characters = strip.join("");
  const used = [...new Set(characters)];
  return indexedPng({
    width: strip[0].length,
    pixels: Uint8Array.from(characters, (pixel) => used.indexOf(pixel)),
    colours: used.map((pixel) => PALETTE[pixel] ?? "#00000000"),
  }, 9);
}
