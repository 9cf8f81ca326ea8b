/** How play feels in Chromium: over a slow link, and on a slow processor. */
import { chooseMoves } from "../examples/strategy.ts";
import { openTable } from "../tests/support/browser.ts";
import { launchChromium, PHONE } from "../tests/support/chromium.ts";
import { median, percentile, report } from "./report.ts";

const ROUND_TRIP = 150;

/** Runs in the page: 40 keys, 60 ms apart, noting what the next frame after each one shows. */
async function typeForty() {
  const frame = () => new Promise(requestAnimationFrame);
  let [unmarked, lastKey] = [0, 0];
  const frames = [];
  const start = performance.now();
  for (let key = 0; key < 40; key++) {
    await new Promise((resolve) => setTimeout(resolve, start + 60 * key - performance.now()));
    const column = key < 19 ? key + 1 : Math.abs(37 - key) % 20;
    const code = key < 19 || key > 37 ? "KeyD" : "KeyA";
    lastKey = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "x", code, bubbles: true }));
    frames.push(
      frame().then(() =>
        unmarked += !document.querySelectorAll(".board i")[column].matches(".next")
      ),
    );
  }
  while (document.querySelector("#run").dataset.turn !== "40") await frame();
  await Promise.all([frame(), ...frames]);
  return { unmarked, lag: performance.now() - lastKey };
}

/** Runs in the page: times each reply until it is swapped in and laid out, and until it is painted. */
function timeSwaps() {
  Object.assign(globalThis, { swaps: [], paints: [], shift: 0 });
  new PerformanceObserver((list) =>
    list.getEntries().forEach(({ value }) => globalThis.shift += value)
  )
    .observe({ type: "layout-shift" });
  addEventListener("htmx:after:request", () => {
    const start = performance.now();
    addEventListener("htmx:finally:request", () => {
      document.body.getBoundingClientRect();
      swaps.push(performance.now() - start);
    }, { once: true });
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => paints.push(performance.now() - start);
      port2.postMessage(null);
    });
  });
}

export async function browser() {
  await using chromium = await launchChromium();
  const bursts = [];
  for (let round = 0; round < 5; round++) {
    await using table = await openTable(chromium, { lag: ROUND_TRIP });
    await table.openFloor("@");
    bursts.push(await table.page.evaluate(typeForty));
  }
  report(
    "the last of 40 keys is drawn after, worst of 5",
    Math.max(...bursts.map(({ lag }) => lag)) / ROUND_TRIP,
    "round trips",
    { atMost: 2.5 },
  );
  report(
    "keys of 200 with no marker in the next frame",
    bursts.reduce((sum, { unmarked }) => sum + unmarked, 0),
    "",
    { atMost: 0 },
  );

  await using table = await openTable(chromium, PHONE);
  const { page } = table;
  await table.open("dungeon", "classic", "swap");
  await page.evaluate(timeSwaps);
  await (await table.context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
    rate: 6,
  });
  for (let turn = 0; turn < 200; turn++) {
    await page.evaluate((move) => {
      document.querySelector("#moves").value = move;
      document.querySelector("#command").requestSubmit();
    }, chooseMoves((await table.look()).view)[0]);
    await new Promise((resolve) => setTimeout(resolve, 250));
    while (await page.evaluate("paints.length") <= turn);
  }
  const { swaps, paints, shift } = await page.evaluate("({ swaps, paints, shift })");
  report("a move swapped in and laid out, CPU slowed 6x, median", median(swaps), "ms");
  report("the same, p95 of 200", percentile(swaps, 0.95), "ms", { atMost: 50 });
  report("until the next frame has been painted, median", median(paints), "ms");
  report("the same, p95", percentile(paints, 0.95), "ms");
  report("layout shift over those moves", shift, "", { atMost: 0 });
}
