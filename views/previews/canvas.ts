/** A picture of a preview's size that is painted in rectangles, and saved as a PNG with a palette. */
import { indexedPng } from "../pictures/indexed_png.ts";
import { PREVIEW_HEIGHT, PREVIEW_WIDTH } from "./link.ts";

/** Returns the channels of `#rrggbb` or `#rrggbbaa`. */
function channelsOf(colour: string): number[] {
  return colour.match(/\w\w/g)!.map((pair) => parseInt(pair, 16));
}

/** Returns the colour that is `share` of the way from one colour to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((value, at) => value + (target[at] - value) * share);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

const MAX_COLOURS = 256;

export class Canvas {
  readonly #pixels = new Uint8Array(PREVIEW_WIDTH * PREVIEW_HEIGHT);
  readonly #colours: string[] = [];
  /** The place in the palette of each opaque colour, and of each translucent one over another. */
  readonly #indexes = new Map<string, number>();

  #indexOf(colour: string, under: number): number {
    const isOpaque = colour.length === "#rrggbb".length;
    const key = isOpaque ? colour : colour + under;
    let index = this.#indexes.get(key);
    if (index === undefined) {
      const shown = isOpaque
        ? colour
        : mix(this.#colours[under], colour, channelsOf(colour)[3] / 255);
      index = this.#colours.push(shown) - 1;
      if (index >= MAX_COLOURS) throw new Error(`A preview has over ${MAX_COLOURS} colours.`);
      this.#indexes.set(key, index);
    }
    return index;
  }

  /**
   * Fills a rectangle of whole pixels, as far as it is on the canvas. A translucent colour is mixed
   * with the colour at the rectangle's top left.
   */
  fill(x: number, y: number, width: number, height: number, colour: string): void {
    const [left, right] = [Math.max(0, x), Math.min(PREVIEW_WIDTH, x + width)];
    const [top, bottom] = [Math.max(0, y), Math.min(PREVIEW_HEIGHT, y + height)];
    if (left >= right || top >= bottom) return;
    const index = this.#indexOf(colour, this.#pixels[top * PREVIEW_WIDTH + left]);
    for (let row = top; row < bottom; row++) {
      this.#pixels.fill(index, row * PREVIEW_WIDTH + left, row * PREVIEW_WIDTH + right);
    }
  }

  toPng(): Uint8Array<ArrayBuffer> {
    return indexedPng({ width: PREVIEW_WIDTH, pixels: this.#pixels, colours: this.#colours }, 1);
  }
}
