// Taps and long presses on tiles, and long presses on controls that have `data-hold`.
import { pressByName, takeVerb } from "./controls.js";
import { all, on, one, within } from "./dom.js";
import { dropUnseen, isUnseen, LONG_PRESS_MS, markLongPress } from "./pointer.js";
import { add, pending } from "./queue.js";
import { glyphOf, pointOf } from "./tiles.js";

const RIGHT_BUTTON = 2;

/**
 * Whether the pointer is on a tile's square, whatever size an animation is drawing the tile.
 * @param {Field} tile
 * @param {MouseEvent} event
 */
function covers(tile, { clientX, clientY }) {
  const { x, y, width, height } = tile.getBoundingClientRect();
  return Math.abs(x + width / 2 - clientX) <= tile.offsetWidth / 2 &&
    Math.abs(y + height / 2 - clientY) <= tile.offsetHeight / 2;
}

/** The tile under the pointer. During an animation, that may not be the event's target. */
export function tileAt(/** @type {MouseEvent & { target: Field }} */ event) {
  if (!within(event, ".board")) return undefined;
  const target = within(event, "i");
  if (target && !target.getAnimations().length) return target;
  return all(".board i").find((tile) => covers(tile, event));
}

/**
 * Returns the function that plays a press on a tile, as the tile is now.
 * @param {Field} tile
 */
function aimAt(tile) {
  const { tap, hold } = one(".board").dataset, [x, y] = pointOf(tile), glyph = glyphOf(tile);
  return (isLong = false) =>
    add({ action: `${isLong ? hold : takeVerb(glyph) ?? tile.dataset.tap ?? tap} ${x} ${y}` });
}

/** What ending the press in progress will do. @type {((isLong: boolean) => void) | undefined} */
let onRelease;
/** @type {Field | undefined} */
let pressedTile;
let longPressTimer = 0;

function endPress(isLong = false) {
  const act = onRelease;
  onRelease = undefined;
  if (isLong && act) markLongPress();
  clearTimeout(longPressTimer);
  act?.(isLong);
}

function cancelPress() {
  onRelease = undefined;
}

on("pointerdown", (event) => {
  cancelPress();
  endPress();
  const { button } = event;
  const tile = pressedTile = within(event, ".board[data-tap]") && tileAt(event);
  const part = tile ?? within(event, "[data-hold]:not(.board)");
  if (!part || !event.isPrimary || !one("#moves") || one(".over")) return;
  if ((button > 0 && button !== RIGHT_BUTTON) || event.metaKey || event.altKey) return;
  if (!tile) {
    // A short press on a control is left to its click.
    onRelease = (isLong) => isLong && (isUnseen(part) ? dropUnseen() : pressByName(part, true));
  } else if (!one("#whole:checked")) onRelease = isUnseen(tile) ? dropUnseen : aimAt(tile);
  if (button === RIGHT_BUTTON || event.ctrlKey || event.shiftKey) endPress(true);
  else longPressTimer = +setTimeout(endPress, LONG_PRESS_MS, true);
});

on("pointerup", () => endPress());

// A reply or an animation can change the element under a pointer that has not moved.
on("pointercancel", ({ target }) => target.isConnected && cancelPress());
on("pointerout", (event) => {
  if (event.target.isConnected && !(pressedTile && covers(pressedTile, event))) cancelPress();
});

// If the latest press names a tile, that one is outlined in place of the one that tiles.js chose.
on("gloam:queue", () => {
  const [, x, y] = pending().pop()?.action?.split(" ") ?? [];
  const named = all(".board i")[+y * Number(one(".board")?.dataset.width) + +x];
  if (!named) return;
  one(".board .next")?.classList.remove("next");
  named.classList.add("next");
});
