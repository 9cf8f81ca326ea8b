// A replay's controls give the address of the turn shown, and of the next while it plays.
import { hasHtmx, on, one, within } from "./dom.js";
import { add, pending } from "./queue.js";

const TURN_MS = 320;

let playTimer = 0;

function follow() {
  const { address, next } = one("#steps").dataset;
  clearTimeout(playTimer);
  if (next) playTimer = +setTimeout(() => pending().length || add({ action: next }), TURN_MS);
  history.replaceState(null, "", address);
}

on("gloam:shown", follow);
if (hasHtmx) follow();

on("click", (event) => {
  const bar = within(event, "progress[data-seek]");
  if (!bar) return;
  add({ action: `${bar.dataset.seek}${Math.round(+bar.max * event.offsetX / bar.offsetWidth)}` });
});
