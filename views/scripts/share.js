// `data-share` names the element whose link a button hands to the device's share sheet, if it has one.
import { all, one } from "./dom.js";

for (const button of "share" in navigator ? all("[data-share]") : []) {
  const { share, title } = button.dataset;
  button.hidden = false;
  // Closing the sheet rejects the promise, and is no fault.
  button.onclick = () =>
    navigator.share({ title, url: one(`#${share}`).textContent }).catch(() => {});
}
