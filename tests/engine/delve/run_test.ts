/** A delve as a whole: healing, scores, picks, surprises, typed moves, diagrams and hints. */
import assert from "node:assert/strict";
import { readMoves } from "../../../engine/moves.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { firstState } from "../../../engine/run.ts";
import { delveMoves } from "../../support/games/delve.ts";
import { deal, play, playOut, rulesOf, see, send, times } from "../../support/games/runs.ts";

const RULES = rulesOf({ game: "amulet", mode: "delve", version: 1 });
const levelOf = (setup) => deal("amulet", "delve", "diagram", { setup });
const rigged = (run, change) => ({ ...run, state: { ...run.state, ...change } });

Deno.test("crossing a level unhurt heals 1, up to 5, and crossing it hurt heals nothing", () => {
  const hpAfter = (setup, hp, keys) => see(play(rigged(levelOf(setup), { hp }), ...keys)).hp;
  assert.equal(hpAfter("@>", 3, "d"), 4);
  assert.equal(hpAfter("@>", 5, "d"), 5);
  assert.equal(hpAfter("@.> / .r.", 3, "dd"), 2);
});

Deno.test("a level scores 100, 5 a move either side of par, less 25 a wound, and at least 0", () => {
  const scoreOf = (run, keys) => see(play(run, ...keys)).crossed[0].score;
  assert.equal(scoreOf(levelOf("@.>"), "dd"), 100);
  assert.equal(scoreOf(levelOf("@.>"), "dadd"), 90);
  assert.equal(scoreOf(rigged(levelOf("@.>"), { par: 5 }), "dd"), 115);
  assert.equal(scoreOf(rigged(levelOf("@.> / .r."), { par: 2 }), "dd"), 75);
  assert.equal(scoreOf(levelOf("@.>"), "da".repeat(11) + "dd"), 0);
});

Deno.test("the amulet wins, 0 hp loses, and an unfinished level scores nothing", () => {
  assert.deepEqual(play(levelOf('@"'), "d").outcome, {
    won: true,
    score: 100,
    cause: "Took the amulet without a scratch.",
  });
  const dead = play(rigged(levelOf("@.r> / .o.."), { hp: 1 }), "d");
  assert.deepEqual(dead.outcome, { won: false, score: 0, cause: "Killed by an orc on level 1." });
  assert.deepEqual([see(dead).hp, see(dead).legal], [0, []]);
  assert.equal(play(levelOf("@>"), "d", "quit").outcome.score, 100);
});

Deno.test("until a pick is made, every other move but quit is refused", () => {
  const run = play(levelOf("@>"), "d");
  const { offer, legal } = see(run);
  assert.deepEqual([offer.length, legal], [2, []]);
  for (const move of ["w", "guard", "leap w", "hint"]) {
    assert.equal(send(run, move).refusal, "pick-first");
  }
  const other = ["guard", "leap", "swap"].find((tool) => !offer.includes(tool));
  assert.equal(send(run, `pick ${other}`).refusal, "not-offered");
  assert.equal(play(run, "quit").outcome.won, false);
});

Deno.test("a pick is a turn of the run but no move of the level, and is made once", () => {
  const run = play(levelOf("@>"), "d");
  const { offer, rows } = see(run);
  const picked = play(run, `pick ${offer[1]}`);
  const view = see(picked);
  assert.deepEqual([picked.turn, view.moves, view.rows, view.offer], [run.turn + 1, 0, rows, null]);
  assert.deepEqual(view.tools, [{ name: offer[1], used: false }]);
  assert.equal(send(picked, `pick ${offer[0]}`).refusal, "not-offered");
});

Deno.test("a wound and a new level stop a batch, and a pick, a tool or a kill does not", () => {
  const played = (run, text) => send(run, text).steps.length;
  assert.equal(played(levelOf("@...> / .r..."), "ddd"), 1);
  assert.equal(played(levelOf("@.>"), "ddd"), 2);
  assert.equal(played(levelOf("@r....> / guard leap"), "guard; d; leap d; d"), 4);
  const arrived = play(levelOf("@>"), "d");
  assert.equal(send(arrived, `pick ${see(arrived).offer[0]}`).surprise, false);
});

Deno.test("picks come on levels 2, 4 and 6, tools come back on each level, and no level changes", () => {
  const [first, second] = [0, 1].map((side) => {
    const arrivals = [];
    const { run } = playOut(deal("amulet", "delve", "picks"), (_run, view) => {
      const { level, rows, monsters, par, offer, tools } = view;
      if (!arrivals[level - 1]) assert.ok(tools.every(({ used }) => !used));
      arrivals[level - 1] ??= { rows, monsters, par, offer };
      return offer ? `pick ${offer[side]}` : delveMoves(view, chanceOf("picks")("moves"));
    });
    return { arrivals, tools: see(run).tools.map(({ name }) => name) };
  });
  assert.deepEqual(first.arrivals, second.arrivals);
  assert.deepEqual(first.arrivals.flatMap(({ offer }, at) => offer ? at + 1 : []), [2, 4, 6]);
  assert.equal(new Set([...first.tools, ...second.tools]).size, 6);
});

Deno.test("moves are read as people type them", () => {
  const read = (text) => readMoves(RULES, [text]).moves?.map((move) => move.text).join();
  for (
    const [typed, meant] of [
      ["WwA d", "w,w,a,d"],
      ["  Leap   W ", "leap w"],
      ["ｔｈｒｏｗ　ｄ", "throw d"],
      ["swap\u00a0left", "swap a"],
      ["shove Up; block down\nleap right", "shove w,block s,leap d"],
      ["PICK Guard;guard;", "pick guard,guard"],
    ]
  ) assert.equal(read(typed), meant);
  for (const text of ["leap", "leap x", "leap w w", "guard w", "pick", "pick sword", "@hp 9"]) {
    assert.deepEqual(readMoves(RULES, [text]), { problem: "unreadable", text });
  }
});

Deno.test("a diagram's last line gives tools, in any case, with commas or spaces", () => {
  const view = see(levelOf("@~.>\n....\nLeap, SWAP leap"));
  assert.deepEqual([view.tools.map(({ name }) => name), view.par], [["leap", "swap"], 2]);
});

Deno.test("a bad diagram is refused with its cause", () => {
  for (
    const [setup, cause] of [
      ["@......>", /7 wide and 9 high/],
      [`@${"/.".repeat(8)}/>`, /7 wide and 9 high/],
      ["...>", /one @/],
      ["@@>", /one @/],
      ["@..", /one > or "/],
      ['@>"', /one > or "/],
      ["@x>", /walls and chasms/],
      ["guard", /one @/],
      ["@rrrrr> / rrrrr", /up to 9/],
      ["@~>", /joined to the way out/],
      ["@>#.", /joined to the way out/],
      ["@> / guard leap swap block", /at most 3 tools/],
    ]
  ) assert.match(firstState(RULES, { seed: "bad", setup }).problem, cause, setup);
});

Deno.test("a tool that a diagram gave is not held twice when it is picked", () => {
  const [tool] = see(play(levelOf("@>"), "d")).offer;
  const run = play(levelOf(`@> / ${tool}`), "d", `pick ${tool}`);
  assert.deepEqual(see(run).tools, [{ name: tool, used: false }]);
});

Deno.test("following hints alone wins unhurt, and at par or under", () => {
  for (const seed of times(4, String)) {
    let run = deal("amulet", "delve", seed);
    while (!run.outcome) {
      const { offer } = see(run);
      if (offer) run = play(run, `pick ${offer[seed % 2]}`);
      run = play(run, "hint");
      run = play(run, see(run).hint);
    }
    assert.deepEqual([run.outcome.won, run.assisted], [true, true]);
    for (const { score, wounds } of see(run).crossed) assert.ok(score >= 100 && wounds === 0);
  }
});

Deno.test("a hint uses only the tools that are left, and goes when the player leaves its route", () => {
  const hinted = play(levelOf("@...> / ..... / leap"), "hint");
  assert.equal(see(hinted).route.length, 3);
  assert.deepEqual([see(hinted).moves, see(play(hinted, "s")).hint], [0, null]);
  assert.deepEqual(see(play(hinted, "leap d", "a", "hint")).route, ["d", "d", "d"]);
});

Deno.test("a hint says so when no unhurt way is left", () => {
  const view = see(play(levelOf("r@r>"), "hint"));
  assert.equal(view.hint, null);
  assert.match(view.messages[0], /no unhurt way is left/);
});
