// Slides the hunter, and any room that a shuffled map has moved, from where they were. A patch
// replaces the elements that changed, so a CSS transition would have nothing to start from.
import { all, on } from "../dom.js";

const SLIDE = { duration: 180, easing: "ease-out" };

/** The position of each piece, by its name. @type {Map<string, number[]>} */
let positions = new Map();

function slidePieces() {
  const earlier = positions;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  positions = new Map();
  for (const piece of all(".cave > i, .sketch > [data-name]")) {
    if (!piece.offsetParent) continue;
    // Positions are shares of the map's width, so that resizing the window moves nothing.
    const { left, top } = getComputedStyle(piece), width = piece.offsetParent.clientWidth;
    const [x, y] = [left, top].map((length) => Math.round(parseFloat(length) / width * 100));
    const name = piece.dataset.name ?? "hunter";
    const [oldX, oldY] = earlier.get(name) ?? [x, y];
    positions.set(name, [x, y]);
    if (isStill || (oldX === x && oldY === y)) continue;
    piece.animate({ translate: [`${oldX - x}cqw ${oldY - y}cqw`, "0 0"] }, SLIDE);
  }
}

slidePieces();
on("gloam:shown", slidePieces);
