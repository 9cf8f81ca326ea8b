/** How play feels in Chromium: over a slow link, and on a slow processor. */
import { chanceOf } from "../engine/rng.ts";
import { openTable } from "../tests/support/browser/browser.ts";
import { launchChromium, PHONE } from "../tests/support/browser/chromium.ts";
import { deal, goodMoves, playOut } from "../tests/support/games/runs.ts";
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
  Object.assign(globalThis, { paints: [], shift: 0, slides: 0 });
  addEventListener(
    "animationstart",
    ({ animationName }) => globalThis.slides += animationName === "slide",
  );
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
  const context = await chromium.newContext({
    ...PHONE,
    colorScheme: "dark",
    reducedMotion: "no-preference",
  });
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
  const [now, then] = await Promise.all(
    pages.map((page) => page.evaluate("({ paints, shift, slides })")),
  );
  const [p95, p95Then] = [now, then].map(({ paints }) => percentile(paints, 0.95));
  report("a move is painted, CPU slowed 6x, median of 200", median(now.paints), "ms");
  report("the same, p95", p95, "ms");
  report("the first release's median", median(then.paints), "ms");
  report("the first release's p95", p95Then, "ms");
  report("p95 / the first release's", p95 / p95Then, "", { atMost: 0.6 });
  report("moves in which the hero slid", now.slides, "", { atLeast: 1 });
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

/**
 * Runs in the page: makes a move every 450 ms, without waiting for replies, and notes for each step
 * whether its turn is on the page two animation frames later. Any other move is typed. Like a
 * person, it waits to see a new level before it goes on.
 */
async function playSteadily(moves) {
  const frame = () => new Promise(requestAnimationFrame);
  const one = (selector) => document.querySelector(selector);
  const inTime = [];
  for (const [turn, move] of moves.entries()) {
    const pause = new Promise((resolve) => setTimeout(resolve, 450));
    if (move.length === 1) {
      const key = { key: move, code: `Key${move.toUpperCase()}`, bubbles: true };
      document.body.dispatchEvent(new KeyboardEvent("keydown", key));
      await frame(), await frame();
      inTime.push(one("#run").dataset.turn === String(turn + 1));
    } else {
      one("#moves").value = move;
      one("#command").requestSubmit();
    }
    await pause;
    while (one("[data-frame][data-surprise]")) await frame();
  }
  return inTime;
}

/** How many steps are shown at once over a slow link, in the modes whose replies carry frames. */
export async function frames() {
  await using chromium = await launchChromium();
  for (const mode of ["descent", "delve"]) {
    const rng = chanceOf("frames")(mode);
    const { log } = playOut(
      deal("amulet", mode, "frames"),
      (run, view) => goodMoves(run, view, rng),
    );
    const moves = log.slice(0, 100);
    await using table = await openTable(chromium, { lag: 300 });
    await table.open("amulet", mode, "frames");
    const inTime = await table.page.evaluate(playSteadily, moves);
    await table.idle();
    report(
      `${mode}: of ${inTime.length} steps over a 300 ms round trip, shown within two frames`,
      100 * inTime.filter(Boolean).length / inTime.length,
      "%",
      { atLeast: 95 },
    );
    report("moves that were not played", moves.length - (await table.moves()).length, "", {
      atMost: 0,
    });
  }
}
