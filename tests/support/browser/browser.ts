/** Browser tests: one Chromium for a file, and a fresh site, proxy and profile for each test. */
import assert from "node:assert/strict";
import { readLog } from "../../../store/runs/past.ts";
import { DESKTOP, launchChromium } from "./chromium.ts";
import { dungeonOf } from "../games/diagram.ts";
import { lagProxy } from "./lag_proxy.ts";
import { openSite } from "../site.ts";
import { eventually, PATIENCE_MS } from "../stream.ts";

/** A test's page is gone before its scripts could repay the cost of optimising them. */
const V8_FLAGS = "--no-turbofan,--no-maglev,--single-threaded-gc,--min-semi-space-size=32";

/** Runs in the page: waits until something matches the selector. */
function untilPresent([selector, patienceMs]) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, patienceMs, new Error(`Gave up waiting for ${selector}.`));
    const observer = new MutationObserver(check);
    function check() {
      if (!document.querySelector(selector)) return;
      clearTimeout(timer);
      resolve(observer.disconnect());
    }
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    check();
  });
}

/** A player at a browser. Use with `await using`. */
export async function openTable(browser, { lag = 0, ...device } = {}) {
  const site = await openSite();
  const proxy = lagProxy(site.listen(), lag);
  const context = await browser.newContext({ ...DESKTOP, ...device, baseURL: proxy.url });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const person = site.person();
  const errors = [];
  let releaseRequests;
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "console",
    (message) => /Content Security/.test(message.text()) && errors.push(message.text()),
  );

  const table = {
    site,
    proxy,
    context,
    page,
    person,
    errors,
    /** Makes this browser the given person. */
    become: ({ cookie }) =>
      context.addCookies([{ name: "gloam", value: cookie.split("=")[1], url: proxy.url }]),
    id: () => /runs\/(\w+)/.exec(page.url())[1],
    look: () => site.scene(table.id()),
    /** Waits until the page shows this turn, and the server has confirmed it. */
    reach: (turn) => page.locator(`#run[data-turn="${turn}"]:not([data-frame])`).waitFor(),
    /** As `reach`, but cheaper, for long games. Scripts must be on, and no new page may load. */
    reachInPlace: (turn) =>
      page.evaluate(untilPresent, [`#run[data-turn="${turn}"]:not([data-frame])`, PATIENCE_MS]),
    text: (selector) => page.locator(selector).first().textContent(),
    async shows(selector, pattern) {
      let text;
      const what = { toString: () => `${selector} to show ${pattern}, and not "${text}"` };
      await eventually(async () => pattern.test(text = await table.text(selector)), what);
    },
    cell: (x, y) => page.locator(".board i").nth(y * 20 + x),

    async open(game, mode, seed, change) {
      const id = await person.start(game, mode, seed ? { seed } : {});
      if (change) await site.rig(id, change);
      await table.become(person);
      await page.goto(`/runs/${id}`);
    },

    /** Waits out the moment in which the page takes no tap on what has just appeared. */
    settle: () => page.waitForTimeout(450),

    /** Waits until the page's scripts have sent every press, and shown every reply. */
    idle: () =>
      eventually(() =>
        page.evaluate(async () => {
          const { pending } = await import(document.querySelector('link[href$="/queue.js"]').href);
          return pending().length === 0 && !document.querySelector("[data-frame]");
        }), "every press to be answered"),

    /** Call before loading a page. Its time then moves only by `page.clock.runFor` or `fastForward`. */
    async stopClock() {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(site.now);
    },

    /** Holds every request until the function it gives is called. */
    holdRequests() {
      const { promise, resolve } = Promise.withResolvers();
      proxy.hold = promise;
      return releaseRequests = resolve;
    },

    /** Sends a key as any layout would, and says whether the browser's own action still happens. */
    keydown: (init) =>
      page.evaluate(
        (init) =>
          document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
          ),
        init,
      ),
    openFloor: (diagram, options) =>
      table.open("dungeon", "classic", "diagram", () => dungeonOf(diagram, options)),
    /** A classic cave with the hunter in room 1, and pits and bats far off unless placed. */
    openCave: (places) =>
      table.open(
        "wumpus",
        "classic",
        "cave",
        ({ state }) => ({
          state: { ...state, hunter: 1, pits: [19, 20], bats: [17, 18], ...places },
        }),
      ),

    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },

    /** Every move that the server has logged, once all that the page holds has been sent. */
    async moves() {
      await page.waitForSelector(".next, [data-frame]", { state: "detached" });
      return readLog(site.db, await site.record(table.id()));
    },

    async [Symbol.asyncDispose]() {
      // If a test fails while it holds requests, the proxy would otherwise wait for ever.
      releaseRequests?.();
      await context.close();
      await proxy[Symbol.asyncDispose]();
      await site[Symbol.asyncDispose]();
    },
  };
  return table;
}

/**
 * `define` is given a function that adds a test, with optional device options. Each is a step, which
 * Deno's `--filter` cannot choose, so `TEST_STEP=text` runs those with that in their names.
 */
export function browserTests(title, define) {
  // Playwright keeps timers and pipes of its own between calls.
  Deno.test({ name: title, sanitizeOps: false, sanitizeResources: false }, async (t) => {
    const tests = [];
    define((name, ...rest) => tests.push([name, rest.pop(), rest.pop()]));
    const chosen = tests.filter(([name]) => name.includes(Deno.env.get("TEST_STEP") ?? ""));
    assert.ok(chosen.length > 0, "No step has that text in its name.");
    await using browser = await launchChromium(`--js-flags=${V8_FLAGS}`);
    for (const [name, body, options] of chosen) {
      await t.step(name, async () => {
        await using table = await openTable(browser, options);
        await body(table);
        assert.deepEqual([table.errors, table.site.logs], [[], []]);
      });
    }
  });
}
