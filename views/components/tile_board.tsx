/** The board of a game that is played on a grid of tiles. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";

/**
 * One tile's HTML. The spaces make the board line up in a text browser; CSS draws a grid instead.
 * Boards are joined from strings since they are most of the work of a move. No user's text is ever
 * in one.
 */
export function tileHtml(glyph: string, classes = "", attributes = ""): string {
  return `<i${classes && ` class="${classes}"`}${attributes}>${` ${glyph}`.slice(-2)} </i>`;
}

export interface BoardOptions {
  readonly width: number;
  readonly label: string;
  /** Numbers the rows and columns. */
  readonly rulers?: boolean;
  /** The verbs of a tap and of a long press on a tile. */
  readonly tap?: string;
  readonly hold?: string;
  /** The glyphs that a key which is kept down may walk over. */
  readonly floor?: string;
}

function dataAttribute(name: string, value?: string | number | boolean): string {
  return value ? ` data-${name}="${value}"` : "";
}

/** A board of tiles, kept apart so that a patch can replace single ones. The player's has the class `me`. */
export class TileBoard {
  readonly attributes: string;
  /** All that is drawn but the tiles. Where it differs, no patch will do. */
  readonly frame: string;

  constructor(readonly tiles: readonly string[], readonly options: BoardOptions) {
    const { width, rulers, tap, hold, floor } = options;
    this.attributes = dataAttribute("width", width) + dataAttribute("rulers", rulers) +
      dataAttribute("tap", tap) + dataAttribute("hold", hold) + dataAttribute("floor", floor);
    this.frame = `${options.label}${this.attributes}`;
  }
}

function rulerHtml(value: number | ""): string {
  return `<small>${String(value).padStart(2)} </small>`;
}

export function boardHtml(
  { tiles, attributes, options: { width, label, rulers } }: TileBoard,
): string {
  // Each row is an element, so that a browser need not lay out the unchanged ones.
  let rows = rulers
    ? `<span>${rulerHtml("")}${tiles.slice(0, width).map((_, x) => rulerHtml(x)).join("")}</span>`
    : "";
  for (let first = 0; first < tiles.length; first += width) {
    const ruler = rulers ? rulerHtml(first / width) : "";
    rows += `\n<span>${ruler}${tiles.slice(first, first + width).join("")}</span>`;
  }
  const board = `<pre class="board"${attributes} translate="no">${rows}</pre>`;
  return `<div class="field" role="img" aria-label="${label}" tabindex="0">${board}</div>`;
}

/** A board that is only looked at. */
export function StillBoard(
  { tiles, ...options }: BoardOptions & { tiles: readonly string[] },
): Child {
  return raw(boardHtml(new TileBoard(tiles, options)).replace(' tabindex="0"', ""));
}
