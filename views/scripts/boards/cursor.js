// Lets the arrow keys or WASD move the focus over a puzzle's tiles, where Enter or Space presses a
// hidden one. After the answer, the same keys step through the proof.
import { all, on, one } from "../dom.js";

const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
const WASD = ["KeyW", "KeyA", "KeyS", "KeyD"];
const OFFSETS = [[0, -1], [-1, 0], [0, 1], [1, 0]];

let usesKeys = false;

/** The first press shows the cursor, in the middle of the board. */
function moveCursor(dx = 0, dy = 0) {
  const tiles = all("#run th ~ td"), width = all("#run tr:first-child th").length;
  const height = tiles.length / width;
  const at = tiles.findIndex((tile) => tile.contains(document.activeElement));
  const x = at < 0 ? width >> 1 : Math.max(0, Math.min(width - 1, at % width + dx));
  const y = at < 0 ? height >> 1 : Math.max(0, Math.min(height - 1, Math.floor(at / width) + dy));
  const tile = tiles[y * width + x], button = tile.querySelector("button");
  if (!button) tile.tabIndex = -1;
  (button ?? tile).focus();
}

function turnSlide(by = 0) {
  const steps = all("#run [type=radio]");
  steps[steps.findIndex(({ checked }) => checked) + by]?.click();
}

on("keydown", (event) => {
  const { key, code, target } = event;
  const side = Math.max(ARROWS.indexOf(key), WASD.indexOf(code));
  if (side < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("input:not([type=checkbox],[type=radio])")) return;
  const [dx, dy] = OFFSETS[side], isAsking = one("#run td button");
  // Up and down are left to scroll the ending, and a focused radio button has its own arrows.
  if (!isAsking && (dx === 0 || target.type === "radio" && ARROWS.includes(key))) return;
  event.preventDefault();
  usesKeys = true;
  if (isAsking) moveCursor(dx, dy);
  else turnSlide(dx);
});

on("pointerdown", () => usesKeys = false);

// A reply takes away the button that had the focus. Enter then goes on to the next puzzle.
on("gloam:shown", () => {
  if (!usesKeys || document.activeElement !== document.body) return;
  (one(".verdict button") ?? one("[role=application]"))?.focus({ preventScroll: true });
});
