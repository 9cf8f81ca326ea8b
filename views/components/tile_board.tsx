/** The board of a game that is played on a grid of tiles. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";

/**
 * Returns one tile's HTML. The spaces line up the columns in text browsers; other browsers use CSS.
 *
 * Boards are built from strings and not JSX, for speed. Nothing here is escaped, so a user's text
 * must never be passed in.
 */
export function tileHtml(glyph: string, classes = "", attributes = ""): string {
  return `<i${classes && ` class="${classes}"`}${attributes}>${` ${glyph}`.slice(-2)} </i>`;
}

export interface BoardOptions {
  readonly width: number;
  readonly label: string;
  /** Whether to show row and column numbers. */
  readonly rulers?: boolean;
  /** The verbs of the moves that a tap and a long press on a tile send, such as `go` and `flag`. */
  readonly tap?: string;
  readonly hold?: string;
  /** The glyphs that a held-down key may walk over. */
  readonly floor?: string;
}

function dataAttribute(name: string, value?: string | number | boolean): string {
  return value ? ` data-${name}="${value}"` : "";
}

/**
 * A board whose tiles are kept as separate strings, so that a patch can replace single tiles. The
 * player's tile must have the class `me`.
 */
export class TileBoard {
  readonly attributes: string;
  /**
   * Everything about the board except its tiles. If this changes, the whole run is sent, not a
   * patch.
   */
  readonly frame: string;

  constructor(readonly tiles: readonly string[], readonly options: BoardOptions) {
    const { width, rulers, tap, hold, floor } = options;
    this.attributes = dataAttribute("width", width) + dataAttribute("rulers", rulers) +
      dataAttribute("tap", tap) + dataAttribute("hold", hold) + dataAttribute("floor", floor);
    this.frame = `${options.label}${this.attributes}`;
  }
}

/** A piece slides in from at most this many tiles away, however far it has come. */
export const LONGEST_SLIDE = 3;

/** Returns the classes that slide a piece into place from an offset, in tiles. */
export function slideClasses(x: number, y: number): string[] {
  const scale = Math.min(1, LONGEST_SLIDE / Math.max(Math.abs(x), Math.abs(y)));
  return [`x${Math.round(x * scale)}`, `y${Math.round(y * scale)}`].filter((name) =>
    name[1] !== "0"
  );
}

const HERO_START = '<i class="me ';

/** Returns a tile of `after`. If it is the hero's, he slides in from where he stood in `before`. */
export function withSlide(before: TileBoard, after: TileBoard, cell: number): string {
  const tile = after.tiles[cell];
  if (!tile.startsWith(HERO_START)) return tile;
  const from = before.tiles.findIndex((old) => old.startsWith(HERO_START));
  if (from < 0 || from === cell) return tile;
  const { width } = after.options;
  const classes = slideClasses(
    from % width - cell % width,
    Math.floor(from / width) - Math.floor(cell / width),
  );
  return tile.replace(HERO_START, `${HERO_START}${classes.join(" ")} `);
}

function rulerHtml(value: number | ""): string {
  return `<small>${String(value).padStart(2)} </small>`;
}

/** Returns the HTML of a whole board. */
export function boardHtml(
  { tiles, attributes, options: { width, label, rulers } }: TileBoard,
): string {
  // Each row is its own element, so that a browser can skip laying out the unchanged rows.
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

/** Draws a board that takes no input, for a review or an emblem. */
export function StillBoard(
  { tiles, ...options }: BoardOptions & { tiles: readonly string[] },
): Child {
  return raw(boardHtml(new TileBoard(tiles, options)).replace(' tabindex="0"', ""));
}
