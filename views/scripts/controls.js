// Turns the buttons and links chosen in keyboard.js and pointer.js into presses for queue.js.
// Also handles the command field, and modes such as Flag.
import { all, on, one } from "./dom.js";
import { add, drop, isMove, pending } from "./queue.js";

/** Elements that play a move or fetch the next step of a menu. */
export const CONTROL = 'button[name=moves],[href^="?"],[data-do]';

/** @param {Field | undefined} control */
function actionOf(control, isLongPress = false) {
  if (isLongPress) return control?.dataset.hold;
  return control?.dataset.do ?? control?.getAttribute("href") ?? control?.value;
}

/** @param {string} selector */
export const findVisible = (selector) => all(selector).find((part) => part.getClientRects().length);

/**
 * @param {Field | undefined} control
 * @param {string} [selector] Finds the control again, if a menu's next step is still on its way.
 */
export function press(control, selector, isLongPress = false) {
  const isMovePending = pending().some(isMove), isMenuPending = !pending().every(isMove);
  const action = actionOf(control, isLongPress);
  // Such a control will mean something else once the player has moved.
  if (isMovePending && control?.closest("[data-relative]")) return drop(1);
  if (selector && isMenuPending && !control?.closest("#controls")) {
    // So will a key that picks by place in a list, such as "the second exit".
    const picksByPlace = control?.matches("[data-positional]") && selector.includes("data-key");
    if (isMovePending && picksByPlace) return drop(1);
    add({ find: () => actionOf(findVisible(selector), isLongPress) });
  } else if (action) add({ action });
  if (pending().length && control?.closest("#run")) control.classList.add("next");
}

/** @param {Field} control */
export function pressByName(control, isLongPress = false) {
  const { name } = control.dataset;
  press(control, name && `[data-name="${name}"]`, isLongPress);
}

/** A mode is a checkbox named `verb`, whose value goes before the next step or tap. */
export function setMode(/** @type {Field | null} */ chosen) {
  for (const box of all("[name=verb]")) box.checked = box === chosen;
  one("#game").dataset.mode = chosen?.value ?? "";
}

/** The mode's verb, if it applies to a tile with this glyph. Using it ends a mode that is not sticky. */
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
  const field = one("#moves"), line = field.value;
  field.value = "";
  add({ action: line, typed: true });
});
