// The queue that all input goes through. It holds presses while a request is out, sends them in order
// through requests.js, and tells the player of any that it drops. Other scripts listen for its events:
// `gloam:queue` when it changes, and `gloam:shown` when a reply or a frame is on the page.
import { on, one, speak } from "./dom.js";
import { applyPatch, request } from "./requests.js";

const MAX_BATCH = 64;
const RUN_URL = location.pathname.replace("/moves", "");

/** @type {Press[]} */
const waiting = [];
/** @type {Press[]} */
let sent = [];
let sentTurn = 0, droppedCount = 0;

const shownTurn = () => Number(one("#run").dataset.turn);
const announce = (name = "") => dispatchEvent(new Event(`gloam:${name}`));

/** Every press that the screen does not show yet, oldest first. */
export const pending = () => one("#run[data-frame]") ? [...waiting] : [...sent, ...waiting];

/** The patch that a move will lead to, if the server has sent it ahead. */
export const frameOf = (move = "") => one("#run").getAttribute(`data-next-${move}`);

/** Any other press is a query, which fetches a menu or a turn of a replay. */
export const isMove = (/** @type {Press} */ { action = "?", typed }) => typed || action[0] !== "?";

/** @param {Press} [press] */
const canBatch = (press) => press && isMove(press) && !press.typed;

/**
 * Tells the player of presses that were not played, unless the run is over.
 * @param {number} count
 */
export function drop(count, reason = "something happened first") {
  if (count <= 0 || one(".over")) return;
  droppedCount += count;
  const noun = droppedCount > 1 ? "presses" : "press";
  one("#dropped").textContent = `${droppedCount} ${noun} dropped: ${reason}.`;
}

function clearDropped() {
  if (droppedCount) one("#dropped").textContent = "";
  droppedCount = 0;
}

/** Puts typed moves that were not played back in the command field, before what is there. */
function giveBack(line = "") {
  const field = one("#moves");
  if (line) field.value = field.value ? `${line}; ${field.value}` : line;
}

/** What was pressed before the last reply was seen may no longer be what the player wants. */
function dropWaiting() {
  drop(waiting.length);
  for (const { action, typed } of waiting.splice(0).reverse()) if (typed) giveBack(action);
}

/** Each may turn a press away, by returning the reason. @type {((press: Press) => string | undefined)[]} */
export const vetoes = [];

/** @param {Press} press */
export function add(press) {
  const reason = vetoes.map((veto) => veto(press)).find(Boolean);
  if (reason) {
    if (press.typed) giveBack(press.action);
    return drop(1, reason);
  }
  waiting.push(press);
  if (sent.length) return announce("queue");
  clearDropped();
  sendAll();
}

on("gloam:shown", () => one(".over") && clearDropped());

function presentChange() {
  if (!one("#trouble").textContent) speak();
  // This order lets listeners change the page before any of them measures it.
  if (!waiting.length) announce("queue");
  announce("shown");
}

async function sendQuery(query = "") {
  if (await request(RUN_URL + query) >= 300 || one("[data-halt]")) dropWaiting();
}

/** Shows a move ahead of its reply, and returns a copy of the run as it was. */
function showFrame(frame = "") {
  const before = one("#run").cloneNode(true);
  applyPatch(frame);
  if (one("[data-surprise]")) dropWaiting();
  presentChange();
  return before;
}

/** Returns whether the reply only confirmed a frame, which the player has already seen. */
async function sendMoves() {
  const [{ typed }] = sent, turn = sentTurn;
  const moves = sent.map(({ action }) => action).join(";");
  const frame = !typed && frameOf(moves), before = frame && showFrame(frame);
  const values = { turn, moves, warn: 1, patch: 1, shown: one("#run").dataset.sum };
  const status = await request(`${RUN_URL}/moves`, typed ? { ...values, typed: 1 } : values);
  const failed = status >= 300;
  if (before && !failed && one("#run").dataset.sum === values.shown) return true;
  // An error that came with no run leaves the frame on the page.
  if (before) one("#run[data-frame]")?.replaceWith(before);
  const notice = one("#run .notice");
  if (failed || notice || one("[data-surprise]")) dropWaiting();
  if (typed) giveBack(failed ? moves : one("#unplayed")?.value);
  // A refused press has a notice of its own, so it does not count as dropped.
  else drop(moves.split(";").length - (failed ? 0 : shownTurn() - turn + (notice ? 1 : 0)));
}

async function sendAll() {
  while (waiting.length) {
    const press = waiting.splice(0, 1)[0];
    press.action ??= press.find?.();
    if (press.action) {
      [sent, sentTurn] = [[press], shownTurn()];
      while (canBatch(press) && canBatch(waiting[0]) && sent.length < MAX_BATCH) {
        sent.push(...waiting.splice(0, 1));
      }
      announce("queue");
      const wasSeen = await (isMove(press) ? sendMoves() : sendQuery(press.action));
      sent = [];
      if (!wasSeen) presentChange();
    } else {
      drop(1, "it was no longer on offer");
      dropWaiting();
    }
  }
  announce("queue");
}

// Leaving the page loses the queue, so the next load of it says how much was lost.
try {
  const [turn, sentCount, waitingCount] = JSON.parse(sessionStorage[RUN_URL] ?? "[0,0,0]");
  drop(waitingCount + Math.max(0, sentCount - (shownTurn() - turn)), "the page was left first");
  sessionStorage.removeItem(RUN_URL);
  on("pagehide", () => {
    const counts = [sent, waiting].map((presses) => presses.filter(isMove).length);
    if (counts.some(Boolean)) sessionStorage[RUN_URL] = JSON.stringify([sentTurn, ...counts]);
  });
} catch {
  // This browser blocks storage.
}
