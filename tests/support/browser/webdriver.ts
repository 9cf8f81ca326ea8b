/** Input in the form that both WebDriver protocols take. */

/** The codes of the keys that type no character. */
const KEYS = {
  Enter: "\uE006",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};
const BUTTONS = { left: 0, right: 2 };

export function keyPress(key) {
  const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
  return { actions: [{ type: "key", id: "keyboard", actions }] };
}

export function mouseClick({ x, y }, button) {
  const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: BUTTONS[button] }));
  const actions = [{ type: "pointerMove", x, y }, ...presses];
  return { actions: [{ type: "pointer", id: "mouse", actions }] };
}
