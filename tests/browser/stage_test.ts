/** A run's page: the board's share of a laptop's window, the folded controls, help and sound. */
import assert from "node:assert/strict";
import { browserTests } from "../support/browser/browser.ts";
import { CATALOG } from "../support/games/editions.ts";
import { answerTo } from "../support/games/dungeon_puzzles.ts";
import { EVERY_MODE } from "../support/games/runs.ts";
import { vaultOf } from "../support/games/vault_diagram.ts";

const LAPTOP = { viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" };

/** Runs in the page: says if the board is small, and what is past the window's edge. */
function faultsOfStage() {
  const board = document.querySelector("#run :is(.board, .cave, .tiles)").getBoundingClientRect();
  const share = Math.max(board.width / innerWidth, board.height / innerHeight);
  const needed = document.querySelectorAll(
    "#run > *, .tiles, .slide > p, .clock, #rivals, .buttons, #steps, .basics, aside summary",
  );
  const outside = [...needed].filter((part) => {
    const { right, bottom } = part.getBoundingClientRect();
    return right > innerWidth || bottom > innerHeight;
  });
  return [
    ...share < 0.7 ? [`the board takes ${share.toFixed(2)}`] : [],
    ...outside.map((part) => `${part.id || part.className} is past the edge`),
  ];
}

/** Runs in the page: keeps the pitch of every note that is played. */
function recordNotes() {
  globalThis.notes = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    globalThis.notes.push(this.frequency.value);
    start.call(this, when);
  };
}

browserTests("the stage", (test) => {
  test(
    "every board takes 70% of a laptop's window, with the rest in view",
    LAPTOP,
    async (table) => {
      const { page, person, site } = table;
      const paths = {};
      for (const [game, mode] of EVERY_MODE) {
        const start = (who) => who.start(game, mode, mode === "daily" ? {} : { seed: "stage" });
        const [id, other] = [await start(person), site.person()];
        paths[`${game} ${mode}`] = `/runs/${id}`;
        await person.playOut(id, ({ turn }) => turn > 0 || game !== "dungeon");
        if (mode === "daily" || mode.endsWith("-vault")) continue;
        paths[`${game} ${mode}, watched`] = `/runs/${await start(other)}`;
        const ended = await start(other);
        await other.move(ended, "quit");
        paths[`${game} ${mode}, replayed`] = `/runs/${ended}/replay`;
      }
      for (const { rules: { game, mode } } of CATALOG.lessons) {
        paths[mode] = `/runs/${await person.start(game, mode)}`;
      }
      await table.become(person);
      const faults = [];
      for (const [name, path] of Object.entries(paths)) {
        await page.goto(path);
        faults.push(...(await page.evaluate(faultsOfStage)).map((fault) => `${name}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    },
  );

  test("the pad and the command field unfold by More, or by focus", LAPTOP, async (table) => {
    const { page } = table;
    const widths = () =>
      page.$$eval(
        ".pad, #controls > .folded",
        (parts) => parts.map((part) => part.offsetWidth > 1),
      );
    await table.open("amulet", "delve");
    assert.deepEqual(await widths(), [false, false]);
    await table.press("/");
    assert.deepEqual(await widths(), [false, true]);
    await table.press("Escape");
    await page.click("[for=more]");
    assert.deepEqual(await widths(), [true, true]);
  });

  test("help is three lines on a mode's first run, and then a press away", async (table) => {
    const { page } = table;
    for (const [mode, lines] of [["delve", 3], ["delve", 0], ["descent", 3]]) {
      await table.open("amulet", mode, `help ${lines}`);
      assert.equal(await page.locator(".basics li").count(), lines, mode);
      assert.equal(await page.locator("aside .terms").first().isVisible(), false);
    }
    await table.press("?");
    assert.equal(await page.locator("aside .terms").first().isVisible(), true);
  });

  test("on a phone a move's newest message is the first in the log", {
    viewport: { width: 360, height: 640 },
  }, async (table) => {
    await table.open("dungeon", "vault", "log", ({ turn }) => ({
      turn: turn + 1,
      messages: ["First.", "Second.", "Newest."].map((text) => [turn + 1, text]),
    }));
    const topOf = async (text) => (await table.page.getByText(text, { exact: true }).boundingBox());
    const [first, second, newest] = await Promise.all(["First.", "Second.", "Newest."].map(topOf));
    assert.ok(newest.y < second.y && second.y < first.y && newest.y + newest.height <= 640);
  });

  test("sound is off and unloaded until asked for, and then tells moves apart", async (table) => {
    const { page } = table;
    await page.addInitScript(recordNotes);
    const soundScripts = () => page.locator("[src$='/sound.js'], [href$='/sound.js']").count();
    async function notesOf(move) {
      const { turn } = await table.look();
      await page.fill("#moves", move);
      await table.press("Enter");
      await table.reach(turn + 1);
      return (await page.evaluate("notes.splice(0)")).join();
    }
    await table.open("dungeon", "vault", "sound", () => vaultOf("@ . . T \n E . . T", "?"));
    assert.deepEqual([await soundScripts(), await notesOf("d")], [0, ""]);

    await page.click("text=Turn sound on");
    await page.getByText("Turn sound off").waitFor();
    await page.waitForLoadState();
    const heard = [await notesOf("d"), await notesOf("d"), await notesOf("quit")];
    await table.open("dungeon", "puzzles", "sound");
    heard.push(await notesOf(answerTo((await table.look()).view, true)));
    assert.equal(await notesOf("next"), heard[0]);
    heard.push(await notesOf("hint"));
    await table.open("amulet", "lesson-strike");
    const fight = [];
    for (const key of "wdddd") fight.push(await notesOf(key));
    heard.push(fight.find((notes) => notes !== heard[0]));
    assert.equal(new Set(heard.filter(Boolean)).size, 6, heard.join(" / "));

    await page.click("text=Turn sound off");
    await page.getByText("Turn sound on").waitFor();
    assert.equal(await soundScripts(), 0);
  });
});
