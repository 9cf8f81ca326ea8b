/** Paints the picture for a preview of a link: an illustration on a wall at dusk. */
import type { Steps } from "../../engine/steps.ts";
import { SITE_PICTURES } from "../pictures/shared.ts";
import { PALETTE, type Pictures, rowsOf, SIZE } from "../pictures/sprite_sheet.ts";
import { Canvas, mix } from "./canvas.ts";
import type { Ground, Illustration, Line, Look, Place } from "./illustration.ts";
import { PREVIEW_HEIGHT, PREVIEW_WIDTH } from "./link.ts";
import { DIGITS, PREVIEW_PICTURES } from "./pictures.ts";

export interface Poster {
  readonly illustration: Illustration;
  /** The game's own pictures. */
  readonly pictures?: Pictures;
  /** Two large pictures, for the left and the right. Some apps crop them off, to show a square. */
  readonly sides?: readonly [string, string];
}

const GROUNDS: Readonly<Record<Ground, string>> = {
  hidden: "#575078",
  open: "#1b1824",
  lit: "#8a5a26",
  harm: "#6b2226",
  success: "#1f5236",
};
const LINES: Readonly<Record<Line["kind"], string>> = {
  passage: "#655e7c",
  walk: "#f5b94f",
  shot: "#ff6b5c",
};
/** Higher digits take the last colour. */
const DIGIT_COLOURS = ["#9cc2ff", "#a4e08e", "#ffb08f", "#e3a9d0"];
const [NIGHT, DUSK, FRAME] = ["#16141c", "#454a94", "#0c0a10"];

const BRICK = { width: 80, height: 42, mortar: 4, shades: 7 } as const;
const MARGIN = 24;
/** The width that is kept for each of a poster's `sides`, and how large their pixels are. */
const SIDE = { width: 204, scale: 14 } as const;

function paintWall(canvas: Canvas): void {
  const { width, height, mortar, shades } = BRICK;
  const colours = Array.from({ length: shades + 1 }, (_, at) => mix(NIGHT, DUSK, at / shades));
  canvas.fill(0, 0, PREVIEW_WIDTH, PREVIEW_HEIGHT, NIGHT);
  for (let y = 0; y < PREVIEW_HEIGHT; y += height) {
    for (let x = y / height % 2 * -width / 2; x < PREVIEW_WIDTH; x += width) {
      const across = (x + width / 2) / PREVIEW_WIDTH - 0.5;
      const down = (y + height / 2) / PREVIEW_HEIGHT - 0.5;
      const light = Math.max(0, 1 - Math.hypot(across * 1.4, down * 1.2));
      canvas.fill(x, y, width - mortar, height - mortar, colours[Math.round(light * shades)]);
    }
  }
}

/** Paints rows of characters with the top left at `place`. One with no colour is left clear. */
function paintRows(
  canvas: Canvas,
  rows: readonly string[],
  colours: Readonly<Record<string, string>>,
  place: Place,
  scale: number,
): void {
  for (const [y, row] of rows.entries()) {
    for (const { 0: run, index: x } of row.matchAll(/(.)\1*/g)) {
      const colour = colours[run[0]];
      if (!colour) continue;
      canvas.fill(place.x + x * scale, place.y + y * scale, run.length * scale, scale, colour);
    }
  }
}

function paintGround(canvas: Canvas, ground: Ground, { x, y }: Place, scale: number): void {
  const [size, edge] = [SIZE * scale, Math.ceil(scale / 2)];
  canvas.fill(x, y, size, size, GROUNDS[ground]);
  canvas.fill(x, y, size, edge, "#ffffff1a");
  canvas.fill(x, y, edge, size, "#ffffff1a");
  if (ground !== "hidden") return;
  canvas.fill(x, y + size - scale, size, scale, "#38334f");
  canvas.fill(x + size - scale, y, scale, size, "#38334f");
}

function paintTile(
  canvas: Canvas,
  pictures: Pictures,
  { ground, picture, digit, ...place }: Look & Place,
  scale: number,
): void {
  if (ground) paintGround(canvas, ground, place, scale);
  if (picture && picture in pictures) {
    paintRows(canvas, rowsOf(picture, pictures[picture]), PALETTE, place, scale);
  }
  if (digit) {
    const colour = DIGIT_COLOURS[Math.min(digit, DIGIT_COLOURS.length) - 1];
    const corner = { x: place.x + Math.round(3.5 * scale), y: place.y + Math.round(2.5 * scale) };
    paintRows(canvas, DIGITS[digit - 1], { "#": colour }, corner, scale);
  }
}

/** Paints a line as a row of squares, so that it looks like the pixel art around it. */
function paintLine(canvas: Canvas, { from, to, kind }: Line, scale: number): void {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / scale);
  const width = kind === "passage" ? scale : 2 * scale;
  for (let step = 0; step <= steps; step += kind === "shot" ? 3 : 1) {
    const at = (axis: keyof Place): number =>
      Math.round(from[axis] + (to[axis] - from[axis]) * step / steps + (SIZE * scale - width) / 2);
    canvas.fill(at("x"), at("y"), width, width, LINES[kind]);
  }
}

/** Returns a poster as a PNG. The illustration is as large as whole pixels allow. */
export function* paintPoster({ illustration, sides, ...poster }: Poster): Steps<
  Uint8Array<ArrayBuffer>
> {
  const { tiles, lines = [] } = illustration;
  const pictures = { ...PREVIEW_PICTURES, ...SITE_PICTURES, ...poster.pictures };
  const width = SIZE * (Math.max(...tiles.map(({ x }) => x)) + 1);
  const height = SIZE * (Math.max(...tiles.map(({ y }) => y)) + 1);
  const room = PREVIEW_WIDTH - 2 * (sides ? SIDE.width : MARGIN);
  const fit = Math.min(room / width, (PREVIEW_HEIGHT - 2 * MARGIN) / height);
  const scale = Math.max(1, Math.floor(fit));
  const [left, top] = [(PREVIEW_WIDTH - width * scale) / 2, (PREVIEW_HEIGHT - height * scale) / 2]
    .map(Math.round);
  const inPixels = ({ x, y }: Place): Place => (
    { x: left + Math.round(x * SIZE * scale), y: top + Math.round(y * SIZE * scale) }
  );

  const canvas = new Canvas();
  paintWall(canvas);
  if (sides) {
    for (const [border, colour] of [[12, LINES.walk], [8, FRAME]] as const) {
      const [across, down] = [width, height].map((side) => Math.round(side * scale) + 2 * border);
      canvas.fill(left - border, top - border, across, down, colour);
    }
    const size = SIZE * SIDE.scale;
    const [inset, y] = [Math.round((left - 12 - size) / 2), (PREVIEW_HEIGHT - size) / 2];
    for (const [at, x] of [inset, PREVIEW_WIDTH - inset - size].entries()) {
      paintTile(canvas, pictures, { x, y, picture: sides[at] }, SIDE.scale);
    }
  }
  for (const { from, to, kind } of lines) {
    paintLine(canvas, { from: inPixels(from), to: inPixels(to), kind }, scale);
  }
  for (const tile of tiles) paintTile(canvas, pictures, { ...tile, ...inPixels(tile) }, scale);
  yield;
  return canvas.toPng();
}
