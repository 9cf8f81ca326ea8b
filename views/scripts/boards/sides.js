// A board that is played one step at a time: by a swipe, or by a tap to one side of the player.
import "./route.js";
import { isUpright } from "./compass.js";
import { CONTROL } from "../controls.js";
import { on, one, within } from "../dom.js";
import { dropUnseen, isUnseen } from "../pointer.js";
import { add, drop, pending } from "../queue.js";

const SWIPE_PX = 18;

/** The keys for up, left, down and right. */
const keysOnScreen = () => isUpright() ? "awds" : "wasd";

/**
 * @param {number} dx
 * @param {number} dy
 */
function stepTowards(dx, dy) {
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  if (Math.min(across, down) > 0.75 * Math.max(across, down)) return drop(1, "it was on a slant");
  add({ action: keysOnScreen()[across > down ? (dx < 0 ? 1 : 3) : (dy < 0 ? 0 : 2)] });
}

/**
 * A touch in progress: where it began, on the screen and from the player.
 * @type {Record<"x" | "y" | "dx" | "dy", number> & { isTap: boolean, unseen: boolean } | undefined}
 */
let touch;
let swiped = false;

on("pointerdown", (event) => {
  const field = within(event, "#run:not(.over) > .field"), { clientX: x, clientY: y } = event;
  [touch, swiped] = [undefined, false];
  if (!field || !event.isPrimary || event.button > 0) return;
  const me = one(".board .me").getBoundingClientRect();
  const [dx, dy] = [x - me.x - me.width / 2, y - me.y - me.height / 2];
  // A tile with an action of its own is left to its click.
  const isTap = !within(event, `${CONTROL},.me`);
  touch = { x, y, dx, dy, isTap, unseen: isUnseen(field) };
});

on("pointerup", ({ clientX, clientY }) => {
  if (!touch) return;
  const { x, y, dx, dy, isTap, unseen } = touch;
  [touch, swiped] = [undefined, Math.hypot(clientX - x, clientY - y) > SWIPE_PX];
  if (!swiped && !isTap) return;
  if (unseen) dropUnseen();
  else if (swiped) stepTowards(clientX - x, clientY - y);
  else stepTowards(dx, dy);
});
on("pointercancel", () => touch = undefined);

// These two come before the listeners of the other modules.
on("click", (event) => swiped && within(event, ".field") && event.stopPropagation(), true);
on("keydown", (event) => {
  if (one(".pad")) one(".pad").dataset.keys = keysOnScreen();
  // Only the next step's danger is on the screen, so a held key waits to see each one.
  if (!event.repeat || !pending().length || within(event, "input")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
