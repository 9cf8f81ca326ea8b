/**
 * One run on a fresh site, played in any browser that has these four methods:
 *
 * - `goto(url)` loads a page;
 * - `press(key)` presses and releases a key, named as in `KeyboardEvent.key`;
 * - `click({ x, y }, button)` clicks a point of the viewport with the "left" or "right" button;
 * - `evaluate(action, ...args)` calls a function in the page, and gives its result.
 */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { readLog } from "../../store/runs/past.ts";
import { openSite } from "./site.ts";
import { eventually } from "./stream.ts";

/** The script ignores input for up to 400 ms after a surprise, or on a control that is new. */
const GUARD_MS = 450;

/** In the page: starts a run, so that the browser gets its cookie, and gives the run's address. */
async function startRun(fields) {
  return (await fetch("/runs", { method: "POST", body: new URLSearchParams(fields) })).url;
}

/** In the page: whether the script has started, and so claims the menu of a right click. */
function isListening() {
  const probe = new Event("contextmenu", { bubbles: true, cancelable: true });
  return document.querySelector(".field")?.dispatchEvent(probe) === false;
}

/** In the page: starts a list of its errors, which a full page load would lose. */
function listErrors() {
  const errors = globalThis.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
}

/** In the page: the turn and the words of the run, and the errors so far. */
function readRun() {
  const run = document.querySelector("#run");
  return { turn: Number(run?.dataset.turn), text: run?.textContent, errors: globalThis.errors };
}

/** In the page: scrolls to a target, and gives its middle. */
function middleOf({ selector, index = 0, label }) {
  // A control may show its key beside its label.
  const isLabelled = (part) => !label || new RegExp(`\\b${label}\\b`).test(part.innerText);
  const part = [...document.querySelectorAll(selector)].filter(isLabelled)[index];
  if (!part) return null;
  part.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = part.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Starts a practice run from a diagram, and opens its page. Use with `await using`. */
export async function openVisit(browser, game, setup) {
  await using stack = new AsyncDisposableStack();
  const site = stack.use(await openSite());
  await browser.goto(site.listen());
  const url = await browser.evaluate(startRun, { game, mode: "classic", seed: "visit", setup });
  const [, id] = /runs\/(\w+)$/.exec(url) ?? assert.fail(`No run starts from "${setup}".`);
  await browser.goto(url);
  await browser.evaluate(listErrors);
  // WebKit's driver may come back from a navigation before the page's modules have run.
  await eventually(() => browser.evaluate(isListening), "the script to start");
  const moves = [];

  /** Gives an input, and waits for the page to show the reply. It must play `move`, or nothing. */
  async function answered(input, move) {
    const before = await browser.evaluate(readRun);
    await input();
    if (move) moves.push(move);
    await eventually(async () => {
      const { turn, text, errors } = await browser.evaluate(readRun);
      assert.ok(errors, "The page was loaded anew, so the script did not handle the input.");
      assert.deepEqual([errors, site.logs], [[], []]);
      return move ? turn > before.turn : text !== before.text;
    }, `the page to show ${move ? `"${move}"` : "the choice"}`);
    assert.deepEqual(await readLog(site.db, await site.record(id)), moves);
    assert.equal((await browser.evaluate(readRun)).turn, moves.length);
  }

  async function click(target, button) {
    await sleep(GUARD_MS);
    const point = await browser.evaluate(middleOf, target);
    assert.ok(point, `The page has no ${JSON.stringify(target)}.`);
    await browser.click(point, button);
  }

  async function type(command) {
    for (const key of ["/", ...command, "Enter", "Escape"]) await browser.press(key);
  }

  const text = (selector) =>
    browser.evaluate((selector) => document.querySelector(selector)?.innerText ?? "", selector);

  return Object.assign(stack.move(), {
    press: (key, move) => answered(() => browser.press(key), move),
    type: (move) => answered(() => type(move), move),
    click: (target, move) => answered(() => click(target, "left"), move),
    rightClick: (target, move) => answered(() => click(target, "right"), move),
    outwaitGuard: () => sleep(GUARD_MS),

    /** Asserts that the run has ended so, on the server and on the page. */
    async assertEnds(won, cause) {
      const { outcome } = await site.scene(id);
      assert.equal(outcome?.won, won);
      assert.match(outcome.cause, cause);
      // The link to the replay comes in a request of its own.
      await eventually(async () => /Replay/.test(await text("#game")), "the link to the replay");
      const shown = await text("#game");
      assert.ok(shown.includes(outcome.cause), shown);
      assert.match(shown, new RegExp(`Score\\s+${outcome.score}\\b`, "i"));
      assert.deepEqual([(await browser.evaluate(readRun)).errors, site.logs], [[], []]);
    },
  });
}
