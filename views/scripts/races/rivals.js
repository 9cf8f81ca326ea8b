// While the tab is in view, follows a racer's rivals, and once the run has ended its verdict.
// On a replay or the like, it only waits for a live race's next round.
import { on, one, speak } from "../dom.js";

/** @type {EventSource | undefined} */
let stream;
let verdict = one("#verdict p");

const shown = () => one("#verdict") ?? one("#rivals,#round");

function follow() {
  const url = !document.hidden && shown()?.dataset.stream;
  if (url && stream?.url.includes(url) && stream.readyState !== stream.CLOSED) return;
  stream?.close();
  if (!url) return;
  // `wake` opens it even if the race has been idle.
  stream = new EventSource(`${url}&wake`);
  stream.onmessage = async ({ data: text }) => {
    await htmx.swap({ source: shown(), target: shown(), swap: "outerMorph", text });
    one("[data-go]")?.click();
  };
  // The browser reconnects by itself, unless the stream was refused.
  stream.onerror = () => setTimeout(follow, 5000);
  stream.addEventListener("end", () => stream?.close());
}

on("visibilitychange", follow);
on("gloam:shown", follow);
on("htmx:after:swap", () => {
  // A screen reader reads a live region when it changes, but not when it first appears.
  if (!verdict && (verdict = one("#verdict p"))) speak(verdict.textContent);
  follow();
});
follow();
