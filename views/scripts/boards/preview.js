// Previews a move: lays its frame over the board, and speaks it. The move is the one under the mouse
// or a held finger, or of a key that is pressed with Shift.
import { all, on, one, speak, within, wordsOf } from "../dom.js";
import { directionOf } from "../keyboard.js";
import { LONG_PRESS_MS, markLongPress } from "../pointer.js";
import { frameOf, pending } from "../queue.js";
import { applyPatch } from "../requests.js";
import { stepTowards, takeStillTouch, tapOffsetOf } from "./sides.js";

let previewed = "", holdTimer = 0;

/** @param {Field} tile */
const pictureOf = (tile) => [...tile.classList].find((name) => name.startsWith("p-")) ?? "";

async function fetchFrame(move = "") {
  const url = `${location.pathname}?preview=${move}&turn=${one("#run").dataset.turn}`;
  const text = await fetch(url).then((reply) => reply.text(), () => "");
  return text.startsWith("<div data-parts") && text;
}

async function draw() {
  const move = previewed, run = one("#run"), { sum } = run.dataset;
  const isBusy = () => pending().length || one("[data-frame], .over");
  if (!move || isBusy()) return;
  const frame = frameOf(move) ?? await fetchFrame(move);
  if (move !== previewed || sum !== run.dataset.sum || isBusy() || one(".preview")) return;
  if (!frame) return speak("No preview.");

  // The real tiles stay, since the pointer would lose them.
  const next = /** @type {Field} */ (run.cloneNode(true)), tiles = all(".board i");
  applyPatch(frame, next);
  all(".board i", next).forEach((tile, at) => {
    const hasChanged = tile.className !== tiles[at].className || tile.matches(".bit");
    if (!hasChanged || !(pictureOf(tile) || pictureOf(tiles[at]))) return;
    const overlay = tiles[at].appendChild(document.createElement("b"));
    overlay.className = `preview ${pictureOf(tile)}`;
    Object.assign(overlay.dataset, { tile: tile.className, glyph: tile.textContent });
  });
  speak(`Preview: ${wordsOf(next)}`);
  dispatchEvent(new Event("gloam:previewed"));
}

/** With no move, ends the preview. */
function preview(move = "") {
  if (move === previewed) return;
  previewed = move;
  for (const overlay of all(".preview")) overlay.remove();
  draw();
}

/** A direction is for the tool that is being aimed, if one is. @param {string} [key] */
const aimed = (key) => key && `${one("[name=verb]:checked")?.value ?? ""} ${key}`.trim();

/** @param {PointerEvent & { target: Field }} event */
function moveAt(event) {
  const offset = within(event, "#run > .field") && tapOffsetOf(event);
  const key = offset ? stepTowards(offset) : within(event, ".pad button")?.value;
  return aimed(key) ?? within(event, "[data-preview]")?.value;
}

on("pointermove", (event) => event.pointerType === "mouse" && preview(moveAt(event)));
on("pointerdown", (event) => {
  const move = event.pointerType !== "mouse" && moveAt(event);
  clearTimeout(holdTimer);
  if (!move) return;
  holdTimer = +setTimeout(() => {
    if (!takeStillTouch()) return;
    markLongPress();
    preview(move);
  }, LONG_PRESS_MS);
});
// A tile that a tap replaces has no pointerout.
on("pointerup", () => clearTimeout(holdTimer), true);
// A finger has lifted, or the mouse has left the page.
on("pointerout", ({ relatedTarget }) => {
  if (relatedTarget) return;
  clearTimeout(holdTimer);
  preview();
});

on("keydown", (event) => {
  const { shiftKey, ctrlKey, metaKey, altKey, code } = event;
  if (!shiftKey || ctrlKey || metaKey || altKey || within(event, "#moves")) return;
  const move = aimed(directionOf(event)) ??
    one(`[data-preview][data-key="${code.replace("Digit", "")}"]`)?.value;
  if (!move) return;
  event.preventDefault();
  event.stopPropagation();
  preview(move);
}, true);
on("keyup", ({ shiftKey }) => shiftKey || preview());

// A press ends the preview. One that waited for a reply is drawn after it.
on("gloam:queue", () => pending().length ? preview() : draw());
