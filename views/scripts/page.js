// Small helps for any page.
import { hasHtmx, listen, one } from "./dom.js";

// A double click sends a form once.
let sentAt = -Infinity;
listen("submit", (event) => {
  if (event.target.matches("[action$=moves]")) return;
  if (event.timeStamp - sentAt < 700) event.preventDefault();
  else sentAt = event.timeStamp;
});

if (one("#game") && !hasHtmx) document.documentElement.classList.add("unscripted");
