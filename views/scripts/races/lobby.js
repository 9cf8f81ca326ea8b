// On a live race's page: counts down to the start, fetches the board then, and goes on to the next
// round when it is called. watch.js keeps the page itself up to date.
import { hasHtmx, on, one } from "../dom.js";

const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 1500;
const DEADLINE_MS = 5000;

/** When the race starts, by `performance.now()`. The server says how long is left, so no clock need be right. */
let startsAt = Infinity;
let isEntering = false, timer = 0;

/** @param {string} text */
function showState(text) {
  // Setting the same words again would make a screen reader repeat them.
  if (one("#state").textContent !== text) one("#state").textContent = text;
}

/** Returns the board's address, or undefined after a failure. Asking twice gives the same run. */
async function askForBoard() {
  try {
    const signal = AbortSignal.timeout(DEADLINE_MS);
    const request = { method: "POST", headers: { "hx-request": "true" }, signal };
    const reply = await fetch(one("#enter").getAttribute("action") ?? "", request);
    const path = reply.headers.get("hx-redirect");
    // Any other path means that the race has not started yet by that server's clock.
    if (path?.startsWith("/runs/")) return path;
    if (!reply.ok && reply.status < 500) showState(await reply.text());
  } catch {
    showState("No connection. Your board will open when it is back.");
  }
}

async function enter() {
  isEntering = true;
  for (let delay = FIRST_RETRY_MS;; delay = Math.min(2 * delay, LONGEST_RETRY_MS)) {
    const path = await askForBoard();
    if (path) return location.assign(path);
    await new Promise((resolve) => setTimeout(resolve, delay));
    // The stream may have shown the run, from a request whose answer was lost.
    if (!one("#enter")) return one("#carry-on")?.click();
  }
}

function tick() {
  clearTimeout(timer);
  const countdown = one("#countdown");
  if (countdown) startsAt = Math.min(startsAt, performance.now() + Number(countdown.dataset.ms));
  const leftMs = countdown ? startsAt - performance.now() : 0;
  if (countdown) countdown.textContent = leftMs > 0 ? `${Math.ceil(leftMs / 1000)}` : "Go";
  if (leftMs > 0) timer = +setTimeout(tick, leftMs % 1000);
  else if (one("#enter") && !isEntering) enter();
}

on("htmx:after:swap", () => {
  one("[data-go]")?.click();
  tick();
});
// With no connection, a press of Go would leave this page for the browser's error.
on("submit", (event) => event.target.id === "enter" && isEntering && event.preventDefault());
// Back can restore this page as it was while it fetched the board.
on("pageshow", (event) => event.persisted && location.reload());
if (hasHtmx) tick();
