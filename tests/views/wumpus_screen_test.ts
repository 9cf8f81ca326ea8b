import assert from "node:assert/strict";
import { chanceOf } from "../../engine/rng.ts";
import { exitsOf } from "../../engine/wumpus/rules/cave.ts";
import { FAIR_HUNT_1, WUMPUS_1 } from "../../engine/wumpus/rules/figures.ts";
import { TRAIL_LENGTH } from "../../engine/wumpus/rules/state.ts";
import { wumpusScreen } from "../../views/wumpus/screen.tsx";
import { deal, editionOf, play, playOut, randomMove, see, times } from "../support/games/runs.ts";

const wordsOf = (html) => `${html}`.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ").trim();

function sceneOf(run) {
  return { ...run, id: "run", view: see(run, Boolean(run.outcome)) };
}

function partsOf(run, focus = {}) {
  const props = { scene: sceneOf(run), focus, playing: !run.outcome };
  return editionOf(run).screen.Board(props).map(String);
}

const setup = "hunter 1 / wumpus 20 / pits 13 16 / bats 14 19";

Deno.test("the help states every rule that kills, with the figures of its table", () => {
  const figures = { ...WUMPUS_1, naming: "lettered", arrows: 7, arrowRange: 6, stayOdds: 9 };
  const help = wordsOf(wumpusScreen("lettered", figures).Help({ modes: [] }));
  for (
    const rule of [
      "your 7 arrows",
      "up to 6 rooms",
      "1 time in 9 it eats you",
      "A pit kills you",
      "even into a pit",
      "it strays down a random one",
      "Your own arrow kills you",
      "8 times in 9 it moves next door, and eats you",
      "last arrow, and you lose",
      "one letter at both ends",
    ]
  ) assert.ok(help.includes(rule), rule);
});

Deno.test("the fair hunt's help gives its promise, and no rule that one arrow never meets", () => {
  const { screen } = editionOf(deal("wumpus", "fair", "x"));
  const help = wordsOf(screen.Help({ modes: [{ mode: "fair", line: screen.line }] }));
  assert.match(help, /your only arrow.*Just 1 arrow.*certainly empty.*H Hint/);
  assert.doesNotMatch(help, /wakes|last arrow/);
  assert.match(wumpusScreen("fair", { ...FAIR_HUNT_1, arrows: 2 }).line, /2 arrows/);
});

Deno.test("in every mode, a tip says of its room just what is so, and a fair hunt always has one", () => {
  const rng = chanceOf("tips")("moves");
  for (const mode of ["classic", "fair", "shuffled", "lettered"]) {
    for (let seed = 0; seed < 100; seed++) {
      playOut(deal("wumpus", mode, seed), (run, view) => {
        const advice = editionOf(run).screen.advice(sceneOf(run));
        const { hunter, wumpus, pits, bats } = run.state;
        const beside = (rooms) => exitsOf(hunter).some((exit) => rooms.includes(exit));
        const dangers = [beside([wumpus, ...exitsOf(wumpus)]), beside(pits), beside(bats)];
        if (run.turn > 0 && mode !== "fair") assert.equal(advice, "");
        else {
          assert.deepEqual(
            [/safe/, /Wumpus/, /pit/, /bats/].map((word) => word.test(advice)),
            [!dangers.includes(true), ...dangers],
          );
        }
        return randomMove(run, view, rng);
      }, 20);
    }
  }
});

Deno.test("a hint marks its walk or its shot on the map until the next step, and Aim takes the shot", () => {
  const walking = play(deal("wumpus", "fair", "x", { setup }), "hint");
  assert.match(partsOf(walking)[1], /class="picked"[^>]*>2<em> go/);
  assert.match(partsOf(walking)[2], /value="move 2" class="primary"/);
  assert.doesNotMatch(partsOf(play(walking, "5")).join(""), /picked|primary/);

  const near = "hunter 1 / wumpus 12 / pits 13 16 / bats 14 19";
  const shooting = play(deal("wumpus", "fair", "x", { setup: near }), "5", "4", "hint");
  const { way, shot } = see(shooting).hint;
  assert.deepEqual([way, shot.includes(12)], [[], true]);
  assert.ok(partsOf(shooting)[2].includes(`href="?aim=${shot.join("-")}"`));
  assert.ok(partsOf(shooting, { aim: shot.join("-") })[2].includes(`"shoot ${shot.join(" ")}"`));
});

Deno.test("only a doubtful shot halts the presses behind it", () => {
  const run = deal("wumpus", "classic", "x", { setup });
  assert.match(partsOf(run, { aim: "2-3-4-5-1" })[2], /data-halt[^>]*>This path returns/);
  assert.doesNotMatch(partsOf(run, { aim: "2-3-4-5" }).join(""), /data-halt/);
});

Deno.test("the end map shows the start, the order of the walk and a key", () => {
  const run = play(deal("wumpus", "classic", "x", { setup }), "2", "3", "2", "3", "12", "13");
  const [, map, key] = partsOf(run).map(wordsOf);
  assert.match(map, /^1 start 2 2nd 3 3rd 4 5 .* 12 4th 13 P X 5th 14 B 15 16 P .* 20 W$/);
  assert.equal(
    key,
    "X You W Wumpus P Pit B Bats Walk Your walk, step by step Start in 1, 2, 3, 2, 3, 12, 13.",
  );
});

Deno.test("a lettered cave names its start at the end, however long the walk, and not before", () => {
  const paces = times(TRAIL_LENGTH + 1, () => "b");
  const run = play(deal("wumpus", "lettered", "x", { setup }), "a", ...paces);
  assert.deepEqual(see(run).entered, []);
  const [, map, key] = partsOf(play(run, "quit")).map(wordsOf);
  assert.match(map, /^1 start /);
  assert.match(key, /Walk A B C .* Your latest steps: \d+, B to \d+/);
});
