/**
 * Turns a drawing of a run into HTML: either the whole of `#run`, or a patch that holds only what
 * differs from the drawing which the page already shows. `scripts/requests.js` applies a patch,
 * after which the page is the same as after a fresh load.
 */
import { cachedHashOf, checksum } from "../checksum.ts";
import { boardHtml, TileBoard } from "../components/tile_board.tsx";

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

/** Returns the HTML of the whole of `#run`. */
export function wholeHtml(drawing: Drawing): string {
  const parts = drawing.parts.map((part) => part instanceof TileBoard ? boardHtml(part) : part);
  const className = drawing.class && ` class="${drawing.class}"`;
  return `<div id="run"${className} ${attributesOf(drawing)}>${parts.join("")}</div>`;
}

/**
 * Returns the patch from `before` to `after`. Returns the whole of `after` instead if `shownSum`
 * says that the page is not showing `before`, or if the two differ too much.
 */
export function patchHtml(before: Drawing, after: Drawing, shownSum: string | undefined): string {
  const canPatch = before.class === after.class && before.parts.length === after.parts.length &&
    (shownSum === undefined || shownSum === before.sum);
  if (!canPatch) return wholeHtml(after);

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
    ) return wholeHtml(after);
    for (let tile = 0; tile < part.tiles.length; tile++) {
      if (part.tiles[tile] === old.tiles[tile]) continue;
      tiles.push(tile);
      tilesHtml += part.tiles[tile];
    }
    if (tiles.length > MAX_PATCHED_SHARE * part.tiles.length) return wholeHtml(after);
  }
  const places = `data-parts="${parts.join(" ")}" data-tiles="${tiles.join(" ")}"`;
  return `<div ${places} ${attributesOf(after)}>${partsHtml}${tilesHtml}</div>`;
}
