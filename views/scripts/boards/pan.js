// Scrolls a board that is too wide for a phone, to follow the player. While Map (`#whole`) shows
// the whole board, a tap only zooms back in.
import { on, one } from "../dom.js";
import { markUnseen } from "../pointer.js";
import { tileAt } from "../taps.js";

/** Centres a tile if it is within `margin` tiles of an edge. Returns whether the board moved. */
function bringIntoView(margin = Infinity, tile = one(".board .look") ?? one(".board .me")) {
  const field = one("#run .field"), { scrollLeft, scrollTop } = field;
  const box = tile.getBoundingClientRect(), view = field.getBoundingClientRect();
  const dx = box.x + box.width / 2 - view.x - view.width / 2;
  const dy = box.y + box.height / 2 - view.y - view.height / 2;
  if (Math.abs(dx) > view.width / 2 - margin * box.width) field.scrollLeft += dx;
  if (Math.abs(dy) > view.height / 2 - margin * box.height) field.scrollTop += dy;
  return field.scrollLeft !== scrollLeft || field.scrollTop !== scrollTop;
}

// Keys scroll early, to show what is ahead. Under a finger the board stays still for as long as it can.
let margin = 0;
on("keydown", () => margin = 1.5);
on("pointerdown", () => margin = 0);
on("gloam:shown", () => bringIntoView(margin) && markUnseen());
on("change", ({ target }) => target.id === "whole" && bringIntoView());
on("click", (event) => {
  const tile = one("#whole:checked") && tileAt(event);
  if (!tile) return;
  one("#whole").checked = false;
  bringIntoView(Infinity, tile);
  markUnseen();
});
bringIntoView();
