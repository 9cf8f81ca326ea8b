// Mouse and touch input on controls (see controls.js). Boards have taps.js or boards/sides.js.
// A tap on something that has only just appeared is dropped: it was meant for what was there before.
import { CONTROL, pressByName } from "./controls.js";
import { on, one, within } from "./dom.js";
import { drop } from "./queue.js";
import { step } from "./tiles.js";

export const LONG_PRESS_MS = 400;
const TIME_TO_SEE_MS = 400;

let boardChangedAt = -Infinity;
/** When some controls came to be where they are. Set by arrivals.js. @type {WeakMap<Field, number>} */
export const arrivedAt = new WeakMap();

export const markUnseen = () => boardChangedAt = performance.now();

on("gloam:shown", () => one("[data-surprise]") && markUnseen());

/** @param {Field} part */
export function isUnseen(part) {
  const since = Math.max(boardChangedAt, arrivedAt.get(part) ?? -Infinity);
  return performance.now() - since < TIME_TO_SEE_MS && !!part.closest("#run");
}
export const dropUnseen = () => drop(1, "that had only just appeared");

/** @type {Field | undefined} */
let pressedControl;
let wasLongPress = false;

/** Says that the press in progress has been taken as a long one, so that its click does nothing. */
export const markLongPress = () => wasLongPress = true;

on("pointerdown", (event) => [pressedControl, wasLongPress] = [within(event, CONTROL), false]);
on("pointerup", ({ pointerType }) => {
  // No click follows if a reply has replaced the control.
  if (pointerType === "mouse" && pressedControl?.isConnected === false && !wasLongPress) drop(1);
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
