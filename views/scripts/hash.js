// Fills each `data-from-hash` field from the part of the address after `#`. That part is never sent
// to a server, so a link can carry a player's key in it.
import { all, listen } from "./dom.js";

function fillFields() {
  const values = new URLSearchParams(location.hash.slice(1));
  for (const field of all("[data-from-hash]")) {
    const value = values.get(field.dataset.fromHash ?? "");
    if (!value) continue;
    field.value = value;
    field.focus();
    // Keep the secret out of the address bar and of Back.
    history.replaceState(null, "", location.pathname + location.search);
  }
}

// A link that differs from the open page only after `#` does not load the page again.
listen("hashchange", fillFields);
fillFields();
