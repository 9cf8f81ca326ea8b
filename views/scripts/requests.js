// Sends requests through htmx until they are answered, and puts the answers on the page.
import { all, on, one } from "./dom.js";

let status = 0;

/** @param {string} text */
function tell(text) {
  if (one("#trouble").textContent !== text) one("#trouble").textContent = text;
}

/**
 * Replaces only the nodes that differ, which spares the browser laying out the rest again.
 * @param {ChildNode} old
 * @param {ChildNode} next
 */
function update(old, next) {
  const olds = [...old.childNodes], nexts = [...next.childNodes];
  if (olds.length !== nexts.length || !old.cloneNode().isEqualNode(next.cloneNode())) {
    return old.replaceWith(next);
  }
  olds.forEach((child, at) => update(child, nexts[at]));
}

// A patch holds the parts of the run that changed, and then its tiles. Its root lists their places.
/** @param {string} html */
function applyPatch(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const patch = /** @type {HTMLElement} */ (template.content.firstChild);
  const run = one("#run"), tiles = all(".board i");
  const places = (list = "") => list.split(" ").filter(Boolean).map(Number);
  const { parts: partList, tiles: tileList } = patch.dataset;
  const outdated = [
    ...places(partList).map((at) => run.children[at]),
    ...places(tileList).map((at) => tiles[at]),
  ];
  [...patch.children].forEach((next, at) => update(outdated[at], next));
  for (const name of ["data-turn", "data-sum", "data-surprise", "data-moment"]) {
    const value = patch.getAttribute(name);
    if (value === null) run.removeAttribute(name);
    else run.setAttribute(name, value);
  }
}

on("htmx:after:request", (event) => {
  const { text, response } = event.detail.ctx;
  const isPatch = text.startsWith("<div data-parts");
  const isOurs = isPatch || text.startsWith("<div id=");
  // Any other success is somebody else's page, such as a network's sign-in.
  status = isOurs || response.status > 399 ? response.status : 0;
  if (status && status <= 500) tell(isOurs ? "" : text);
  if (isPatch) applyPatch(text);
  if (isPatch || !isOurs) event.preventDefault();
});

// No reply has attributes for htmx, and looking for them takes time.
on("htmx:before:process", (event) => event.preventDefault());

/**
 * Gives the answer's status. Trying again is safe, since the server applies a batch only once.
 * @param {string} url
 * @param {object} [values] Makes it a POST.
 */
export async function request(url, values, target = "#run") {
  const focused = document.activeElement?.getAttribute("data-name");
  for (let delay = 200;; delay = Math.min(delay * 2, 3000)) {
    status = 0;
    const options = { source: one("#live"), target, swap: "outerMorph", values };
    await htmx.ajax(values ? "POST" : "GET", url, options);
    if (status && status <= 500) break;
    tell("No connection. Retrying; what you press is kept until then.");
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
  if (focused && document.activeElement === document.body) {
    one(`.actions [data-name="${focused}"]`)?.focus();
  }
  return status;
}

// `data-load` stands in for something to fetch.
on("gloam:shown", () => {
  const url = one("[data-load]")?.dataset.load;
  if (url) request(url, undefined, "[data-load]");
});
on("pageshow", (event) => event.persisted && location.reload());
