import assert from "node:assert/strict";
import { positionOf } from "../../../engine/dungeon/solver/position.ts";
import { prove } from "../../../engine/dungeon/solver/prove.ts";
import { solve } from "../../../engine/dungeon/solver/solve.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { dungeonOf } from "../../support/games/diagram.ts";
import { play, see, send, times } from "../../support/games/runs.ts";

/** A small random corner of a floor, walled in by potions, which show no number. */
function randomView(seed) {
  const rng = chanceOf("positions")(`${seed}`);
  const [width, height] = [rng.int(3, 6), rng.int(2, 4)];
  const tiles = ["?", "?", "?E", "?E", "FE", "F", "?t", "E", ".", ".", ".", "."];
  const tokens = times(width * height, () => rng.pick(tiles));
  for (const cell of rng.shuffle(times(tokens.length, (cell) => cell))) {
    if (tokens.filter((token) => /^[?F]/.test(token)).length > 11) tokens[cell] = ".";
  }
  tokens[rng.int(0, tokens.length - 1)] = "@";
  const diagram = times(height, (y) => tokens.slice(y * width, (y + 1) * width).join(" ")).join(
    "\n",
  );
  return see(dungeonOf(diagram, { fill: "p", mode: seed % 2 ? "doom" : "classic" }));
}

/** Every filling of the hidden tiles, with the numbers it contradicts, straight from the rows. */
function fillingsOf(view) {
  const shown = view.rows.join("").replace("@", view.here);
  const where = (pattern) => times(200, (cell) => cell).filter((cell) => pattern.test(shown[cell]));
  const [hidden, numbers, seen] = [where(/[?F]/), where(/\d/), where(/E/)];
  const touch = (a, b) =>
    Math.abs(a % 20 - b % 20) <= 1 && Math.abs((a / 20 | 0) - (b / 20 | 0)) <= 1;
  const fillings = times(1 << hidden.length, (bits) => {
    const monsters = [...seen, ...hidden.filter((_, bit) => bits >> bit & 1)];
    const broken = numbers.filter((cell) => {
      const count = monsters.filter((monster) => touch(cell, monster)).length;
      return (view.doom ? Math.min(3, count) : count) !== Number(shown[cell]);
    });
    return { monsters, broken, counted: monsters.length === view.monsters };
  });
  return { hidden, numbers, fillings };
}

Deno.test("on 4,000 small positions, doom included, the chances equal a brute-force count", () => {
  let uncertain = 0;
  for (let seed = 0; seed < 4000; seed++) {
    const view = randomView(seed);
    const { hidden, fillings } = fillingsOf(view);
    const fitting = fillings.filter(({ broken, counted }) => counted && broken.length === 0);
    const { risks, exact } = solve(positionOf(view));
    assert.deepEqual([exact, risks.size], [true, hidden.length]);
    for (const cell of hidden) {
      const chance = fitting.filter(({ monsters }) => monsters.includes(cell)).length /
        fitting.length;
      const slack = chance === 0 || chance === 1 ? 0 : 1e-12;
      assert.ok(Math.abs(risks.get(cell) - chance) <= slack, `seed ${seed}, cell ${cell}`);
      if (slack) uncertain++;
    }
  }
  assert.ok(uncertain > 5000, "the sample holds real uncertainty");
});

Deno.test("a proof proves its tile, and no smaller set of numbers does", () => {
  const sizes = new Set();
  for (let seed = 0; seed < 400; seed++) {
    const view = randomView(seed);
    const position = positionOf(view);
    const { numbers, fillings } = fillingsOf(view);
    for (const [cell, risk] of solve(position).risks) {
      if (risk !== 0 && risk !== 1) continue;
      const proof = prove(position, [cell], 1e6);
      const contrary = fillings.filter(({ monsters }) => monsters.includes(cell) !== (risk === 1));
      const proves = (set, useCount) =>
        contrary.every(({ broken, counted }) =>
          (useCount && !counted) || broken.some((number) => set.includes(number))
        );
      const subsets = (items, size) =>
        size === 0
          ? [[]]
          : items.flatMap((item, at) =>
            subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest])
          );
      const size = proof.numbers.length;
      assert.ok(proof.smallest && proves(proof.numbers, proof.usesCount), `seed ${seed}`);
      assert.equal(proof.usesCount, !proves(numbers, false));
      assert.ok(
        size === 0 || !subsets(numbers, size - 1).some((set) => proves(set, proof.usesCount)),
      );
      sizes.add(size);
    }
  }
  assert.ok([1, 2, 3, 4, 5].every((size) => sizes.has(size)), [...sizes].join());
});

Deno.test("past its steps the solver says that it estimates, and claims no false certainty", () => {
  let estimates = 0;
  for (let seed = 0; seed < 300; seed++) {
    const position = positionOf(randomView(seed));
    const [rough, truth] = [solve(position, 0), solve(position)];
    if (!rough.exact) estimates++;
    for (const [cell, risk] of rough.risks) {
      assert.ok((risk > 0 && risk < 1) || risk === truth.risks.get(cell), `seed ${seed}`);
    }
  }
  assert.ok(estimates > 100);
});

const ONE_TWO_ONE = `
  ?  ?E ?  ?E ?
  p  .  @  .  p`;

Deno.test("flags are no evidence", () => {
  const run = dungeonOf(ONE_TWO_ONE, { fill: "p" });
  const flagged = play(run, "flag 2 0", "flag 0 0");
  assert.deepEqual(solve(positionOf(see(flagged))), solve(positionOf(see(run))));
});

Deno.test("a hint names a certain tile in plain words, and lights the numbers that prove it", () => {
  const single = see(play(dungeonOf("@ ? \n E p", { fill: "p" }), "hint"));
  assert.deepEqual(single.messages, ["The marked tile, 1,0, is safe: the 1 at 0,0 proves it."]);
  assert.deepEqual(single.hint, { x: 1, y: 0, risk: 0, proof: [{ x: 0, y: 0 }] });

  const pair = see(play(dungeonOf(ONE_TWO_ONE, { fill: "p" }), "hint"));
  assert.deepEqual(pair.messages, [
    "The marked tile, 3,0, is a monster: the 1 at 1,1 and the 2 at 2,1 prove it together.",
  ]);
});

Deno.test("with nothing certain, a hint gives the safest guess in reach and its chance", () => {
  const { messages, hint } = see(play(dungeonOf("@ ?E \n ? ?", { fill: "U" }), "hint"));
  assert.deepEqual(messages, [
    "The safest guess is the marked tile, 0,1: 33% chance of a monster.",
  ]);
  assert.deepEqual(hint.proof, []);
});

Deno.test("a hint stays lit until the board changes, and is refused with nothing hidden", () => {
  const hinted = play(dungeonOf("@ . ? ?"), "hint");
  assert.deepEqual([see(play(hinted, "d")).hint.x, see(play(hinted, "d", "d")).hint], [2, null]);
  assert.equal(send(dungeonOf("@"), "hint").refusal, "no-hint");
});

Deno.test("under a warning, only a confirmed hint is given, and it is logged as a hint", () => {
  const run = dungeonOf("@ ?");
  assert.equal(send(run, "hint", "warn").refusal, "unconfirmed");
  assert.deepEqual(send(run, "hint anyway", "warn").texts, ["hint"]);
});
