import assert from "node:assert/strict";
import { rollMonster } from "../../../engine/dungeon/rules/dice.ts";
import { DUNGEON_1 } from "../../../engine/dungeon/rules/figures.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { assertShows, dungeonOf } from "../../support/games/diagram.ts";
import { assertOdds, deal, play, see, send, times } from "../../support/games/runs.ts";

/** The run on its next floor, by stairs put beside the player. */
function descend(options) {
  return play(dungeonOf("@ U", options), "d");
}

Deno.test("a run starts on floor 1 with 30 hp, in a revealed empty 3x3, on 10,000 seeds", () => {
  for (let seed = 0; seed < 10_000; seed++) {
    const { rows, x, y, hp, maxHp, floor, score, here } = see(deal("dungeon", "classic", seed));
    assert.deepEqual([hp, maxHp, floor, score, here], [30, 30, 1, 0, 0]);
    assert.match(
      [-1, 0, 1].map((dy) => rows[y + dy].slice(x - 1, x + 2)).join(""),
      /^\d{4}@\d{4}$/,
    );
    assert.match(rows.join(" "), /^(\S{20} ){9}\S{20}$/);
    assert.equal(rows.join("").replace(/[^?]/g, "").length, 191);
  }
});

Deno.test("floor f has 35 + 5f monsters, at most 100, and the same items every time", () => {
  for (const [floor, monsters] of [[2, 45], [12, 95], [13, 100], [14, 100], [1001, 100]]) {
    const run = descend({ floor: floor - 1 });
    const glyphs = see(play(run, "@reveal")).rows.join("");
    const counts = [..."EpPgGtTU"].map((glyph) => glyphs.split(glyph).length - 1);
    assert.deepEqual(counts, [monsters, 10, 3, 6, 3, 10, 3, 3]);
    assert.equal(see(run).monsters, monsters);
    assert.deepEqual(see(run).left, { p: 10, P: 3, g: 6, G: 3, t: 10, T: 3 });
  }
});

Deno.test("a floor and its dice depend only on the seed and its number", () => {
  const revealed = (run) => (({ rows, foes }) => ({ rows, foes }))(see(play(run, "@reveal")));
  const late = play(dungeonOf("@ U ?E", { hp: 7, score: 90 }), "w", "w", "d");
  assert.deepEqual(revealed(late), revealed(descend({})));
  assert.notDeepEqual(revealed(descend({ seed: "other" })), revealed(descend({})));
});

Deno.test("a number counts the living monsters on its eight neighbours, seen or not", () => {
  assertShows(
    dungeonOf(`
      ?E ?E E  .  @
      FE .  ?E .  .
      ?E E  ?E ?p .`),
    `? ? E 2 @
     F 8 ? 3 0
     ? E ? ? 0`,
  );
});

Deno.test("a key off the edge passes a turn, and nothing else", () => {
  const start = dungeonOf("@ ?E");
  const { run, surprise } = send(start, "wa");
  assert.deepEqual([run.turn, surprise, run.state], [2, false, start.state]);
});

Deno.test("a key steps onto a number for no score", () => {
  const run = play(dungeonOf("@ . ?E"), "d");
  assertShows(run, "0 @ ?");
  assert.deepEqual([see(run).here, see(run).score], [1, 0]);
});

Deno.test("a hidden empty tile is revealed alone, scores 1, and is stepped on", () => {
  const { run, surprise } = send(dungeonOf("@ ? ? ?"), "d");
  assertShows(run, "0 @ ? ?");
  assert.deepEqual([see(run).score, surprise], [1, false]);
});

Deno.test("a hidden monster ambushes you, shows its strength, and stops the batch", () => {
  const { run, surprise } = send(dungeonOf("@ ?E"), "dd");
  const { ambush, strength } = rollMonster(DUNGEON_1, chanceOf("diagram"), 1, 1);
  assertShows(run, "@ E");
  const { hp, score, foes } = see(run);
  assert.deepEqual([hp, score, surprise, run.turn], [30 - ambush, 1, true, 1]);
  assert.deepEqual(foes, [{ x: 1, y: 0, strength }]);
});

Deno.test("a hidden item or staircase is revealed, and you stay", () => {
  for (const glyph of "pPgGtTU") {
    const { run, surprise } = send(dungeonOf(`@ ?${glyph}`), "dd");
    assertShows(run, `@ ${glyph}`);
    assert.deepEqual([see(run).score, surprise], [1, true]);
  }
});

Deno.test("a revealed item is taken, and its tile becomes a number", () => {
  const effects = {
    p: [14, 33, 0],
    P: [19, 33, 0],
    g: [13, 36, 0],
    G: [16, 39, 0],
    t: [10, 33, 20],
    T: [10, 33, 50],
  };
  for (const [glyph, expected] of Object.entries(effects)) {
    const { run, surprise } = send(dungeonOf(`@ ${glyph} ?E`, { hp: 10, maxHp: 33 }), "da");
    assertShows(run, "@ 1 ?");
    const { hp, maxHp, score, left } = see(run);
    assert.deepEqual([[hp, maxHp, score], left[glyph], surprise], [expected, 0, false], glyph);
  }
});

Deno.test("a potion heals no further than max hp", () => {
  assert.equal(see(play(dungeonOf("@ P", { hp: 29 }), "d")).hp, 30);
});

Deno.test("a fight costs the monster's strength, scores 10, and lowers the numbers around it", () => {
  const start = dungeonOf("@ E7 . ?E");
  assertShows(start, "@ E 2 ?");
  const { run, surprise } = send(start, "d");
  assertShows(run, "0 @ 1 ?");
  const { hp, score, monsters, foes } = see(run);
  assert.deepEqual([hp, score, monsters, foes, surprise], [23, 10, 1, [], false]);
});

Deno.test("at 0 hp the run is over, and the monster that won lives", () => {
  for (const diagram of ["@ E7", "@ E9"]) {
    const run = play(dungeonOf(diagram, { hp: 7, score: 5 }), "d");
    assertShows(run, "@ E");
    assert.deepEqual([see(run).hp, run.outcome.won, run.outcome.score], [0, false, 5]);
  }
  assert.match(
    play(dungeonOf("@ ?E", { hp: 1 }), "d").outcome.cause,
    /^Ambushed for \d hp on floor 1/,
  );
});

Deno.test("stairs score 100 and lead to the next floor, which is a surprise", () => {
  const { run, surprise } = send(dungeonOf("@ U", { hp: 12 }), "dd");
  const { floor, score, hp } = see(run);
  assert.deepEqual([floor, score, hp, surprise, run.turn], [2, 100, 12, true, 1]);
});

Deno.test("a step into a flag is refused, whatever is under it", () => {
  for (const tile of ["F", "FE", "Fp"]) {
    assert.equal(send(dungeonOf(`@ ${tile}`), "d").refusal, "flagged");
  }
});

Deno.test("doom shows 3 for every larger number, underfoot too, and doubles the final score", () => {
  const diagram = `
    ?E ?E ?E ?E
    ?E @  .  ?E
    .  .  .  .`;
  const doom = dungeonOf(diagram, { mode: "doom", score: 21 });
  assertShows(doom, "? ? ? ? \n ? @ 3 ? \n 1 1 1 1");
  assert.deepEqual([see(doom).here, see(dungeonOf(diagram)).here], [3, 4]);
  assert.deepEqual([see(doom).score, play(doom, "quit").outcome.score], [21, 42]);
  assert.equal(play(dungeonOf(diagram, { score: 21 }), "quit").outcome.score, 21);
});

Deno.test("the end shows every tile and every strength", () => {
  const ended = play(dungeonOf("@ ?E Fp ?"), "quit");
  const { rows, seen, foes } = see(ended, true);
  assert.deepEqual([rows[0].slice(0, 4), seen[0].slice(0, 4), foes.length], ["@Ep0", "@?F?", 1]);
  assertShows(ended, "@ ? F ?");
});

Deno.test("ambush and strength follow the floor's dice, over thousands of monsters", () => {
  for (const [floor, dice] of [[1, 2], [5, 2], [6, 3], [10, 3], [11, 4]]) {
    const faces = 2 * floor + 1;
    let odds = [1];
    for (let die = 0; die < dice; die++) {
      odds = times(
        odds.length + faces,
        (sum) => times(faces, (face) => odds[sum - face - 1] ?? 0).reduce((a, b) => a + b) / faces,
      );
    }
    const rolls = times(6000, (seed) => rollMonster(DUNGEON_1, chanceOf(`${seed}`), floor, 0));
    const count = (holds) => rolls.filter(holds).length;
    assert.equal(count(({ ambush }) => !(odds[ambush] > 0)), 0);
    for (let limit = dice; limit < dice * faces; limit++) {
      const chance = odds.slice(0, limit + 1).reduce((a, b) => a + b);
      if (chance < 0.01 || chance > 0.99) continue;
      assertOdds(count(({ ambush }) => ambush <= limit), 6000, chance, `floor ${floor} ambush`);
      if (limit % 2 === 0) continue;
      assertOdds(count(({ strength }) => strength <= limit >> 1), 6000, chance, "strength");
    }
    const ownHalf = count(({ ambush, strength }) => strength === ambush >> 1);
    assert.ok(ownHalf < 3000, "strength comes from a second roll");
  }
});

Deno.test("the fifth stairs win fair, the third win the daily, and classic has no last floor", () => {
  const after = (mode, floor) => descend({ mode, floor }).outcome;
  assert.deepEqual([after("fair", 4), after("daily", 2), after("classic", 500)], [
    null,
    null,
    null,
  ]);
  for (const { won, score } of [after("fair", 5), after("daily", 3)]) {
    assert.deepEqual([won, score], [true, 100]);
  }
});

Deno.test("on a fair floor a mistake scores -25 in place of +1, down to 0", () => {
  const scoreAfter = (diagram, move, mode = "fair", score = 40) =>
    see(play(dungeonOf(diagram, { mode, score }), move)).score;
  assert.equal(scoreAfter("@ ?E", "d"), 15);
  assert.equal(scoreAfter("@ ?E", "d", "daily", 10), 0);
  assert.equal(scoreAfter("@ F", "fight 1 0"), 15);
  assert.equal(scoreAfter("@ Ft", "fight 1 0"), 15);
  assert.equal(scoreAfter("@ FE", "fight 1 0"), 41);
  assert.equal(scoreAfter("@ ?", "d"), 41);
  assert.equal(scoreAfter("@ F", "fight 1 0", "classic"), 41);
});

Deno.test("the lesson moves on at the first ambush and the first item, and not at the second", () => {
  const start = dungeonOf("@ ?E \n ?t . \n ?E .");
  const lessons = [[], ["d"], ["d", "s"], ["d", "s", "s", "s"]];
  assert.deepEqual(
    lessons.map((moves) => see(play(start, ...moves)).lesson),
    ["number", "ambush", "item", "item"],
  );
});
