// For a run whose replies move its named controls about: notes when each came to be where it is, so
// that pointer.js can drop a tap that was meant for what was there before.
import { all, on } from "./dom.js";
import { arrivedAt } from "./pointer.js";

/** The time of arrival, by a control's name and position. @type {Map<string, number>} */
let arrivals = new Map();

/** @param {number} now */
function noteArrivals(now) {
  const earlier = arrivals;
  arrivals = new Map();
  for (const control of all("#run [data-name]")) {
    const place = [control.dataset.name, control.offsetLeft, control.offsetTop].join();
    const time = earlier.get(place) ?? now;
    arrivals.set(place, time);
    arrivedAt.set(control, time);
  }
}

noteArrivals(-Infinity);
on("gloam:shown", () => noteArrivals(performance.now()));
