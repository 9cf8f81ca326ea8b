// Keyboard input. The arrows and the four keys where a US keyboard has WASD are steps, whatever
// letters they type. Any other key presses the control whose `data-key` is what it types.
import { CONTROL, findVisible, press, setMode } from "./controls.js";
import { on, one } from "./dom.js";
import { drop, isMove, pending } from "./queue.js";
import { repeatStep, step } from "./tiles.js";

const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
const WASD = ["KeyW", "KeyA", "KeyS", "KeyD"];
/** These keep their meaning wherever a layout puts them. */
const SYMBOLS = ["?", "/", ":"];
const TEXT_FIELD = "input:not([type=checkbox],[type=radio])";
const INPUT_METHOD_KEY_CODE = 229;

// A key this soon after a wound was pressed before the player saw it.
const REACTION_MS = 200;
let woundedAt = -Infinity;
on("gloam:shown", () => {
  if (one("[data-surprise][data-moment=wound]")) woundedAt = performance.now();
});

/** The US key in this position stands in for a non-Latin letter, or for a digit that needs Shift. */
function nameOf(/** @type {KeyboardEvent} */ { key, code, shiftKey }) {
  const isNonLatin = code.startsWith("Key") && /^(?!\p{sc=Latin})\p{L}$/u.test(key);
  const isDigit = code.startsWith("Digit") && !shiftKey;
  return isNonLatin || isDigit ? code.slice(-1) : key;
}

/** The step that a key makes, if any. */
export function directionOf(/** @type {KeyboardEvent} */ { key, code }) {
  const side = Math.max(ARROWS.indexOf(key), WASD.indexOf(code));
  return one(".over") ? undefined : one(".pad")?.dataset.keys?.[side];
}

on("keydown", (event) => {
  const { key, target, repeat, shiftKey } = event;
  if (!key || event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) return;
  // AltGr types a character. Some systems report it as Ctrl and Alt, and some as neither.
  const hasAltGr = event.getModifierState("AltGraph");
  if (!hasAltGr && (event.ctrlKey || event.metaKey || event.altKey)) return;
  if (target.matches(TEXT_FIELD)) return key === "Escape" && target.blur();
  if (repeat && key === "Enter") return event.preventDefault();
  if (key === "Escape") setMode(null);

  const ignoresPosition = hasAltGr || SYMBOLS.includes(key);
  const direction = !ignoresPosition && directionOf(event);
  const name = (ignoresPosition ? key : nameOf(event)).toLowerCase();
  const selector = `[data-key~="${CSS.escape(name)}"]`;
  const control = direction ? undefined : findVisible(selector);
  // A menu that is still being fetched may have a control for this key, so the press waits for it.
  const mayBeInNextMenu = /^(\w|escape)$/.test(name) && !pending().every(isMove);
  if (!direction && !control && !mayBeInNextMenu) return;
  event.preventDefault();

  if (performance.now() - woundedAt < REACTION_MS) {
    if (!repeat) drop(1);
  } else if (repeat) {
    if (direction && !shiftKey) repeatStep(direction);
    // Other keys repeat only in a replay, which has no command field.
    else if (!one("#moves") && !pending().length) press(control);
  } else if (direction) step(direction, shiftKey);
  else if (!control || control.matches(CONTROL)) press(control, selector);
  else {
    if (control.type !== "checkbox") control.focus();
    control.click();
  }
});
