/**
 * `#run` as HTML: whole, or as a patch of what differs from the drawing that a page already shows.
 * `scripts/requests.js` applies a patch, after which the page is the same as a fresh load.
 */
import { cachedHashOf, checksum } from "../checksum.ts";
import { boardHtml, TileBoard } from "../components/tile_board.tsx";

/** A run as drawn. Each part is one child of `#run`: its HTML, or a board whose tiles are apart. */
export interface Drawing {
  readonly turn: number;
  readonly class: string;
  readonly surprise: boolean;
  readonly moment?: string;
  readonly parts: readonly (string | TileBoard)[];
  /** The page sends this back, to show that it has the drawing which a patch would start from. */
  readonly sum: string;
}

/** Past this share of its tiles, a board is as cheap to send whole. */
const MOST_PATCHED = 0.5;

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

export function wholeHtml(drawing: Drawing): string {
  const parts = drawing.parts.map((part) => part instanceof TileBoard ? boardHtml(part) : part);
  const className = drawing.class && ` class="${drawing.class}"`;
  return `<div id="run"${className} ${attributesOf(drawing)}>${parts.join("")}</div>`;
}

/** The patch from one drawing to the next, or the whole of the next if the page may not show the first. */
export function patchHtml(before: Drawing, after: Drawing, shownSum: string | undefined): string {
  const fits = before.class === after.class && before.parts.length === after.parts.length &&
    (shownSum === undefined || shownSum === before.sum);
  if (!fits) return wholeHtml(after);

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
    if (tiles.length > MOST_PATCHED * part.tiles.length) return wholeHtml(after);
  }
  const places = `data-parts="${parts.join(" ")}" data-tiles="${tiles.join(" ")}"`;
  return `<div ${places} ${attributesOf(after)}>${partsHtml}${tilesHtml}</div>`;
}
