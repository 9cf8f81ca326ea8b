// Sends the requests of queue.js through htmx, retries them until they are answered, and puts the
// replies on the page.
import { all, on, one } from "./dom.js";

/** The last reply's status, or 0 if none came. */
let status = 0;

/** A status above 500 means that the server is away for a moment. */
const isAnswered = () => status > 0 && status <= 500;

/** @param {string} text */
function showTrouble(text) {
  if (one("#trouble").textContent !== text) one("#trouble").textContent = text;
}

/**
 * Replaces only the nodes that differ, which spares the browser laying out the rest again.
 * @param {ChildNode} old
 * @param {ChildNode} next
 */
function update(old, next) {
  const oldChildren = [...old.childNodes], nextChildren = [...next.childNodes];
  if (
    oldChildren.length !== nextChildren.length || !old.cloneNode().isEqualNode(next.cloneNode())
  ) {
    return old.replaceWith(next);
  }
  oldChildren.forEach((child, at) => update(child, nextChildren[at]));
}

/**
 * A patch (see views/run/patch.ts) holds the parts and then the tiles that changed, and lists their places.
 * @param {string} html
 */
export function applyPatch(html, run = one("#run")) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const patch = /** @type {HTMLElement} */ (template.content.firstChild);
  const tiles = all(".board i", run);
  const places = (list = "") => list.split(" ").filter(Boolean).map(Number);
  const { parts: partList, tiles: tileList, ...data } = patch.dataset;
  const outdated = [
    ...places(partList).map((at) => run.children[at]),
    ...places(tileList).map((at) => tiles[at]),
  ];
  [...patch.children].forEach((next, at) => update(outdated[at], next));
  for (const name in { ...run.dataset }) if (!(name in data)) delete run.dataset[name];
  Object.assign(run.dataset, data);
}

on("htmx:after:request", (event) => {
  const { text, response } = event.detail.ctx;
  const isPatch = text.startsWith("<div data-parts");
  const isOurs = isPatch || text.startsWith("<div id=");
  // Any other success is somebody else's page, such as a network's sign-in.
  status = isOurs || response.status > 399 ? response.status : 0;
  if (isAnswered()) showTrouble(isOurs ? "" : text);
  if (isPatch) applyPatch(text);
  // htmx swaps in only a whole fragment.
  if (isPatch || !isOurs) event.preventDefault();
});

// No reply has attributes for htmx, and looking for them takes time.
on("htmx:before:process", (event) => event.preventDefault());

/**
 * Returns the reply's status. Trying again is safe, since the server applies a batch only once.
 * @param {string} url
 * @param {object} [values] Makes it a POST.
 */
export async function request(url, values, target = "#run") {
  for (let delay = 200;; delay = Math.min(delay * 2, 3000)) {
    status = 0;
    const options = { source: one("#live"), target, swap: "outerMorph", values };
    await htmx.ajax(values ? "POST" : "GET", url, options);
    if (isAnswered()) break;
    showTrouble("No connection. Retrying; what you press is kept until then.");
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
  return status;
}

// An element with `data-load` is a placeholder for what that URL gives.
on("gloam:shown", () => {
  const url = one("[data-load]")?.dataset.load;
  if (url) request(url, undefined, "[data-load]");
});
// A page that Back restores from memory may show an old turn.
on("pageshow", (event) => event.persisted && location.reload());
