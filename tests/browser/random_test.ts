/** Seeded random play: presses keep their meaning at any lag, and patches add up to the page. */
import assert from "node:assert/strict";
import { chanceOf } from "../../engine/rng.ts";
import { browserTests } from "../support/browser/browser.ts";
import { bothRuns } from "../support/browser/fresh_load.ts";
import { goodMoves, randomMove } from "../support/games/runs.ts";

const PRESSES = 45;

/**
 * Runs in the page. Notes what each press means by the screen as it is at that instant, from what a
 * player can see of it, and counts the presses that the page says were dropped or refused, or that
 * were still waiting when the run ended.
 */
async function keepBooks() {
  const { pending } = await import(document.querySelector('link[href$="/queue.js"]').href);
  const books = globalThis.books = { meant: [], told: 0 };
  const one = (selector) => document.querySelector(selector);
  const room = (text) => `move ${text.match(/\d+/)[0]}`;

  addEventListener("keydown", ({ key }) => {
    const exit = one(`.actions [data-key~="${key}"]`);
    if (!one(".over")) {
      books.meant.push(
        one(".board") ? { e: "explore", c: "sweep" }[key] ?? key : room(exit.textContent),
      );
    }
  }, true);

  addEventListener("pointerdown", ({ target, button }) => {
    const tiles = [...document.querySelectorAll(".board i")];
    const named = target.closest("[name=moves][data-name], [data-do^=move]");
    // A far room that is marked as a way back means every step of that way.
    const steps = named?.dataset.do ?? named?.getAttribute("value");
    if (steps?.includes(";")) books.meant.push(...steps.split(";").map(room));
    else if (named) books.meant.push(room(named.dataset.name));
    if (!tiles.includes(target) || one(".over")) return;
    const width = Number(one(".board").dataset.width);
    const pointOf = (
      tile,
    ) => [tiles.indexOf(tile) % width, Math.floor(tiles.indexOf(tile) / width)];
    const [x, y] = pointOf(target);
    if (one(".dungeon")) {
      const isOutlined = /0px 0px 0px [\d.]+px inset/.test(getComputedStyle(target).boxShadow);
      return books.meant.push(`${button ? "flag" : isOutlined ? "sweep" : "go"} ${x} ${y}`);
    }
    const [fromX, fromY] = pointOf(one(".board .next") ?? one(".board .me"));
    books.meant.push(
      ...(x < fromX ? "a" : "d").repeat(Math.abs(x - fromX)),
      ...(y < fromY ? "w" : "s").repeat(Math.abs(y - fromY)),
    );
  }, true);

  // The count on show starts again after the player has carried on.
  let shown = 0;
  new MutationObserver((changes) => {
    for (const { addedNodes: [line] } of changes) {
      const count = parseInt(line?.textContent ?? "0");
      books.told += Math.max(0, count - shown);
      shown = count;
    }
  }).observe(one("#dropped"), { childList: true });
  addEventListener("htmx:after:request", ({ detail: { ctx: { text } } }) => {
    books.told += text.includes("say notice");
    const [, lastTurn] = /^<div id="run" class="over[^"]*" data-turn="(\d+)"/.exec(text) ?? [];
    if (lastTurn && !one(".over")) {
      books.told += pending().length - (lastTurn - one("#run").dataset.turn);
    }
  });
}

async function pressAtRandom({ page }, game, mode, rng) {
  if (rng.int(0, 1) === 0) {
    const keys = { dungeon: "wasdwasde", vault: "wasdwasdc", amulet: "wasd", wumpus: "123" };
    return page.keyboard.press(rng.pick([...keys[mode] ?? keys[game]]));
  }
  const points = await page.$$eval(
    game === "wumpus"
      ? `#run ${rng.pick([".cave ", ".near", ".near", ".actions "])}[name=moves]`
      : ".board i",
    (parts, near) => {
      const centre = (part) =>
        ((box) => [box.x + box.width / 2, box.y + box.height / 2])(part.getBoundingClientRect());
      const [x, y] = centre(document.querySelector(".board .me") ?? parts[0] ?? document.body);
      return parts.map(centre).filter((point) => Math.hypot(point[0] - x, point[1] - y) < near);
    },
    game === "wumpus" ? Infinity : 130,
  );
  const button = game === "dungeon" && rng.int(0, 3) === 0 ? "right" : "left";
  if (points.length > 0) await page.mouse.click(...rng.pick(points), { button });
}

const GAMES = [["dungeon", "classic"], ["dungeon", "vault"], ["wumpus", "shuffled"], [
  "amulet",
  "classic",
]];

browserTests("random play", (test) => {
  for (const [game, mode] of GAMES) {
    for (const lag of [0, 600]) {
      test(
        `${game} ${mode} at ${lag} ms: each press does what it showed, or the page says that it did not`,
        { lag },
        async (table) => {
          const rng = chanceOf("presses")(game);
          let played = 0;
          for (let pressed = 0, round = 0; pressed < PRESSES; round++) {
            const sturdy = ({ state }) => ({ state: { ...state, hp: 999, maxHp: 999 } });
            await table.open(game, mode, `round ${round}`, game === "dungeon" ? sturdy : undefined);
            await table.page.evaluate(keepBooks);
            for (; pressed < PRESSES && !await table.page.isVisible(".ending"); pressed++) {
              await pressAtRandom(table, game, mode, rng);
              // Most presses in the cave are only good on the screen that they were made on.
              const longest = game === "wumpus" ? lag + 450 : 450;
              await table.page.waitForTimeout(rng.pick([0, 30, 150, 450, longest]));
            }
            await table.idle();
            const moves = await table.moves();
            const { meant, told } = await table.page.evaluate("books");
            const left = [...meant];
            for (const move of moves) {
              assert.ok(left.includes(move), `${move} was played, of ${meant}`);
              left.splice(0, left.indexOf(move) + 1);
            }
            // A tap in Amulet is several steps, but one press if it is dropped at once.
            const missing = meant.length - moves.length;
            assert.ok(
              game === "amulet" ? told > 0 === missing > 0 : told === missing,
              `${missing} missing, ${told} told`,
            );
            played += moves.length;
          }
          assert.ok(played >= 8, `only ${played} were played`);
        },
      );
    }
  }

  for (
    const [game, mode] of [...GAMES, ["amulet", "descent"], ["dungeon", "doom"], [
      "wumpus",
      "classic",
    ], [
      "wumpus",
      "lettered",
    ]]
  ) {
    test(`${game} ${mode}: after any moves, refusals and menus, the patched page is a fresh load`, async (table) => {
      const { page } = table;
      const rng = chanceOf("patches")(mode);
      let patches = 0, compared = 0;
      page.on("response", async (reply) => {
        if (!reply.request().headers()["hx-request"]) return;
        const isPatch = (await reply.text().catch(() => "")).startsWith("<div data-parts");
        patches += isPatch;
      });
      for (let round = 0, moves = 0; moves < 50; round++) {
        await table.open(game, mode, `round ${round}`);
        for (let run; moves < 50 && !(run = await table.look()).outcome; moves++) {
          const move = rng.int(0, 9) === 0 && game === "dungeon"
            ? "hint"
            : rng.pick([randomMove(run, run.view, rng), goodMoves(run, run.view, rng)[0]]);
          await page.evaluate(([move, looks]) =>
            new Promise((done) => {
              addEventListener("gloam:shown", () => looks-- || done());
              if (looks) document.querySelector("[href='?look']").click();
              document.querySelector("#moves").value = move;
              document.querySelector("#command").requestSubmit();
            }), [move, Number(rng.int(0, 9) === 0)]);
          if (await page.isVisible(".notice, .ending")) continue;
          assert.deepEqual(...await bothRuns(table), move);
          compared++;
        }
      }
      assert.ok(patches > 10 && compared > 10, `${patches} patches, ${compared} pages compared`);
    });
  }
});
