// Keys. Steps go by a key's position, and all else by what it types, through `data-key`.
import { CONTROL, press, setMode, showing } from "./controls.js";
import { on, one } from "./dom.js";
import { drop, isMove, pending } from "./queue.js";
import { repeatStep, step } from "./tiles.js";

const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
const LETTERS = ["KeyW", "KeyA", "KeyS", "KeyD"];

// After a wound, keys that were already on their way down play nothing.
let deafUntil = 0;
on("gloam:shown", () => {
  if (one("[data-surprise][data-moment=wound]")) deafUntil = performance.now() + 200;
});

/** What a key types, or the US key in its place: for another alphabet, and for a row of digits that needs Shift. */
function nameOf(/** @type {KeyboardEvent} */ { key, code, shiftKey }) {
  const isForeign = /^Key/.test(code) && /^(?!\p{sc=Latin})\p{L}$/u.test(key);
  const isDigit = /^Digit/.test(code) && !shiftKey && !"?/:".includes(key);
  return (isForeign || isDigit ? code.slice(-1) : key).toLowerCase();
}

on("keydown", (event) => {
  const { key, code, target, repeat, shiftKey } = event;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  // 229 is a key that an input method has taken.
  if (!key || event.isComposing || event.keyCode === 229) return;
  if (isShortcut && !event.getModifierState("AltGraph")) return;
  if (target.matches("input:not([type=checkbox])")) return key === "Escape" && target.blur();
  if (repeat && key === "Enter") return event.preventDefault();
  if (key === "Escape") setMode(null);

  const side = Math.max(ARROWS.indexOf(key), LETTERS.indexOf(code));
  const direction = !isShortcut && !one(".over") && one(".pad")?.dataset.keys?.[side];
  const name = nameOf(event), selector = `[data-key~="${CSS.escape(name)}"]`;
  const control = direction ? undefined : showing(selector);
  const mayComeNext = /^(\w|escape)$/.test(name) && !pending().every(isMove);
  if (!direction && !control && !mayComeNext) return;
  event.preventDefault();

  if (performance.now() < deafUntil) return repeat || drop(1);
  if (repeat) {
    if (direction && !shiftKey) repeatStep(direction);
    else if (!one("#moves") && !pending().length) press(control);
  } else if (direction) step(direction, shiftKey);
  else if (!control || control.matches(CONTROL)) press(control, selector);
  else {
    if (control.type !== "checkbox") control.focus();
    control.click();
  }
});
