// Drives a replay: plays it by itself, seeks when its bar is tapped, and keeps the address on the
// turn shown. `#steps` has that address in `data-address`, and while playing the next in
// `data-next` and the milliseconds until then in `data-wait`.
import { hasHtmx, on, one, within } from "./dom.js";
import { add, pending } from "./queue.js";

/** Safari throws an error if the address changes over 100 times in 30 seconds. */
const ADDRESS_GAP_MS = 500;

let playTimer = 0, askedAt = 0, isAddressResting = false;

/** Changes the address at once if it can, and otherwise at the end of the gap. */
function updateAddress() {
  const { address } = one("#steps").dataset;
  if (isAddressResting || address === location.search) return;
  // htmx marks the history entry, and would make a call of its own if its mark were cleared.
  history.replaceState(history.state, "", address);
  isAddressResting = true;
  setTimeout(() => {
    isAddressResting = false;
    updateAddress();
  }, ADDRESS_GAP_MS);
}

function onTurnShown() {
  const { next, wait } = one("#steps").dataset;
  // The time that this turn took to arrive comes off the wait, so that the pace holds on a slow link.
  const spent = askedAt && performance.now() - askedAt;
  askedAt = 0;
  clearTimeout(playTimer);
  if (next) {
    playTimer = +setTimeout(() => {
      if (pending().length) return;
      askedAt = performance.now();
      add({ action: next });
    }, Number(wait) - spent);
  }
  updateAddress();
}

on("gloam:shown", onTurnShown);
if (hasHtmx) onTurnShown();

on("click", (event) => {
  const bar = within(event, "progress[data-seek]");
  if (!bar) return;
  const turn = Math.round(Number(bar.max) * event.offsetX / bar.offsetWidth);
  add({ action: `${bar.dataset.seek}${turn}` });
});
