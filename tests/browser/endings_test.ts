/** On a phone and a laptop, every ending and every offer of a hint is in view without scrolling. */
import assert from "node:assert/strict";
import { CATALOG } from "../support/games/editions.ts";
import { ENDINGS } from "../../engine/wumpus/rules/state.ts";
import { browserTests } from "../support/browser/browser.ts";
import { PHONE } from "../support/browser/chromium.ts";
import { EVERY_MODE } from "../support/games/runs.ts";
import { rob } from "../support/scoring.ts";

const DEVICE = { ...PHONE, reducedMotion: "reduce" };
const SCREENS = [[360, 640], [667, 320], [360, 560], [1366, 768]];

const SOLUTIONS = {
  number: "go 2 1;go 3 2",
  flag: "flag 2 2",
  sweep: "sweep 1 1",
  pair: "go 2 2;go 3 2",
  round: "go 1 3;go 2 3;go 3 3;go 3 2;go 3 1;go 3 0",
  count: "d;s",
  draft: "move 3",
  stench: "shoot 10 11 12",
  arrow: "shoot 10 11 12",
  strike: "w;d;d;d;d;d;d;d",
  wall: "a;w;d;d;d;d;d;d;d;s",
  fire: "s;d;d;d;d;d;d;w",
  guard: "guard;d;d;d;d;d;d;d",
  leap: "leap d;d;d;d;d;s",
  shove: "shove d;d;w;d;d",
  throw: "throw d;s;d;d;d;d;d;d",
  swap: "swap d;d;d;d;w",
  block: "block d;s;w;w;d;d;d;d;d",
};

/** Runs in the page: those of the parts that are missing, past an edge, or covered. */
function outOfView(selectors) {
  return selectors.flatMap((selector) => {
    const part = document.querySelector(selector);
    if (!part) return [`${selector} is missing`];
    const { left, right, top, bottom } = part.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) return [`${selector} ends at ${Math.round(bottom)}`];
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    // An ending takes no pointer at first, so what lies behind it may be found in its place.
    return part.contains(onTop) || onTop.contains(part) ? [] : [`${selector} is covered`];
  });
}

async function faultsOf({ page }, name, selectors) {
  const faults = [];
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const found = await page.evaluate(outOfView, selectors);
    faults.push(...found.map((fault) => `${name} at ${width} x ${height}: ${fault}`));
  }
  return faults;
}

async function faultsOfEndings(table, runs) {
  await table.become(table.person);
  const faults = [];
  for (const [name, id] of Object.entries(runs)) {
    await table.page.goto(`/runs/${id}`);
    faults.push(...await faultsOf(table, name, [".ending h2", ".ending .primary"]));
  }
  return faults;
}

browserTests("endings", (test) => {
  test("the result and its button, in every mode, daily and race", DEVICE, async (table) => {
    const { person } = table;
    const runs = {};
    for (const [game, mode] of EVERY_MODE) {
      const id = runs[`${game} ${mode}`] = await person.start(
        game,
        mode,
        mode === "daily" ? {} : { seed: "end" },
      );
      const { outcome } = await person.playOut(id, ({ turn }) => turn > 12);
      if (!outcome) await person.move(id, "quit");
    }
    runs.robbed = await rob(person, await person.start("dungeon", "vault", { daily: 1 }), 90_000);
    runs.raced = await person.enter(await person.makeRace("wumpus", "lettered"));
    await person.playOut(runs.raced);
    // The longest account of a hunt's end.
    await table.site.rig(runs["wumpus classic"], ({ turn, outcome }) => ({
      outcome: { ...outcome, cause: ENDINGS.woken },
      messages: [
        "Bats snatch you and drop you somewhere.",
        "You bump into the Wumpus! It lumbers off.",
        "The floor is gone. You fall.",
      ].map((text) => [turn, text]),
    }));
    assert.deepEqual(await faultsOfEndings(table, runs), []);
  });

  test("the result and its button after a win, in every mode", DEVICE, async (table) => {
    const { person, site } = table;
    const runs = {};
    for (const [game, mode] of EVERY_MODE.filter(([, mode]) => mode !== "daily")) {
      const id = runs[`${game} ${mode}`] = await person.start(game, mode, { seed: "end" });
      // The dungeon's long modes cannot be won in a test's time, so those wins are rigged.
      const isLong = game === "dungeon" && !/vault|puzzles|climb/.test(mode);
      if (isLong) await person.move(id, "quit");
      else await person.playOut(id);
      await site.rig(id, ({ outcome }) => ({ outcome: { ...outcome, won: true } }));
    }
    assert.deepEqual(await faultsOfEndings(table, runs), []);
  });

  test(
    "the result and its button, with the proof of a last puzzle missed",
    DEVICE,
    async (table) => {
      const { person } = table;
      const runs = {};
      for (const [game, mode] of EVERY_MODE.filter(([, mode]) => /puzzles|climb/.test(mode))) {
        const id = runs[`${game} ${mode}`] = await person.start(game, mode, { seed: "end" });
        for (let run; !(run = await person.look(id)).outcome;) {
          await person.move(id, run.view.answer ? "next" : "hint", run.turn);
        }
      }
      assert.equal(Object.keys(runs).length, 3);
      assert.deepEqual(await faultsOfEndings(table, runs), []);
    },
  );

  test("the moral and the next step, in every lesson", DEVICE, async (table) => {
    const { person } = table;
    const runs = {};
    for (const { rules: { game, mode } } of CATALOG.lessons) {
      const id = runs[mode] = await person.start(game, mode);
      await person.move(id, SOLUTIONS[mode.replace("lesson-", "")]);
      assert.equal((await person.look(id)).outcome?.won, true, mode);
      await person.move(runs[`${mode}, given up`] = await person.start(game, mode), "quit");
    }
    assert.deepEqual(await faultsOfEndings(table, runs), []);
  });

  test("the offer of a hint, in every mode that has hints", DEVICE, async (table) => {
    const faults = [];
    const hinted = CATALOG.current.filter(({ coach, daily }) => coach?.hint && !daily?.only);
    assert.ok(hinted.length > 5);
    for (const { rules: { game, mode } } of hinted) {
      await table.open(game, mode);
      await table.press("h");
      await table.page.waitForSelector("form.notice");
      const parts = ["form.notice", "form.notice button", "form.notice a"];
      faults.push(...await faultsOf(table, `offer ${game} ${mode}`, parts));
    }
    assert.deepEqual(faults, []);
  });
});
