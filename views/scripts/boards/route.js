// Keeps a hinted route on the board while the player follows it. The server draws it only once.
import { on, one } from "../dom.js";
import { pending } from "../queue.js";

/**
 * The rest of the route at `turn`: its keys, and the cell that each acts on.
 * @type {{ turn: number, keys: string, cells: number[] }}
 */
let route = { turn: 0, keys: "", cells: [] };
let pressed = "";
/** Marks the route without changing the tiles' HTML. @type {CSSStyleSheet | undefined} */
let sheet;

/** @param {number} cell */
function selectorOf(cell) {
  const width = Number(one(".board").dataset.width);
  return `#run .board span:nth-child(${Math.floor(cell / width) + 1}) i:nth-child(${
    cell % width + 1
  })`;
}

function follow() {
  const turn = Number(one("#run").dataset.turn), hinted = one("[data-route]")?.dataset;
  const played = turn - route.turn;
  if (hinted) {
    route = { turn, keys: hinted.route ?? "", cells: hinted.cells?.split(" ").map(Number) ?? [] };
  } else if (pressed.slice(0, played) === route.keys.slice(0, played)) {
    route = { turn, keys: route.keys.slice(played), cells: route.cells.slice(played) };
  } else route = { turn, keys: "", cells: [] };

  const tiles = route.cells.map(selectorOf);
  if (!sheet && tiles.length) document.adoptedStyleSheets = [sheet = new CSSStyleSheet()];
  sheet?.replaceSync(
    tiles.length
      ? `${tiles}{box-shadow:var(--route)}${tiles[0]}{outline:var(--advised);outline-offset:-3px}`
      : "",
  );
}

on("gloam:queue", () => {
  if (pending().length) pressed = pending().map(({ action }) => action).join("");
});
on("gloam:shown", follow);
follow();
