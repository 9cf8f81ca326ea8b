// Follows a stream of a run or of standings, while its tab is in view. A browser allows a site only a few.
import { hasHtmx, on, one, speak } from "./dom.js";

const url = one("[data-events]").dataset.events ?? "",
  line = one("#following"),
  LIVE = line.textContent;

/** @type {EventSource | undefined} */
let stream;
let ended = false, retryTimer = 0;

/** @param {string} text */
const report = (text) => line.textContent = text;

function connect() {
  stream?.close();
  clearTimeout(retryTimer);
  if (ended || document.hidden) return;
  const source = stream = new EventSource(url);
  source.onopen = () => report(LIVE);
  source.onmessage = ({ data }) =>
    htmx.swap({ source: line, target: "#run,#standings", swap: "outerMorph", text: data })
      .then(() => one("#live") && speak());
  source.onerror = async () => {
    report("The connection is lost, so this may be out of date. Retrying.");
    if (source.readyState !== EventSource.CLOSED) return;
    retryTimer = +setTimeout(connect, 5000);
    // A refused stream does not say why, so ask.
    const reply = await fetch(url).catch(() => undefined);
    if (reply?.ok === false && reply.headers.get("content-type")?.includes("plain")) {
      report(await reply.text());
    } else reply?.body?.cancel();
  };
  source.addEventListener("end", ({ data }) => {
    ended = true;
    source.close();
    report(data || (one("#run") ? "This run has ended." : "This race has closed."));
  });
}

on("visibilitychange", connect);
if (hasHtmx) connect();
