// A run in play, or a replay. The scripts know no game: they do what `data-` attributes say.
import { hasHtmx, on, one } from "./dom.js";
import "./keyboard.js";
import "./pointer.js";
import { add, pending } from "./queue.js";
import { request } from "./requests.js";
import { bringIntoView } from "./tiles.js";

let playTimer = 0;

function follow() {
  // `data-load` stands in for something to fetch.
  const load = one("[data-load]")?.dataset.load;
  if (load) request(load, undefined, "[data-load]");
  // A replay gives the address of the turn shown, and of the next while it plays.
  const { address, next } = one("#steps")?.dataset ?? {};
  clearTimeout(playTimer);
  if (next) playTimer = +setTimeout(() => pending().length || add({ action: next }), 320);
  if (address) history.replaceState(null, "", address);
}

on("gloam:shown", follow);
on("pageshow", (event) => event.persisted && location.reload());
bringIntoView(Infinity);
if (hasHtmx) follow();
