// Holds presses while a request is out, sends them in order, and says when any are dropped.
import { on, one, speak } from "./dom.js";
import { request } from "./requests.js";

const MAX_BATCH = 64;
const RUN = location.pathname.replace("/moves", "");

/** @type {Press[]} */
const waiting = [];
/** @type {Press[]} */
let sent = [];
let dropped = 0;

const turn = () => Number(one("#run").dataset.turn);
const announce = (name = "") => dispatchEvent(new Event(`gloam:${name}`));

/** Every press that the screen does not show yet, oldest first. */
export const pending = () => [...sent, ...waiting];

/** @param {Press} press */
export const isMove = ({ action = "?" }) => action[0] !== "?";

/** @param {number} count */
export function drop(count, why = "something happened first") {
  if (count <= 0) return;
  dropped += count;
  one("#dropped").textContent = `${dropped} ${dropped > 1 ? "presses" : "press"} dropped: ${why}.`;
}

/** @param {Press} press */
export function add(press) {
  if (dropped && !sent.length) one("#dropped").textContent = "";
  if (!sent.length) dropped = 0;
  waiting.push(press);
  if (sent.length) announce("queue");
  else sendAll();
}

/** @param {string} query */
async function fetchQuery(query) {
  return await request(RUN + query) < 300 && !one("[data-halt]");
}

// Says whether the presses behind these may still be played.
async function playSent() {
  const from = turn(), [{ action = "", typed }] = sent;
  const moves = sent.map(({ action }) => action).join(";");
  const values = { turn: from, moves, warn: 1, patch: 1, shown: one("#run").dataset.sum };
  const failed = await request(`${RUN}/moves`, values) > 299;
  const refused = one("#run .notice");
  if (typed && failed) one("#moves").value ||= action;
  // The press that was refused has a notice of its own.
  if (!typed) drop(sent.length - (failed ? 0 : turn() - from) - (refused && !failed ? 1 : 0));
  return !failed && !refused && !one("[data-surprise]");
}

async function sendAll() {
  while (waiting.length) {
    const press = waiting.splice(0, 1)[0];
    press.action ??= press.find?.();
    let goesOn = false;
    if (press.action) {
      sent = [press];
      const isPlain = (next = {}) => isMove(next) && !("typed" in next);
      while (isPlain(press) && isPlain(waiting[0]) && sent.length < MAX_BATCH) {
        sent.push(...waiting.splice(0, 1));
      }
      announce("queue");
      goesOn = await (isMove(press) ? playSent() : fetchQuery(press.action));
      sent = [];
      if (!one("#trouble").textContent) speak();
      // Every change to the page comes before any listener measures it.
      if (!waiting.length) announce("queue");
      announce("shown");
    } else drop(1, "it was no longer on offer");
    // Nobody acts on what they have not seen.
    if (!goesOn) drop(waiting.splice(0).length);
  }
  announce("queue");
}

// Leaving the page loses the queue, so the next load of it says so.
try {
  const storage = sessionStorage;
  const [from, inFlight, held] = JSON.parse(storage[RUN] ?? "[0,0,0]");
  drop(held + Math.max(0, inFlight - (turn() - from)), "the page was left first");
  storage.removeItem(RUN);
  on("pagehide", () => {
    const [inFlight, held] = [sent, waiting].map((presses) => presses.filter(isMove).length);
    if (inFlight + held) storage[RUN] = JSON.stringify([turn(), inFlight, held]);
  });
} catch {
  // This browser keeps nothing for pages.
}
