// `data-from-hash` fills a field from the part of the address that no server is sent.
import { all } from "./dom.js";

for (const field of all("[data-from-hash]")) {
  const value = new URLSearchParams(location.hash.slice(1)).get(field.dataset.fromHash ?? "");
  if (!value) continue;
  field.value = value;
  field.focus();
  history.replaceState(null, "", location.pathname);
}
