// Taps and clicks. None acts on something that the player has not had time to see.
import { CONTROL, pressByName } from "./controls.js";
import { all, on, one, within } from "./dom.js";
import { drop } from "./queue.js";
import { aimAt, step } from "./tiles.js";

const HOLD_MS = 400, SEEN_MS = 400;

let surprisedAt = -Infinity, holdTimer = 0, wasHeld = false;
/** What letting go will do. @type {((held?: boolean) => void) | undefined} */
let release;
/** @type {Field | undefined} */
let pressedControl;
/** When each named control came to be where it is. @type {Map<string, number>} */
let arrivals = new Map();

/** @param {Field} control */
const placeOf = (control) => [control.dataset.name, control.offsetLeft, control.offsetTop].join();

/** @param {number} now */
function noteControls(now) {
  const places = all("#run [data-name]").map(placeOf);
  arrivals = new Map(places.map((place) => [place, arrivals.get(place) ?? now]));
}
noteControls(-Infinity);

export const markUnseen = () => surprisedAt = performance.now();

on("gloam:shown", () => {
  if (one("[data-surprise]")) markUnseen();
  noteControls(performance.now());
});

/** @param {Field} part */
export function isUnseen(part) {
  const since = Math.max(surprisedAt, arrivals.get(placeOf(part)) ?? -Infinity);
  return performance.now() - since < SEEN_MS && !!part.closest("#run");
}
export const dropUnseen = () => drop(1, "that had only just appeared");

function finish(held = false) {
  const act = release;
  release = undefined;
  wasHeld = held && !!act;
  clearTimeout(holdTimer);
  act?.(held);
}

on("pointerdown", (event) => {
  const tile = within(event, ".board[data-tap] i"),
    part = tile ?? within(event, "[data-hold]:not(.board)");
  release = undefined;
  pressedControl = within(event, CONTROL);
  finish();
  if (!part || !event.isPrimary || !one("#moves") || one(".over")) return;
  if (event.button === 1 || event.button > 2 || event.metaKey || event.altKey) return;
  // A control's plain press is its click.
  if (!tile) release = (held) => held && (isUnseen(part) ? dropUnseen() : pressByName(part, true));
  else if (!one("#whole:checked")) release = isUnseen(tile) ? dropUnseen : aimAt(tile);
  if (event.button === 2 || event.ctrlKey || event.shiftKey) finish(true);
  else holdTimer = +setTimeout(finish, HOLD_MS, true);
});
on("pointerup", ({ pointerType }) => {
  // No click follows if a reply has replaced the control.
  if (pointerType === "mouse" && pressedControl?.isConnected === false && !wasHeld) drop(1);
  finish();
});
for (const name of /** @type {const} */ (["pointercancel", "pointerout"])) {
  // A reply may replace the tile under a pointer that has not moved.
  on(name, ({ target }) => target.isConnected && (release = undefined));
}
on("contextmenu", (event) => one("#moves") && within(event, ".field") && event.preventDefault());

on("click", (event) => {
  const control = within(event, CONTROL);
  if (!control) return;
  const byPointer = event.detail > 0;
  if (byPointer && wasHeld) return event.preventDefault();
  if (control.matches("a") && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
  event.preventDefault();
  if (byPointer && isUnseen(control)) dropUnseen();
  else if (control.closest(".pad")) step(control.value);
  else pressByName(control);
});
