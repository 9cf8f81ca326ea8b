import assert from "node:assert/strict";
import { chanceOf } from "../../../../engine/rng.ts";
import { finish } from "../../../../engine/steps.ts";
import { hastyMove } from "../../../support/games/robber.ts";
import { coachOf, deal, judge, play, playOut, see } from "../../../support/games/runs.ts";
import { vaultOf } from "../../../support/games/vault_diagram.ts";

const explain = (run, move) => finish(coachOf(run).review.explainEnd(run, move));

function endingOf(run, move) {
  const { text, death } = explain(run, move);
  return { text, death };
}

Deno.test("the review finds the slips that play counted, and a tile or a chest that was no slip", () => {
  let slipCount = 0;
  for (let seed = 0; seed < 20; seed++) {
    const [start, rng] = [deal("dungeon", "vault", seed), chanceOf("hasty")(`${seed}`)];
    const { run, log } = playOut(start, (_, view) => hastyMove(view, rng, 6));
    const slips = judge(start, log).filter(({ verdict }) => verdict === "slip");
    assert.equal(slips.length, see(run).slips);
    assert.equal(slips.filter(({ monster }) => monster).length, 3 - see(run).hp);
    for (const { turn, slip: { view, instead: { hint } } } of slips) {
      const before = play(start, ...log.slice(0, turn));
      assert.deepEqual(view.rows.join("").replace("@", view.here), shownBy(before));
      const after = play(before, `go ${hint.cell % 9} ${Math.floor(hint.cell / 9)}`);
      assert.equal(see(after).slips, see(before).slips);
      assert.notEqual(shownBy(after), shownBy(before));
    }
    slipCount += slips.length;
  }
  assert.ok(slipCount > 20);
});

function shownBy(run) {
  return see(run).rows.join("").replace("@", see(run).here);
}

Deno.test("a death is avoidable exactly when a certain tile, a chest or a safer guess was in reach", () => {
  const dying = (diagram) => play(vaultOf(diagram), "@hp 1");
  assert.deepEqual(endingOf(dying("@ ?E E \n . ? E \n E E E T"), "d"), {
    text: "Bad luck: nothing in reach was certain when you tried 1,0.",
    death: { turn: 1, avoidable: false },
  });
  assert.deepEqual(endingOf(dying("@ ?E E \n . ? E \n T E E \n E E"), "d"), {
    text: "Avoidable: nothing proved 1,0 safe, while the chest at 0,2 was in reach.",
    death: { turn: 1, avoidable: true },
  });
  assert.deepEqual(endingOf(dying("@ ?E E \n . . E \n ? E E \n E E E T"), "d"), {
    text: "Avoidable: nothing proved 1,0 safe, while 0,2 was certainly safe.",
    death: { turn: 1, avoidable: true },
  });
});

Deno.test("a death on a sure monster is avoidable if a guess was to be had", () => {
  const { text, shown } = explain(
    play(vaultOf("?E @ . . ?E E T \n E E E . ?", "E"), "@hp 1"),
    "a",
  );
  assert.match(text, /^Avoidable: nothing proved 0,0 safe, while 4,0 was a safer guess, at 50%/);
  assert.equal(shown.slip.instead.hint.cell, 4);
});

Deno.test("a fatal sweep is shown with the flag that misled it", () => {
  const { text, shown } = explain(play(vaultOf("@ ?E E \n . F E \n E E E T"), "@hp 1"), "sweep");
  assert.match(text, /Your flag at 1,1 was wrong, which made 1,0 look safe\.$/);
  assert.deepEqual([shown.x, shown.y, shown.blame.wrong, shown.slip.view.hp], [1, 0, [10], 1]);
});

Deno.test("a win, giving up and a test command are no deaths", () => {
  const run = vaultOf("@ T \n ?E");
  const endings = [[run, "d"], [play(run, "s"), "d"], [run, "quit"], [run, "@hp 0"]];
  assert.deepEqual(
    endings.map((ending) => endingOf(...ending)),
    [
      "A clean robbery: every tile that you revealed was certain.",
      "You got away, but 1 slip cost you 20 seconds.",
      "You stopped with 0 chests taken.",
      "A test command ended the run.",
    ].map((text) => ({ text, death: null })),
  );
});

Deno.test("every death in a dealt vault is avoidable, by a move that is no slip on the board shown", () => {
  let deaths = 0;
  for (let seed = 0; seed < 30; seed++) {
    const [start, rng] = [deal("dungeon", "hard-vault", seed), chanceOf("rash")(`${seed}`)];
    const { run, log } = playOut(start, (_, view) => hastyMove(view, rng, 1));
    if (run.outcome.won) continue;
    deaths++;
    const before = play(start, ...log.slice(0, -1));
    const { death, shown: { slip: { view, instead: { hint } } } } = explain(before, log.at(-1));
    assert.deepEqual(death, { turn: before.turn, avoidable: true });
    assert.equal(view.rows.join("").replace("@", view.here), shownBy(before));
    const after = play(before, `go ${hint.cell % 9} ${Math.floor(hint.cell / 9)}`);
    assert.deepEqual([see(after).slips, see(after).hp], [see(before).slips, 1]);
    assert.notEqual(shownBy(after), shownBy(before));
  }
  assert.ok(deaths >= 20, `${deaths} deaths`);
});
