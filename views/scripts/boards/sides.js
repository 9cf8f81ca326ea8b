// Touch input for a board that is played one step at a time: a swipe, or a tap to one side of the
// player, is a step that way. A touch that is not clearly one or the other is dropped.
import { CONTROL, setMode } from "../controls.js";
import { on, one, within } from "../dom.js";
import { dropUnseen, isUnseen } from "../pointer.js";
import { drop, pending } from "../queue.js";
import { isUpright, step } from "../tiles.js";

/** A tap travels at most `TAP_PX`. A swipe ends over `SWIPE_PX` from its start. */
const TAP_PX = 8, SWIPE_PX = 18;
/** A swipe's start and end are at least this share of its path's length apart. */
const STRAIGHTNESS = 0.7;

/** Returns the moves for up, left, down and right, as the board lies on the screen. */
const keysOnScreen = () => isUpright() ? "awds" : "wasd";

/** @type {(from: PointerEvent, to: PointerEvent) => number} */
const distance = (from, to) => Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);

/**
 * Returns the step in an offset's direction, or nothing if it is on a slant.
 * @param {number[]} offset In pixels, rightwards and downwards.
 */
export function stepTowards([dx, dy]) {
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  if (Math.min(across, down) > 0.75 * Math.max(across, down)) return undefined;
  return keysOnScreen()[across > down ? (dx < 0 ? 1 : 3) : (dy < 0 ? 0 : 2)];
}

/**
 * Returns a tap's offset from the middle of the player's tile, or nothing if the tap is no step.
 * This goes by position, since an animated monster can overlap the tile and be the event's target.
 * @param {PointerEvent & { target: Field }} event
 */
export function tapOffsetOf(event) {
  // A tile with an action of its own is left to its click, unless a tool is being aimed.
  if (within(event, CONTROL) && !one("[name=verb]:checked")) return undefined;
  const { x, y, width, height } = one(".board .me").getBoundingClientRect();
  const [dx, dy] = [event.clientX - x - width / 2, event.clientY - y - height / 2];
  return Math.abs(dx) > width / 2 || Math.abs(dy) > height / 2 ? [dx, dy] : undefined;
}

/**
 * The touch in progress. `path` leaves out jitter, and `tapOffset` is unset where a tap is no step.
 * @type {{ path: PointerEvent[], tapOffset?: number[], wasUnseen: boolean } | undefined}
 */
let touch;
/** Set when a touch was taken here, so that its click is not taken as well. */
let wasTaken = false;

on("pointerdown", (event) => {
  const field = within(event, "#run:not(.over) > .field");
  [touch, wasTaken] = [undefined, false];
  if (!field || !event.isPrimary || event.button > 0) return;
  touch = { path: [event], tapOffset: tapOffsetOf(event), wasUnseen: isUnseen(field) };
});
on("pointermove", (event) => {
  const path = touch?.path;
  if (path && distance(path[path.length - 1], event) > TAP_PX) path.push(event);
});
on("pointercancel", () => touch = undefined);

/** Ends a touch that has not moved, so that lifting it plays nothing. Returns false during a swipe. */
export function takeStillTouch() {
  if (touch && touch.path.length > 1) return false;
  [touch, wasTaken] = [undefined, true];
  return true;
}

// These three listen in the capture phase, so that they can keep an event from the other scripts.
on("pointerup", (end) => {
  if (!touch) return;
  const { path, path: [start], tapOffset, wasUnseen } = touch;
  const length = path.reduce((sum, point, at) => sum + distance(point, path[at + 1] ?? end), 0);
  const reach = distance(start, end), wasDragged = length > TAP_PX;
  const offset = wasDragged
    ? [end.clientX - start.clientX, end.clientY - start.clientY]
    : tapOffset;
  [touch, wasTaken] = [undefined, !!offset];
  if (!offset) return;
  end.stopPropagation();
  const isSwipe = reach > SWIPE_PX && reach >= STRAIGHTNESS * length;
  const key = stepTowards(offset);
  if (wasDragged && !isSwipe) drop(1, "it was not clearly a tap or a swipe");
  else if (wasUnseen) dropUnseen();
  else if (key) step(key);
  else drop(1, "it was on a slant");
}, true);
on("click", (event) => wasTaken && within(event, ".field") && event.stopPropagation(), true);
on("keydown", (event) => {
  if (one(".pad")) one(".pad").dataset.keys = keysOnScreen();
  // The board shows only the next step's danger, so a held key waits for each reply.
  if (!event.repeat || !pending().length || within(event, "input")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

// A reply may replace the box of a tool that is being aimed.
on("gloam:shown", () => setMode(one(`[name=verb][value="${one("#game").dataset.mode}"]`)));
