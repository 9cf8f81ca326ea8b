// A board of tiles: steps, taps, the marker for waiting presses, and keeping the player in view.
import { takeVerb } from "./controls.js";
import { all, on, one } from "./dom.js";
import { add, pending } from "./queue.js";

/** @type {Record<string, number[]>} */
const STEPS = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

/** @param {Field} [tile] */
const glyphOf = (tile) => tile?.textContent.trim() ?? "";

/** Where the waiting presses lead, and then one more step. */
function ahead(step = "") {
  const tiles = all(".board i"), { width = 0, tap } = one(".board").dataset, columns = +width;
  const at = tiles.indexOf(one(".board .me"));
  let x = at % columns, y = Math.floor(at / columns);
  for (const { action = "" } of [...pending(), { action: step }]) {
    const [verb, toX, toY] = action.split(" "), [dx, dy] = STEPS[action] ?? [0, 0];
    if (verb === tap && +toY >= 0) [x, y] = [+toX, +toY];
    x = Math.max(0, Math.min(columns - 1, x + dx));
    y = Math.max(0, Math.min(tiles.length / columns - 1, y + dy));
  }
  return { x, y, tile: tiles[y * columns + x] };
}

/** @param {string} key */
export function step(key, held = false) {
  const verb = held ? one(".board").dataset.hold : takeVerb(glyphOf(ahead(key).tile));
  add({ action: verb ? `${verb} ${key}` : key });
}

/** A key that is kept down walks only over the glyphs in `data-floor`. */
export function repeatStep(key = "") {
  const { tile } = ahead(key), isFloor = one(".board").dataset.floor?.includes(glyphOf(tile));
  if (isFloor && tile !== ahead().tile && pending().every(({ action = "" }) => STEPS[action])) {
    add({ action: key });
  }
}

/**
 * Gives what letting go of a tile will do, as the tile is now. A board with no verb is walked by steps.
 * @param {Field} tile
 */
export function aimAt(tile) {
  const { width = 0, tap, hold } = one(".board").dataset, at = all(".board i").indexOf(tile);
  const x = at % +width, y = Math.floor(at / +width), glyph = glyphOf(tile);
  return (held = false) => {
    const verb = held ? hold : takeVerb(glyph) ?? tile.dataset.tap ?? tap;
    if (verb) return add({ action: `${verb} ${x} ${y}` });
    while (!held && ahead().x !== x) add({ action: ahead().x < x ? "d" : "a" });
    while (!held && ahead().y !== y) add({ action: ahead().y < y ? "s" : "w" });
  };
}

/** Scrolls a tile to the middle if it is within `margin` tiles of an edge. Says whether that moved. */
export function bringIntoView(margin = 0, tile = one(".board .look") ?? one(".board .me")) {
  const field = tile?.closest(".field");
  if (!field) return false;
  const { scrollLeft, scrollTop } = field;
  const part = tile.getBoundingClientRect(), view = field.getBoundingClientRect();
  const dx = part.x + part.width / 2 - view.x - view.width / 2;
  const dy = part.y + part.height / 2 - view.y - view.height / 2;
  if (Math.abs(dx) > view.width / 2 - margin * part.width) field.scrollLeft += dx;
  if (Math.abs(dy) > view.height / 2 - margin * part.height) field.scrollTop += dy;
  return field.scrollLeft !== scrollLeft || field.scrollTop !== scrollTop;
}

on("gloam:queue", () => {
  const busy = pending().length > 0;
  for (const part of all(busy ? ".board .next" : ".next")) part.classList.remove("next");
  if (!busy || !one("#moves") || !one(".board")) return;
  // A press that names a tile marks that one.
  const [, x, y] = pending().pop()?.action?.split(" ") ?? [];
  const named = all(".board i")[+y * Number(one(".board").dataset.width) + +x];
  (named ?? ahead().tile)?.classList.add("next");
});
