/** Taps out a vault on a touch screen at a steady pace, without waiting for the page. */
import { nextTap } from "../games/robber.ts";
import { deal, play, see } from "../games/runs.ts";

/** How long a finger rests on a tile. A reply may replace the tile in that time. */
const TOUCH_MS = 80;

const sleepUntil = (time) =>
  new Promise((done) => setTimeout(done, Math.max(0, time - performance.now())));

/** The taps by which a practised player robs this seed's vault. */
export function tapsOf(mode, seed) {
  const taps = [];
  for (let run = deal("dungeon", mode, seed); !run.outcome; run = play(run, taps.at(-1).move)) {
    taps.push(nextTap(see(run)));
  }
  return taps;
}

/**
 * Touches each cell where it stood before the first tap. Gives the milliseconds from the first touch
 * until the page shows the win, and every notice of a dropped press.
 */
export async function tapOut({ page, context }, cells, everyMs) {
  const centres = await page.$$eval(
    ".board i",
    (tiles) =>
      tiles.map((tile) => tile.getBoundingClientRect())
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
  );
  await page.evaluate(() => {
    const notice = document.querySelector("#dropped");
    globalThis.drops = [];
    new MutationObserver(() => notice.textContent && drops.push(notice.textContent))
      .observe(notice, { childList: true });
  });
  const session = await context.newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });

  const start = performance.now();
  for (const [index, cell] of cells.entries()) {
    await sleepUntil(start + index * everyMs);
    await touch("touchStart", [centres[cell]]);
    await sleepUntil(start + index * everyMs + TOUCH_MS);
    await touch("touchEnd", []);
  }
  await page.waitForFunction(() => document.querySelector("#run.won"));
  return { ms: performance.now() - start, drops: await page.evaluate("drops") };
}
