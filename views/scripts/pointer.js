// Mouse and touch input: taps and long presses on tiles (see tiles.js) and controls (see controls.js).
// A tap on something that has only just appeared is dropped: it was meant for what was there before.
import { CONTROL, pressByName } from "./controls.js";
import { all, on, one, within } from "./dom.js";
import { drop } from "./queue.js";
import { aimAt, covers, step, tileAt } from "./tiles.js";

const LONG_PRESS_MS = 400, TIME_TO_SEE_MS = 400;
const RIGHT_BUTTON = 2;

let boardChangedAt = -Infinity;
/** When each named control came to be where it is. @type {Map<string, number>} */
let arrivals = new Map();

/** @param {Field} control */
const placeOf = (control) => [control.dataset.name, control.offsetLeft, control.offsetTop].join();

/** @param {number} now */
function noteArrivals(now) {
  const places = all("#run [data-name]").map(placeOf);
  arrivals = new Map(places.map((place) => [place, arrivals.get(place) ?? now]));
}
noteArrivals(-Infinity);

export const markUnseen = () => boardChangedAt = performance.now();

on("gloam:shown", () => {
  if (one("[data-surprise]")) markUnseen();
  noteArrivals(performance.now());
});

/** @param {Field} part */
export function isUnseen(part) {
  const since = Math.max(boardChangedAt, arrivals.get(placeOf(part)) ?? -Infinity);
  return performance.now() - since < TIME_TO_SEE_MS && !!part.closest("#run");
}
export const dropUnseen = () => drop(1, "that had only just appeared");

/** What ending the press in progress will do. @type {((isLong: boolean) => void) | undefined} */
let onRelease;
/** @type {Field | undefined} */
let pressedControl;
/** @type {Field | undefined} */
let pressedTile;
let longPressTimer = 0, wasLongPress = false;

function endPress(isLong = false) {
  const act = onRelease;
  onRelease = undefined;
  wasLongPress = isLong && !!act;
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
  pressedControl = within(event, CONTROL);
  if (!part || !event.isPrimary || !one("#moves") || one(".over")) return;
  if ((button > 0 && button !== RIGHT_BUTTON) || event.metaKey || event.altKey) return;
  if (!tile) {
    // A short press on a control is left to its click.
    onRelease = (isLong) => isLong && (isUnseen(part) ? dropUnseen() : pressByName(part, true));
  } else if (!one("#whole:checked")) onRelease = isUnseen(tile) ? dropUnseen : aimAt(tile);
  if (button === RIGHT_BUTTON || event.ctrlKey || event.shiftKey) endPress(true);
  else longPressTimer = +setTimeout(endPress, LONG_PRESS_MS, true);
});

on("pointerup", ({ pointerType }) => {
  // No click follows if a reply has replaced the control.
  if (pointerType === "mouse" && pressedControl?.isConnected === false && !wasLongPress) drop(1);
  endPress();
});

// A reply or an animation can change the element under a pointer that has not moved.
on("pointercancel", ({ target }) => target.isConnected && cancelPress());
on("pointerout", (event) => {
  if (event.target.isConnected && !(pressedTile && covers(pressedTile, event))) cancelPress();
});
on("contextmenu", (event) => one("#moves") && within(event, ".field") && event.preventDefault());

on("click", (event) => {
  const control = within(event, CONTROL);
  if (!control) return;
  const byPointer = event.detail > 0;
  if (byPointer && wasLongPress) return event.preventDefault();
  // These open a link in a new tab or window.
  if (control.matches("a") && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
  event.preventDefault();
  if (byPointer && isUnseen(control)) dropUnseen();
  else if (control.closest(".pad")) step(control.value);
  else pressByName(control);
});
