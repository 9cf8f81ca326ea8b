// Keeps a racer's line about their rivals up to date from the race's stream, while the tab is in view.
import { on, one } from "./dom.js";

/** @type {EventSource | undefined} */
let stream;
let hasRaceClosed = false;

function follow() {
  if (document.hidden || hasRaceClosed || one(".over")) return stream?.close();
  if (stream && stream.readyState !== stream.CLOSED) return;
  // `wake` says that somebody is here, so the stream opens even if the race has been idle.
  stream = new EventSource(`${one("#rivals").dataset.stream}&wake`);
  stream.onmessage = ({ data }) => one("#rivals").outerHTML = data;
  stream.addEventListener("end", ({ data: reason }) => {
    // A stream that has only paused gives a reason, and the next move opens it again.
    hasRaceClosed = !reason;
    stream?.close();
  });
}

on("visibilitychange", follow);
on("gloam:shown", follow);
follow();
