// Makes a timed run's clock tick. The server gives the elapsed time with the page and with every
// reply. In between it is counted with `performance.now()`, which ignores the device's date.
import { on, one } from "./dom.js";

/** Smaller differences are network delay, and following them would make the clock stutter. */
const TOLERANCE_MS = 1000;

const clock = one("#clock");
/** When the first move was made, or NaN before it. */
let startedAt = performance.now() - Number(clock.dataset.elapsed);
let dateOffset = Date.now() - performance.now();

/** @param {{ headers: Headers }} reply */
function setFrom({ headers }) {
  const elapsed = headers.get("elapsed-ms");
  if (!elapsed) return;
  const start = performance.now() - Number(elapsed);
  if (isNaN(startedAt) || Math.abs(start - startedAt) > TOLERANCE_MS) startedAt = start;
}

function askServer() {
  if (document.hidden) return;
  // If this fails, the next move's reply sets the clock.
  fetch(location.pathname, { method: "HEAD" }).then(setFrom, () => {});
}

function tick() {
  // `performance.now()` may stop while the device sleeps, which shows as a jump in the date.
  const offset = Date.now() - performance.now();
  if (Math.abs(offset - dateOffset) > TOLERANCE_MS) askServer();
  dateOffset = offset;

  const elapsed = performance.now() - startedAt || 0;
  const seconds = Math.floor((elapsed + Number(one("#penalty").value)) / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (clock.textContent !== text) clock.textContent = text;
}

on("htmx:after:request", (event) => setFrom(event.detail.ctx.response));
// The run may have been started in another tab.
on("visibilitychange", askServer);
on("gloam:shown", tick);
setInterval(tick, 200);
