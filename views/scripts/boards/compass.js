// While a board is drawn upright, with its rows as columns, replaces the compass points in the
// page's text with directions on the screen.
import { all, listen } from "../dom.js";
import { isUpright } from "../tiles.js";

/** @type {Record<string, string>} */
const UPRIGHT = { north: "left", west: "up", south: "right", east: "down", row: "column" };

/** @param {string} text */
function reworded(text) {
  return text.replace(/\b(north|west|south|east|row(?=s?\b))/gi, (word) => {
    const turned = UPRIGHT[word.toLowerCase()];
    return word === word.toLowerCase() ? turned : turned[0].toUpperCase() + turned.slice(1);
  });
}

/** The server's words for each reworded text, for when the phone is turned. @type {WeakMap<Node, string>} */
const originals = new WeakMap();

function reword() {
  const upright = isUpright();
  for (const part of all(".say, .pad button, #live p")) {
    for (const node of part.childNodes) {
      if (!(node instanceof Text)) continue;
      const known = originals.get(node);
      const original = known && reworded(known) === node.data ? known : node.data;
      const text = upright ? reworded(original) : original;
      originals.set(node, original);
      if (node.data !== text) node.data = text;
    }
  }
}

listen("gloam:shown", reword);
listen("gloam:previewed", reword);
listen("resize", reword);
reword();
