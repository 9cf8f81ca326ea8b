/** How play feels in Chromium: over a slow link, and on a slow processor. */
import { openTable } from "../tests/support/browser/browser.ts";
import { launchChromium, PHONE } from "../tests/support/browser/chromium.ts";
import { spawnServer, tempFolder } from "../tests/support/process.ts";
import { scriptOf } from "./load.ts";
import { unpackRelease } from "./release.ts";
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

/** Runs in the page: times each reply from its arrival until the next frame has been painted. */
function timePaints() {
  Object.assign(globalThis, { paints: [], shift: 0 });
  new PerformanceObserver((list) =>
    list.getEntries().forEach(({ value }) => globalThis.shift += value)
  )
    .observe({ type: "layout-shift" });
  // Capturing puts this before the page's own listeners, whose work it must count.
  addEventListener("htmx:after:request", () => {
    const start = performance.now();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => paints.push(performance.now() - start);
      port2.postMessage(null);
    });
  }, true);
}

/** A slowed page keeps a core busy even while idle, so only the page being timed may be slowed. */
async function slowSixTimes(page) {
  const session = await page.context().newCDPSession(page);
  const setRate = (rate) => session.send("Emulation.setCPUThrottlingRate", { rate });
  await setRate(6);
  return { [Symbol.asyncDispose]: () => setRate(1) };
}

/** A phone on a dungeon run of a server. */
async function phoneOn(chromium, server) {
  const context = await chromium.newContext({ ...PHONE, colorScheme: "dark" });
  const person = server.person();
  const id = await person.start("dungeon", "classic", { seed: "paint" });
  await context.addCookies([{
    name: "gloam",
    value: person.cookie.split("=")[1],
    url: server.url,
  }]);
  const page = await context.newPage();
  await page.goto(`${server.url}/runs/${id}`);
  await page.evaluate(timePaints);
  return page;
}

/** Today's page and the first release's take turns, ten moves at a time, through the same run. */
export async function paint() {
  await using chromium = await launchChromium();
  using folder = tempFolder();
  await using today = await spawnServer({ GLOAM_KV: ":memory:" });
  await using first = await (await unpackRelease(folder.path))({ GLOAM_KV: ":memory:" });
  const pages = [await phoneOn(chromium, today), await phoneOn(chromium, first)];
  const moves = scriptOf("paint", 200);
  for (let from = 0; from < moves.length; from += 10) {
    for (const page of pages) {
      await using _slowed = await slowSixTimes(page);
      for (const [at, move] of moves.slice(from, from + 10).entries()) {
        await page.evaluate((move) => {
          document.querySelector("#moves").value = move;
          document.querySelector("#command").requestSubmit();
        }, move);
        await new Promise((resolve) => setTimeout(resolve, 200));
        while (await page.evaluate("paints.length") <= from + at);
      }
    }
  }
  const [now, then] = await Promise.all(pages.map((page) => page.evaluate("({ paints, shift })")));
  const [p95, p95Then] = [now, then].map(({ paints }) => percentile(paints, 0.95));
  report("a move is painted, CPU slowed 6x, median of 200", median(now.paints), "ms");
  report("the same, p95", p95, "ms");
  report("the first release's median", median(then.paints), "ms");
  report("the first release's p95", p95Then, "ms");
  report("p95 / the first release's", p95 / p95Then, "", { atMost: 0.6 });
  report("layout shift over those moves", now.shift);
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
}
