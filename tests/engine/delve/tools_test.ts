/** Every effect and refusal of the delve's steps and tools, as diagrams. */
import assert from "node:assert/strict";
import { DEMOS } from "../../../views/amulet/delve/tools.tsx";
import { press, worldOf } from "../../support/checkers/delve_checker.ts";
import { deal, play, see, send } from "../../support/games/runs.ts";

/** A level on which the player holds the tools that these moves name. */
function levelFor(diagram, moves) {
  const tools = moves.filter((move) => move.length > 1).map((move) => move.split(" ")[0]);
  return deal("amulet", "delve", "diagram", { setup: `${diagram} / ${tools.join(" ")}` });
}

/**
 * Plays moves on a diagram, and compares the corner that `after` draws, and the hp. The checker
 * must agree, so these cases test it too.
 */
function check(before, text, after, hp = 5) {
  const moves = text.split("; ");
  const start = levelFor(before, moves);
  const view = see(play(start, ...moves));
  const lines = after.split(" / ");
  const corner = lines.map((line, y) => view.rows[y].slice(0, line.length));
  assert.deepEqual([corner, view.hp], [lines, hp]);
  const { hurt: _hurt, out: _out, ...checked } = moves.reduce(press, worldOf(see(start)));
  assert.deepEqual(checked, worldOf(view));
  return view;
}

// A diagram cannot draw a ghost in a wall or a chasm, so those cases first let it drift there.
const EFFECTS = {
  "every monster is awake from the start": ["@.....r / ......>", "d", ".@...r."],
  "on a tie a monster steps along its column": [
    "@...> / ..... / ...r.",
    "d",
    ".@..> / ...r. / .....",
  ],
  "otherwise it steps on the axis where it is farther": ["@...> / ....r", "d", ".@..> / ...r."],
  "a chasm turns a monster aside": ["@....> / ...~r.", "d", ".@..r> / ...~.."],
  "a ghost enters a chasm": ["@..~G> / ......", "d", ".@.G.>"],
  "and can be struck there": ["@.~G.> / ......", "d; d", ".@~..>"],
  "a shot passes over a chasm": ["@.~k> / .....", "d", ".@~k>", 4],
  "a struck monster loses its turn, and others do not": ["@o> / r..", "d", "@o> / r..", 4],

  "guard: you stay, and the monsters come on": ["@..r>", "guard", "@.r.>"],
  "guard: no bite or shot wounds you": ["@.k> / o...", "guard", "@.k> / o..."],
  "guard: it lasts one turn": ["@r> / o..", "guard; d", "@.> / o..", 4],

  "leap: over floor": ["@...>", "leap d", "..@.>"],
  "leap: over a wall": ["@#..> / .....", "leap d", ".#@.>"],
  "leap: over a chasm": ["@~..> / .....", "leap d", ".~@.>"],
  "leap: over a monster, which then acts": ["@r..>", "leap d", ".r@.>", 4],
  "leap: over the stairs": ["@>..", "leap d", ".>@."],

  "shove: to the edge, and you step in": ["@o..... / >", "shove d", ".@....o"],
  "shove: to a wall": ["@o..# / >", "shove d", ".@.o#"],
  "shove: to the stairs": ["@o..>", "shove d", ".@.o>"],
  "shove: its blow kills a rat": ["@r..>", "shove d", ".@..>"],
  "shove: a monster that stops it takes a blow": ["@o..r>", "shove d", ".@.o.>"],
  "shove: both lose their turn": ["@o..o>", "shove d", ".@.oo>"],
  "shove: you stay if it cannot slide": ["@o>", "shove d", "@o>"],
  "shove: you step in if it dies where it stood": ["@r>", "shove d", ".@>"],
  "shove: an orc dies in the first chasm": ["@o.~k> / ......", "shove d", ".@.~k>", 4],
  "shove: a ghost slides over a chasm": ["@G~.k> / ......", "shove d", ".@~..>"],
  "shove: a wall stops a ghost": ["@G.#k> / ......", "shove d", ".@.#k>"],
  "shove: a ghost in the stopping wall takes a blow": [
    "@o..#G> / .......",
    "guard; shove d",
    ".@.o#.>",
  ],
  "shove: a ghost in a chasm stops it short": ["@o..~G> / .......", "guard; shove d", ".@.o~.>"],
  "shove: you do not follow a ghost into a wall": ["@#G.> / .....", "guard; shove d", "@#..>"],

  "throw: two blows, at four tiles": ["@...o>", "throw d", "@....>"],
  "throw: only the first monster": ["@r..o>", "throw d", "@..o.>"],
  "throw: over a chasm and the stairs": ["@~>o / ....", "throw d", "@~>."],
  "throw: at a ghost in a wall": ["@.#G> / .....", "guard; throw d", "@.#.>"],

  "swap: at three tiles, and it loses its turn": ["@..o>", "swap d", "o..@>"],
  "swap: its blow kills a rat": ["@.r.>", "swap d", "..@.>"],
  "swap: with the first monster": ["@o.k>", "swap d", "o@.k>", 4],
  "swap: over a chasm": ["@~o> / ....", "swap d", "o~@>"],

  "block: a wall rises, and no monster acts": ["@.k> / r...", "block d", "@#k> / r..."],
  "block: the wall stops a shot": ["@.k> / ....", "block d; s; w", "@#k> / ...."],
  "block: the stairs can join the floor": ["@. / >.", "block d", "@# / >."],
};

for (const [name, example] of Object.entries(EFFECTS)) {
  Deno.test(name, () => void check(...example));
}

Deno.test("a shove and a swap are each one blow", () => {
  const blowsAfter = (...example) => check(...example).monsters.map(({ blows }) => blows);
  assert.deepEqual(blowsAfter("@o..o>", "shove d", ".@.oo>"), [1, 1]);
  assert.deepEqual(blowsAfter("@..o>", "swap d", "o..@>"), [1]);
});

Deno.test("a use of any tool is one move of the level, and a leap can take the stairs", () => {
  assert.equal(check("@.> / ...", "block d", "@#>").moves, 1);
  assert.equal(see(play(levelFor("@r>", ["leap d"]), "leap d")).level, 2);
});

/** The last move of each is refused. */
const REFUSALS = [
  ["@>", "s", "wall"],
  ["@>", "w", "wall"],
  ["@~> / ...", "d", "chasm"],
  ["@.#> / ....", "leap d", "no-landing"],
  ["@.~> / ....", "leap d", "no-landing"],
  ["@.k>", "leap d", "no-landing"],
  [".@>", "leap a", "no-landing"],
  ["@.r>", "shove d", "nothing-to-shove"],
  ["@r>", "shove a", "nothing-to-shove"],
  ["@....r>", "throw d", "nothing-to-hit"],
  ["@#r> / ....", "throw d", "nothing-to-hit"],
  ["@...r>", "swap d", "nothing-to-swap"],
  ["@#r> / ....", "swap d", "nothing-to-swap"],
  ["@.#G> / .....", "guard; swap d", "nothing-to-swap"],
  ["@.~G> / .....", "guard; swap d", "nothing-to-swap"],
  ["@> / ..", "block d", "no-room"],
  ["@r> / ...", "block d", "no-room"],
  ["@~> / ...", "block d", "no-room"],
  ["@>", "block s", "no-room"],
  ["@>", "block a", "no-room"],
  ["@.>", "block d", "cuts-floor"],
  ["..@>", "block a", "cuts-floor"],
  ["@.>", "guard; guard", "used"],
];

for (const [diagram, text, refusal] of REFUSALS) {
  Deno.test(`on ${diagram}, "${text}" is refused as ${refusal}`, () => {
    const moves = text.split("; ");
    const before = play(levelFor(diagram, moves), ...moves.slice(0, -1));
    const sent = send(before, moves.at(-1));
    assert.deepEqual([sent.refusal, sent.run], [refusal, before]);
    assert.ok(!see(before).legal.includes(moves.at(-1)));
    assert.equal(press(worldOf(see(before)), moves.at(-1)), undefined);
  });
}

Deno.test("a tool that is not held is refused", () => {
  assert.equal(send(levelFor("@..>", ["guard"]), "leap d").refusal, "not-held");
});

Deno.test("each tool's picture shows what the rules do", () => {
  assert.equal(Object.keys(DEMOS).length, 6);
  for (const [tool, [before, after]] of Object.entries(DEMOS)) {
    check(`${before} / ....>`, tool === "guard" ? tool : `${tool} d`, after);
  }
});
