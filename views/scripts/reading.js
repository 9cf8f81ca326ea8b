// In a lesson, any move clears the explanation of a miss. So until the player has paused, only the
// explanation's own button is taken.
import { on, one } from "./dom.js";
import { isMove, vetoes } from "./queue.js";

const READING_PAUSE_MS = 1500;

let readingUntil = 0;

on("gloam:shown", () => {
  if (one("[data-surprise] .miss")) readingUntil = performance.now() + READING_PAUSE_MS;
});

vetoes.push((press) => {
  const interrupts = performance.now() < readingUntil && isMove(press) && one(".miss") &&
    press.action !== one(".miss button")?.value;
  if (!interrupts) return undefined;
  readingUntil = performance.now() + READING_PAUSE_MS;
  return "read the explanation first";
});
