// Turns steps on a board of tiles into moves for queue.js, and outlines the tile that the
// pending presses lead to.
import { takeVerb } from "./controls.js";
import { all, on, one } from "./dom.js";
import { add, pending } from "./queue.js";

/** @type {Record<string, number[]>} */
const STEPS = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

/** @param {Field} [tile] */
export const glyphOf = (tile) => tile?.textContent.trim() ?? "";

/** On a board that is drawn upright, the rows stand side by side, and x runs down the screen. */
export const isUpright = () => getComputedStyle(one(".board")).display === "flex";

/** Where the player will be after the pending presses, and then `step`. */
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
export function step(key, withShift = false) {
  const verb = withShift ? one(".board").dataset.hold : takeVerb(glyphOf(ahead(key).tile));
  add({ action: verb ? `${verb} ${key}` : key });
}

/** A held key walks only over the glyphs in `data-floor`, so that it never runs into danger. */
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

on("gloam:queue", () => {
  const isBusy = pending().length > 0;
  for (const part of all(isBusy ? ".board .next" : ".next")) part.classList.remove("next");
  if (isBusy && one("#moves") && one(".board")) ahead().tile?.classList.add("next");
});
