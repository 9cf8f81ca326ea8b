// Copy and Share buttons. `data-copy` or `data-share` is the id of the element that has the text.
import { all, listen, one, within } from "./dom.js";

/**
 * @param {Field} source
 * @param {Field} button Shows the result.
 */
async function copy(source, button) {
  getSelection()?.selectAllChildren(source);
  button.setAttribute("aria-live", "polite");
  try {
    await navigator.clipboard.writeText(source.textContent);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Could not copy. It is selected for you.";
  }
}

listen("click", async (event) => {
  const button = within(event, "[data-copy],[data-share]");
  if (!button) return;
  const { copy: copyId, share: shareId, title } = button.dataset;
  const source = one(`#${copyId ?? shareId}`);
  if (copyId) return copy(source, button);
  try {
    await navigator.share({ title, url: source.textContent });
  } catch (error) {
    // AbortError means that the player closed the share sheet. Any other is a refusal to open it.
    if (/** @type {Error} */ (error).name !== "AbortError") copy(source, button);
  }
});

for (const button of all("[data-share]")) button.hidden = !("share" in navigator);
