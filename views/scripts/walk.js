// A board with no walls and no verb: a tap on a tile walks there by steps.
import { on, one, within } from "./dom.js";
import { add } from "./queue.js";
import { ahead, pointOf } from "./tiles.js";

on("click", (event) => {
  const tile = within(event, ".board i");
  if (!tile || one(".over")) return;
  const [x, y] = pointOf(tile);
  while (ahead().x !== x) add({ action: ahead().x < x ? "d" : "a" });
  while (ahead().y !== y) add({ action: ahead().y < y ? "s" : "w" });
});
