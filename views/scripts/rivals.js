// Follows the race while its tab is in view. A move wakes a stream that had paused.
import { on, one } from "./dom.js";

/** @type {EventSource | undefined} */
let stream;

function follow() {
  if (document.hidden || one(".over")) return stream?.close();
  if (stream && stream.readyState !== stream.CLOSED) return;
  stream = new EventSource(`${one("#rivals").dataset.stream}`);
  stream.onmessage = ({ data }) => one("#rivals").outerHTML = data;
  stream.addEventListener("end", () => stream?.close());
}

on("visibilitychange", follow);
on("gloam:shown", follow);
follow();
