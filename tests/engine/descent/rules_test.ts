/** Every rule and monster of the descent, as diagrams. */
import assert from "node:assert/strict";
import { firstState } from "../../../engine/run.ts";
import { deal, play, rulesOf, see, send } from "../../support/games/runs.ts";

const levelOf = (setup) => deal("amulet", "descent", "diagram", { setup });

/** Plays keys on a diagram, and compares the corner that `after` draws, and the hp. */
function check(before, keys, after, hp = 5) {
  const view = see(play(levelOf(before), ...keys));
  const lines = after.split(" / ");
  assert.deepEqual([lines.map((line, y) => view.rows[y].slice(0, line.length)), view.hp], [
    lines,
    hp,
  ]);
  return view;
}

const CASES = {
  "a key steps": ["@..> / ....", "sd", "...> / .@.."],
  "a key into a monster strikes it, and leaves you where you are": ["@r.>", "d", "@..>"],
  "a monster sleeps while you are six steps away": ["@......r>", "d", ".@.....r>"],
  "waking takes a monster's whole turn": ["@.....r>", "d", ".@....r>"],
  "and then it steps towards you": ["@.....r>", "dd", "..@..r.>"],
  "walls do not keep it asleep": ["@.#.r> / ......", "ds", "..#r.> / .@...."],
  "a monster beside you bites": ["@.r> / awake", "d", ".@r>", 4],
  "a monster that steps up to you does not bite yet": ["@..r> / awake", "d", ".@r.>"],
  "each of two bites": ["@.r> / .r.. / awake", "d", ".@r> / .r..", 3],
  "it steps on the axis where it is farther away": [
    "@..> / .... / .... / ..r. / awake",
    "d",
    ".@.> / .... / ..r. / ....",
  ],
  "on a tie it steps along the room": [
    "@...> / ..... / ...r. / awake",
    "d",
    ".@..> / ..... / ..r..",
  ],
  "a wall turns it to the other axis": ["@....> / ...#r. / awake", "d", ".@..r> / ...#.."],
  "so do the stairs": ["@..... / ...>r. / awake", "d", ".@..r. / ...>.."],
  "so does a monster": ["@....> / ...kr. / awake", "d", ".@..r> / ...k.."],
  "it stays if the other axis leads no nearer": ["@..#r> / ...... / awake", "d", ".@.#r> / ......"],
  "monsters act in order, so the second can follow the first": ["@...rr> / awake", "d", ".@.rr.>"],
  "and the first is blocked by the second": ["rr...@> / awake", "a", "r.r.@.>"],
  "an orc takes two blows, and loses its turn to the first": ["@o.> / awake", "d", "@o.>"],
  "the second blow kills it": ["@o.> / awake", "dd", "@..>"],
  "others act while you strike": ["@o.> / r... / awake", "d", "@o.> / r...", 4],
  "a jackal steps twice": ["@.....d> / awake", "d", ".@..d..>"],
  "a jackal steps and bites": ["@..d> / awake", "d", ".@d.>", 4],
  "a jackal bites once": ["@.d> / awake", "d", ".@d>", 4],
  "a jackal wakes without moving": ["@..d>", "d", ".@.d>"],
  "a kobold does not reach five tiles": ["@.....k>", "d", ".@....k>"],
  "it shoots at four, three and two, and never moves": ["@.....k>", "dddd", "....@.k>", 2],
  "it neither shoots nor bites beside it": ["@.k>", "d", ".@k>"],
  "it shoots down its column": ["@.> / ... / .k.", "d", ".@> / ... / .k.", 4],
  "it does not shoot on a slant": ["@...> / ...k.", "d", ".@..> / ...k."],
  "a wall stops its shot": ["@.#k> / .....", "d", ".@#k> / ....."],
  "a monster stops its shot": ["@..rk>", "d", ".@.rk>"],
  "a ghost passes through walls": ["@..#G> / ...... / awake", "d", ".@.G.> / ......"],
  "a ghost can be struck inside one": ["@.#G> / ..... / awake", "dd", ".@#.> / ....."],
};
for (const [title, diagram] of Object.entries(CASES)) {
  Deno.test(title, () => void check(...diagram));
}

Deno.test("a key into a wall or the edge is refused, so you cannot wait", () => {
  const run = levelOf("@#r> / ....");
  for (const key of "wad") {
    assert.deepEqual([send(run, key).refusal, send(run, key).run], ["wall", run]);
  }
});

Deno.test("the stairs end the level before any monster acts", () => {
  const { level, hp, crossed, moves } = see(play(levelOf("@>r / awake"), "d"));
  assert.deepEqual([level, hp, crossed, moves], [2, 5, [{ score: 100, wounds: 0 }], 0]);
});

Deno.test("a level scores 100 x par / moves, less 25 a wound, from 0 to 100", () => {
  const scoreOf = (setup, keys) => see(play(levelOf(setup), ...keys)).score;
  assert.equal(scoreOf("@...>", "dadddd"), 66);
  assert.equal(scoreOf("@...>", "dd"), 0, "an unfinished level scores nothing");
  // Par takes the time to kill the kobold, so this wounded way is shorter.
  assert.equal(scoreOf("@.> / ... / ... / .k.", "dd"), 75);
  assert.equal(scoreOf("@.> / ... / ... / .k.", "dadadadd"), 0);
});

Deno.test("the amulet wins, the last wound loses, and hp lasts from level to level", () => {
  assert.deepEqual(play(levelOf('@."'), ..."dd").outcome, {
    won: true,
    score: 100,
    cause: "Took the amulet without a scratch.",
  });
  const { outcome } = play(levelOf("@....k> / ......."), ..."ddadd");
  assert.deepEqual(outcome, { won: false, score: 0, cause: "Killed by a kobold on level 1." });
  assert.equal(see(play(levelOf("@.> / ... / .k."), ..."dd")).hp, 4);
});

Deno.test("a wound, a monster waking and a new level are the surprises", () => {
  const playedOf = (setup) => send(levelOf(setup), "ddddd").steps.length;
  assert.deepEqual(["@......r>", "@......k>", "@..>", "@r.......>"].map(playedOf), [2, 3, 3, 5]);
});

Deno.test("the view lists the living in order, and the keys that hurt", () => {
  const view = see(play(levelOf("@o...> / ..k..r"), "d"));
  assert.deepEqual(view.monsters, [
    { glyph: "o", x: 1, y: 0, blows: 1, awake: false },
    { glyph: "k", x: 2, y: 1, blows: 1, awake: true },
    { glyph: "r", x: 5, y: 1, blows: 1, awake: false },
  ]);
  assert.deepEqual(view.hurts, ["s"]);
});

Deno.test("a diagram that is no level says why", () => {
  const rules = rulesOf({ game: "amulet", mode: "descent", version: 1 });
  const problemOf = (setup) => firstState(rules, { seed: "", setup }).problem;
  assert.match(problemOf("@..."), /one @/);
  assert.match(problemOf("@x>"), /one @/);
  assert.match(problemOf("@#>"), /No floor leads/);
  assert.match(problemOf(`@${".".repeat(16)}>`), /16 wide/);
});
