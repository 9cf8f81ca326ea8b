// Makes a timed run's clock tick. The time that counts is the server's.
import { on, one } from "./dom.js";

const clock = one("#clock"), { elapsed } = clock.dataset;
let start = elapsed ? Date.now() - +elapsed : 0;

function tick() {
  if (!start && one("#run").dataset.turn !== "0") start = Date.now();
  const seconds = Math.floor(((start && Date.now() - start) + +one("#penalty").value) / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (clock.textContent !== text) clock.textContent = text;
}

on("gloam:shown", tick);
setInterval(tick, 200);
