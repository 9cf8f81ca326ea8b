// For a board that takes both taps and swipes. sides.js compares where a touch began and ended; this
// follows its whole path, and stops one that is neither a clear tap nor a clear swipe.
import { on, within } from "../dom.js";
import { drop } from "../queue.js";

/** A tap stays this near to its start. A swipe ends further off than `SWIPE_PX`, as in sides.js. */
const TAP_PX = 8, SWIPE_PX = 18;
/** The least share of a swipe's path that leads straight from its start to its end. */
const STRAIGHTNESS = 0.7;

/** The touch in progress, without steps so small that they are jitter. @type {PointerEvent[]} */
let path = [];
let wasStopped = false;

/** @type {(from: PointerEvent, to: PointerEvent) => number} */
const distance = (from, to) => Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);

on("pointerdown", (event) => {
  const isOnBoard = within(event, "#run:not(.over) > .field") && event.isPrimary && !event.button;
  path = isOnBoard ? [event] : [];
  wasStopped = false;
});
on("pointermove", (event) => {
  if (path.length && distance(path[path.length - 1], event) > TAP_PX) path.push(event);
});
on("pointercancel", () => path = []);

// These two listen in the capture phase, to come before sides.js and pointer.js.
on("pointerup", (end) => {
  if (!path.length) return;
  const length = path.reduce((sum, point, at) => sum + distance(point, path[at + 1] ?? end), 0);
  const reach = distance(path[0], end);
  const isSwipe = reach > SWIPE_PX && reach >= STRAIGHTNESS * length;
  path = [];
  if (length <= TAP_PX || isSwipe) return;
  wasStopped = true;
  end.stopPropagation();
  drop(1, "it was not clearly a tap or a swipe");
}, true);
on("click", (event) => wasStopped && within(event, ".field") && event.stopPropagation(), true);
