/**
 * Turns a drawing of a run into HTML: either the whole of `#run`, or a patch that holds only what
 * differs from the drawing which the page already shows. `scripts/requests.js` applies a patch,
 * after which the page is the same as after a fresh load, but for the classes that slide the hero.
 *
 * A frame is a patch to the drawing that a move would lead to. Either kind of reply can carry frames,
 * as `data-next-MOVE` attributes. They are outside the checksum, and last in the tag.
 */
import { html } from "hono/html";
import { cachedHashOf, checksum } from "../checksum.ts";
import { boardHtml, TileBoard, withSlide } from "../components/tile_board.tsx";

/**
 * A drawn run. Each of `parts` is one child of `#run`: either its HTML, or a board of separate
 * tiles.
 */
export interface Drawing {
  readonly turn: number;
  readonly class: string;
  readonly surprise: boolean;
  readonly moment?: string;
  readonly parts: readonly (string | TileBoard)[];
  /** A checksum of the parts. The page sends it back, to prove which drawing it is showing. */
  readonly sum: string;
}

/** The drawing that each of some moves would lead to. */
export type NextDrawings = ReadonlyMap<string, Drawing>;

/** If more than this share of a board's tiles have changed, the whole run is sent. */
const MAX_PATCHED_SHARE = 0.5;

/** Returns the checksum for `Drawing.sum`. */
export function sumOf(parts: Drawing["parts"]): string {
  return checksum(
    parts.map((part) =>
      typeof part === "string" ? part : part.frame + checksum(part.tiles, cachedHashOf)
    ),
  );
}

function attributesOf({ turn, surprise, moment, sum }: Drawing): string {
  return `data-turn="${turn}"${surprise ? ' data-surprise=""' : ""}` +
    `${moment ? ` data-moment="${moment}"` : ""} data-sum="${sum}"`;
}

const escaped = (text: string): string => String(html`${text}`);

function framesOf(drawing: Drawing, next: NextDrawings = new Map()): string {
  return [...next].map(([move, after]) => {
    const frame = frameHtml(drawing, after);
    return frame ? ` data-next-${move}="${escaped(frame)}"` : "";
  }).join("");
}

/** Returns the HTML of the whole of `#run`. */
export function wholeHtml(drawing: Drawing, next?: NextDrawings): string {
  const parts = drawing.parts.map((part) => part instanceof TileBoard ? boardHtml(part) : part);
  const className = drawing.class && ` class="${drawing.class}"`;
  const attributes = attributesOf(drawing) + framesOf(drawing, next);
  return `<div id="run"${className} ${attributes}>${parts.join("")}</div>`;
}

/** Returns the patch from `before` to `after`, or the whole of `after` if the two differ too much. */
export function patchHtml(before: Drawing, after: Drawing, next?: NextDrawings): string {
  const changes = changesBetween(before, after);
  if (!changes) return wholeHtml(after, next);
  return `<div ${changes.places} ${attributesOf(after)}${
    framesOf(after, next)
  }>${changes.html}</div>`;
}

/**
 * Returns a frame, or undefined if the drawings differ too much. Its `data-frame` stays on `#run`
 * until the server has answered the move.
 */
export function frameHtml(before: Drawing, after: Drawing): string | undefined {
  const changes = changesBetween(before, after);
  return changes &&
    `<div ${changes.places} ${attributesOf(after)} data-frame>${changes.html}</div>`;
}

/** Returns the HTML of the parts and tiles that differ, and the attributes that list their places. */
function changesBetween(
  before: Drawing,
  after: Drawing,
): { places: string; html: string } | undefined {
  if (before.class !== after.class || before.parts.length !== after.parts.length) return undefined;

  const [parts, tiles]: number[][] = [[], []];
  let [partsHtml, tilesHtml] = ["", ""];
  for (const [at, part] of after.parts.entries()) {
    const old = before.parts[at];
    if (typeof part === "string") {
      if (part === old) continue;
      parts.push(at);
      partsHtml += part;
      continue;
    }
    if (
      typeof old === "string" || old.frame !== part.frame ||
      old.tiles.length !== part.tiles.length
    ) return undefined;
    for (let tile = 0; tile < part.tiles.length; tile++) {
      if (part.tiles[tile] === old.tiles[tile]) continue;
      tiles.push(tile);
      tilesHtml += after.moment === "arrival" ? part.tiles[tile] : withSlide(old, part, tile);
    }
    if (tiles.length > MAX_PATCHED_SHARE * part.tiles.length) return undefined;
  }
  const places = `data-parts="${parts.join(" ")}" data-tiles="${tiles.join(" ")}"`;
  return { places, html: partsHtml + tilesHtml };
}
