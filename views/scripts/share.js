// Buttons that hand a text on.
import { all, listen, one, within } from "./dom.js";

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

// `data-share` names the element whose link a button hands to the device's share sheet, if it has one.
for (const button of "share" in navigator ? all("[data-share]") : []) {
  const { share, title } = button.dataset;
  button.hidden = false;
  // Closing the sheet rejects the promise, and is no fault.
  button.onclick = () =>
    navigator.share({ title, url: one(`#${share}`).textContent }).catch(() => {});
}
