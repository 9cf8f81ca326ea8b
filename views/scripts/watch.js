// Keeps a watched run, or a race's page, up to date from the stream named in `data-events`.
// A hidden tab closes its stream, since a browser allows each site only a few connections.
import { hasHtmx, on, one, speak } from "./dom.js";

const RETRY_MS = 5000;

const url = one("[data-events]").dataset.events ?? "";
const statusLine = one("#following");
// A race's page leaves these words to this script, since a text browser would show them too.
const liveText = statusLine.textContent || "This page keeps itself up to date.";

/** @type {EventSource | undefined} */
let stream;
let hasEnded = false, retryTimer = 0;

/** @param {string} text */
function showStatus(text) {
  // Setting the same words again would make a screen reader repeat them.
  if (statusLine.textContent !== text) statusLine.textContent = text;
}

/** A site that is opened from a phone's Home Screen has no Reload control of the browser's. */
function offerReload() {
  const button = document.createElement("button");
  button.textContent = "Reload";
  button.onclick = () => location.reload();
  statusLine.append(" ", button);
}

/** An EventSource does not say why it was refused, so this asks again to read the reason. */
async function showRefusal() {
  const reply = await fetch(url).catch(() => undefined);
  if (reply?.ok === false && reply.headers.get("content-type")?.includes("plain")) {
    showStatus(await reply.text());
  } else reply?.body?.cancel();
}

/** @param {boolean} isAskedFor A person has just opened the page or come back to it. */
function connect(isAskedFor) {
  stream?.close();
  clearTimeout(retryTimer);
  if (hasEnded || document.hidden) return;
  // Without `wake`, the server ends the stream if nothing has changed for a while.
  const source = stream = new EventSource(isAskedFor ? `${url}?wake` : url);
  source.onopen = () => showStatus(liveText);
  source.onmessage = async ({ data: text }) => {
    await htmx.swap({ source: statusLine, target: "#run,#race", swap: "outerMorph", text });
    if (one("#live")) speak();
  };
  source.onerror = () => {
    showStatus("The connection is lost, so this may be out of date. Retrying.");
    // The browser reconnects by itself, unless the stream was refused.
    if (source.readyState !== EventSource.CLOSED) return;
    retryTimer = +setTimeout(connect, RETRY_MS, false);
    showRefusal();
  };
  source.addEventListener("end", ({ data: reason }) => {
    hasEnded = true;
    source.close();
    showStatus(reason || (one("#run") ? "This run has ended." : ""));
    if (reason) offerReload();
  });
}

on("visibilitychange", () => connect(true));
if (hasHtmx) connect(true);
