// Refreshes a host's wall as often as the wall itself says. A hidden tab asks for nothing.
import { hasHtmx, on, one } from "../dom.js";

const LEAST_GAP_MS = 2000;
const RETRY_MS = 5000;
const DEADLINE_MS = 8000;

let timer = 0, askedAt = performance.now(), isAsking = false;

/** @param {string} text */
function showTrouble(text) {
  // Setting the same words again would make a screen reader repeat them.
  if (one("#trouble").textContent !== text) one("#trouble").textContent = text;
}

/** @type {(url: string | undefined, delayMs: number) => void} */
function refreshLater(url = "", delayMs) {
  clearTimeout(timer);
  if (!document.hidden) timer = +setTimeout(refresh, delayMs, url);
}

function planNext() {
  const { refresh, seconds } = one("#wall").dataset;
  if (seconds) refreshLater(refresh, 1000 * +seconds);
}

/** @param {string} url */
async function refresh(url) {
  [askedAt, isAsking] = [performance.now(), true];
  try {
    const signal = AbortSignal.timeout(DEADLINE_MS);
    const reply = await fetch(url, { headers: { "hx-request": "true" }, signal });
    // The next round may be in another mode, with other styles, so its whole page is loaded.
    if (reply.redirected) return location.replace(reply.url);
    if (reply.status >= 500) throw new Error(reply.statusText);
    const text = await reply.text();
    showTrouble(reply.ok ? "" : text);
    if (!reply.ok) return;
    await htmx.swap({ source: one("#trouble"), target: "#wall", swap: "outerMorph", text });
    planNext();
  } catch {
    showTrouble("The connection is lost, so this may be out of date. Retrying.");
    refreshLater(url, RETRY_MS);
  } finally {
    isAsking = false;
  }
}

// Coming back to the tab is like opening the wall again, so it also ends a pause that the
// host did not ask for.
on("visibilitychange", () => {
  if (isAsking || location.search.includes("still")) return;
  refreshLater(one("#wall").dataset.url, askedAt + LEAST_GAP_MS - performance.now());
});
if (hasHtmx) planNext();
