// For a board with no walls, whose only moves are steps: a tap on a tile queues the steps to it.
import { on, one, within } from "../dom.js";
import { add } from "../queue.js";
import { ahead, pointOf } from "../tiles.js";

on("click", (event) => {
  const tile = within(event, ".board i");
  if (!tile || one(".over")) return;
  const [x, y] = pointOf(tile);
  while (ahead().x !== x) add({ action: ahead().x < x ? "d" : "a" });
  while (ahead().y !== y) add({ action: ahead().y < y ? "s" : "w" });
});
