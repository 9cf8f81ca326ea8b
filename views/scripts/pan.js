// A board too wide for fingers: it follows the player, and a tap on the whole of it zooms in.
import { on, one, within } from "./dom.js";
import { markUnseen } from "./pointer.js";

/** Scrolls a tile to the middle if it is within `margin` tiles of an edge. Says whether that moved. */
function bringIntoView(margin = Infinity, tile = one(".board .look") ?? one(".board .me")) {
  const field = one("#run .field"), { scrollLeft, scrollTop } = field;
  const part = tile.getBoundingClientRect(), view = field.getBoundingClientRect();
  const dx = part.x + part.width / 2 - view.x - view.width / 2;
  const dy = part.y + part.height / 2 - view.y - view.height / 2;
  if (Math.abs(dx) > view.width / 2 - margin * part.width) field.scrollLeft += dx;
  if (Math.abs(dy) > view.height / 2 - margin * part.height) field.scrollTop += dy;
  return field.scrollLeft !== scrollLeft || field.scrollTop !== scrollTop;
}

// The board stays still for a finger, unless the player has left the view.
let margin = 0;
on("keydown", () => margin = 1.5);
on("pointerdown", () => margin = 0);
on("gloam:shown", () => bringIntoView(margin) && markUnseen());
on("change", ({ target }) => target.id === "whole" && bringIntoView());
on("click", (event) => {
  const tile = within(event, "#whole:checked ~ * .board i");
  if (!tile) return;
  one("#whole").checked = false;
  bringIntoView(Infinity, tile);
  markUnseen();
});
bringIntoView();
