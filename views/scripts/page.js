// Small helps for any page.
import { hasHtmx, listen, one, within } from "./dom.js";

// A double click sends a form once.
let sentAt = -Infinity;
listen("submit", (event) => {
  if (event.target.matches("[action$=moves]")) return;
  if (event.timeStamp - sentAt < 700) event.preventDefault();
  else sentAt = event.timeStamp;
});

// `data-copy` names the element whose text a button copies.
listen("click", async (event) => {
  const button = within(event, "[data-copy]");
  if (!button) return;
  const source = one(`#${button.dataset.copy}`);
  getSelection()?.selectAllChildren(source);
  button.setAttribute("aria-live", "polite");
  try {
    await navigator.clipboard.writeText(source.textContent);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Could not copy. It is selected for you.";
  }
});

if (one("#game") && !hasHtmx) document.documentElement.classList.add("unscripted");
