/** Walking back, and the cave in words. */
import assert from "node:assert/strict";
import { chanceOf } from "../../engine/rng.ts";
import { exitsOf, ROOMS } from "../../engine/wumpus/rules/cave.ts";
import { deal, editionOf, play, playOut, see } from "../support/games/runs.ts";
import { openSite, wordsOf } from "../support/site.ts";

const setup = "hunter 1 / wumpus 20 / pits 13 16 / bats 14 19";

function boardOf(run, focus = {}): string {
  const scene = { ...run, id: "run", view: see(run) };
  return editionOf(run).screen.Board({ scene, focus, playing: true }).join("");
}

/** The batches that the map offers. */
function waysOf(run): string[] {
  return [...boardOf(run).matchAll(/value="(\w+(?:;\w+)+)"/g)].map(([, batch]) => batch);
}

for (const mode of ["classic", "fair", "shuffled", "lettered"]) {
  Deno.test(`${mode}: no way back meets a danger, even after misses, bumps and bats`, () => {
    const rng = chanceOf("way back")(mode);
    let offered = 0, afterStirring = 0;
    for (let seed = 0; seed < 150; seed++) {
      const start = deal("wumpus", mode, seed);
      playOut(start, (run, view) => {
        for (const batch of waysOf(run)) {
          const moves = batch.split(";");
          const end = play(run, ...moves);
          // Bats, a bump and a fall would each leave a message.
          assert.deepEqual(
            [end.turn, end.outcome, end.messages, end.state.visits.length],
            [run.turn + moves.length, null, run.messages, run.state.visits.length],
            `seed ${seed}, turn ${run.turn}: ${batch}`,
          );
          offered++;
          if (run.state.wumpus !== start.state.wumpus) afterStirring++;
        }
        const exit = rng.pick(view.exits);
        return view.arrows > 1 && rng.int(1, 8) === 1 ? `shoot ${exit}` : exit;
      }, 25);
    }
    assert.ok(offered > 500 && afterStirring > 20, `${offered}, ${afterStirring}`);
  });
}

Deno.test("every far room entered is offered by its shortest way", () => {
  const run = play(deal("wumpus", "classic", "x", { setup }), "2", "3", "4");
  assert.deepEqual(waysOf(run), ["3;2;1", "3;2"]);
  assert.match(editionOf(run).screen.surroundings(see(run)), /walk you back to 2 and 1\.$/);
  assert.deepEqual(waysOf(play(run, "5")), ["1;2", "4;3"]);
  assert.deepEqual(waysOf(play(deal("wumpus", "lettered", "x", { setup }), "a", "b")), ["B;A"]);
  assert.doesNotMatch(boardOf(run, { aim: "" }), /3;2/);
  assert.deepEqual(waysOf(deal("wumpus", "lesson-draft", "x")), []);
});

Deno.test("a path that may loop or stray is shown with its warning", () => {
  const classic = deal("wumpus", "classic", "x", { setup });
  const cases = [
    [classic, "2-3-4-5-1", /Arrow through 2, 3, 4, 5, 1, .* returns to your own room/],
    [classic, "2-3-4-5-20", /Arrow through 2, 3, 4, 5, 20, .* No passage joins 5 to 20/],
    [deal("wumpus", "lettered", "x"), "A-B-A-B-C", /Arrow through A, B, A, B, C, .* may loop/],
  ];
  for (const [run, aim, words] of cases) assert.match(wordsOf(boardOf(run, { aim })), words);
});

Deno.test("a mapped cave gives every passage in words, on the page and when read out", async () => {
  await using site = await openSite();
  const person = site.person();
  const id = await person.start("wumpus", "classic", { seed: "x", setup });
  // Room 14 has bats, which leave no time to look round.
  await person.move(id, "5;4;14");
  const run = (await site.record(id)).run;
  const texts = [
    wordsOf((await person.get(`/runs/${id}`)).text),
    editionOf(run).screen.surroundings(see(run)),
  ];
  for (const text of texts) {
    for (const room of ROOMS) {
      const [a, b, c] = exitsOf(room).toSorted((a, b) => a - b);
      assert.match(text, new RegExp(`\\b${room}(, [a-z ,]+)? leads to ${a}, ${b},? and ${c}\\.`));
    }
  }
  const shuffled = await person.start("wumpus", "shuffled");
  const { text } = await person.get(`/runs/${shuffled}?look`);
  assert.equal(wordsOf(text).match(/leads to \d/g).length, 1);
});
