// What buttons, links and modes mean. A press keeps the meaning that it had on the screen showing.
import { all, on, one } from "./dom.js";
import { add, drop, isMove, pending } from "./queue.js";

export const CONTROL = 'button[name=moves],[href^="?"],[data-do]';

/** @param {Field} [control] */
const actionOf = (control) =>
  control?.dataset.do ?? control?.getAttribute("href") ?? control?.value;

/** @param {string} selector */
export const showing = (selector) => all(selector).find((part) => part.getClientRects().length);

/**
 * While the next step of a menu is on its way, a press belongs to that step, and is looked up there.
 * @param {Field | undefined} control
 * @param {string} [selector] Finds it again.
 */
export function press(control, selector, held = false) {
  /** @param {Field} [found] */
  const meaning = (found) => held ? found?.dataset.hold : actionOf(found);
  const queue = pending(), isMoving = queue.some(isMove);
  if (isMoving && control?.closest("[data-relative]")) return drop(1);
  if (selector && !queue.every(isMove) && !control?.closest("#controls")) {
    // "The second exit" cannot be known before the move ahead of it has been seen.
    if (isMoving && control?.matches("[data-positional]") && selector.includes("-key")) {
      return drop(1);
    }
    add({ find: () => meaning(showing(selector)) });
  } else if (meaning(control)) add({ action: meaning(control) });
  if (pending().length && control?.closest("#run")) control.classList.add("next");
}

/** @param {Field} control */
export function pressByName(control, held = false) {
  const { name } = control.dataset;
  press(control, name && `[data-name="${name}"]`, held);
}

// A mode is a box named `verb`, whose value goes before the next step or tap.
export function setMode(/** @type {Field | null} */ chosen) {
  for (const box of all("[name=verb]")) box.checked = box === chosen;
  one("#game").dataset.mode = chosen?.value ?? "";
}

/** The mode's verb, if it is for a tile with this glyph. Unless it is sticky, that ends the mode. */
export function takeVerb(glyph = "") {
  const box = one("[name=verb]:checked");
  if (!box || box.dataset.for?.includes(glyph) === false) return undefined;
  if (!box.matches("[data-sticky]")) setMode(null);
  return box.value;
}

on("change", ({ target }) => target.name === "verb" && setMode(target.checked ? target : null));

on("submit", (event) => {
  if (event.target.id !== "command") return;
  event.preventDefault();
  add({ action: one("#moves").value.replace(/^\?/, " ?"), typed: true });
  one("#moves").value = "";
});
