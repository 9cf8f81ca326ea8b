// A board of tiles: steps, taps, and the marker for waiting presses.
import { takeVerb } from "./controls.js";
import { all, on, one } from "./dom.js";
import { add, pending } from "./queue.js";

/** @type {Record<string, number[]>} */
const STEPS = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

/** @param {Field} [tile] */
const glyphOf = (tile) => tile?.textContent.trim() ?? "";

/** Where the waiting presses lead, and then one more step. */
export function ahead(step = "") {
  const tiles = all(".board i"), { width = 0, tap } = one(".board").dataset, columns = +width;
  let [x, y] = pointOf(one(".board .me"));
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

/** @param {Field} tile */
export function pointOf(tile) {
  const at = all(".board i").indexOf(tile), width = Number(one(".board").dataset.width);
  return [at % width, Math.floor(at / width)];
}

/**
 * Gives what letting go of a tile will do, as the tile is now.
 * @param {Field} tile
 */
export function aimAt(tile) {
  const { tap, hold } = one(".board").dataset, [x, y] = pointOf(tile), glyph = glyphOf(tile);
  return (held = false) =>
    add({ action: `${held ? hold : takeVerb(glyph) ?? tile.dataset.tap ?? tap} ${x} ${y}` });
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
