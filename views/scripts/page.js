// Runs on every page.
import { hasHtmx, listen, one } from "./dom.js";

const DOUBLE_CLICK_MS = 700;

// A double click sends a form once. Moves are exempt, since repeating one is normal play.
let submittedAt = -Infinity;
listen("submit", (event) => {
  if (event.target.matches("[action$=moves]")) return;
  if (event.timeStamp - submittedAt < DOUBLE_CLICK_MS) event.preventDefault();
  else submittedAt = event.timeStamp;
});

// Without htmx, hide the controls that need it.
if (one("#game") && !hasHtmx) document.documentElement.classList.add("unscripted");
