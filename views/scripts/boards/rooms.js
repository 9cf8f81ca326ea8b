// A far room of the cave walks back by a route from the room on show. While a move is on its way
// that route is out of date, so a tap on the room is one step, as it is on any other room.
import { all, on } from "../dom.js";
import { isMove, pending } from "../queue.js";

on("gloam:queue", () => {
  const isMovePending = pending().some(isMove);
  for (const room of all('[tabindex="0"][data-name^=room]')) {
    if (isMovePending) room.dataset.do = room.dataset.name?.replace("room", "move");
    else delete room.dataset.do;
  }
});
