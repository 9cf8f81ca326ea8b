// A tap on a far room of the cave walks a route from the room that is shown. While a move is
// pending that route is out of date, so the tap sends a single step instead.
import { all, on } from "../dom.js";
import { isMove, pending } from "../queue.js";

on("gloam:queue", () => {
  const isMovePending = pending().some(isMove);
  for (const room of all('[tabindex="0"][data-name^=room]')) {
    if (isMovePending) room.dataset.do = room.dataset.name?.replace("room", "move");
    else delete room.dataset.do;
  }
});
