import assert from "node:assert/strict";
import { withinReach } from "../../engine/dungeon/solver/position.ts";
import { endingOf } from "../support/checkers/coach_trials.ts";
import { dungeonOf } from "../support/games/diagram.ts";
import { tilesInReach } from "../support/games/robber.ts";
import { coachOf, deal, editionOf, judge, play, see } from "../support/games/runs.ts";
import { ONE_CERTAIN, vaultOf } from "../support/games/vault_diagram.ts";

const tipOf = (run) =>
  String(editionOf(run).screen.advice({ view: see(run) })).replace(
    /^<span class="tip">|<\/span>$/g,
    "",
  );

/** The review of a run whose last move is the last of `moves`. */
function reviewOf(start, moves, sealed) {
  const ending = endingOf(play(start, ...moves.slice(0, -1)), moves.at(-1));
  const review = { from: 0, to: moves.length, decisions: judge(start, moves) };
  const samples = [{ turn: 1, figures: { hp: 1, score: 0 } }];
  const props = { runId: "run", sealed, stage: 1, stages: 1, review, samples, ending };
  return `${ending.text}${coachOf(start).review.Draw(props)}`;
}

const retriesIn = (html) =>
  [...html.matchAll(/name="turn" value="(\d+)"/g)].map(([, turn]) => +turn);

Deno.test("the dungeon's tip speaks of what is on the board", () => {
  const tips = [
    ["@ p ?", /Even a potion hides a number/],
    ["@ p", /^Step onto an item to take it\. Any that you leave/],
    ["@ ?E", /Tap a ringed one/],
    ["@ FE \n ?", /It trusts your flags/],
    ["@ F", /Clear a wrong one/],
    ["?E ? \n @ .", /You can read two numbers together\.$/],
    ["U @ E4", /You can take the stairs, or slay a monster/],
    ["@ FE", /Fight a flag/],
    ["@ E5", /walled in/],
  ];
  for (const [diagram, tip] of tips) {
    assert.match(tipOf(dungeonOf(diagram, { fill: "E99", hp: 5 })), tip, diagram);
  }
  assert.match(tipOf(deal("dungeon", "classic", 1)), /beside a 0 is safe/);
  const ambushed = play(dungeonOf("@ ?E"), "d");
  assert.match(tipOf(ambushed), /slay it/);
  assert.match(tipOf({ ...ambushed, state: { ...ambushed.state, hp: 1 } }), /would kill you/);
});

Deno.test("a player who takes items only when the tip says to reaches all the treasure of a fair floor", () => {
  for (let seed = 0; seed < 10; seed++) {
    let run = deal("dungeon", "fair", seed);
    while (true) {
      const view = see(run);
      const shown = view.rows.join("");
      const wanted = /^Step onto an item/.test(tipOf(run)) ? "pPgGtT" : "gGtT";
      const cell = withinReach(view).find((cell) => wanted.includes(shown[cell])) ??
        tilesInReach(view, (risk) => risk === 0)[0];
      if (cell === undefined) break;
      run = play(run, `go ${cell % 20} ${Math.floor(cell / 20)}`);
    }
    const { g, G, t, T } = see(run).left;
    assert.equal(g + G + t + T, 0, `seed ${seed}`);
  }
});

Deno.test("the vault's tip speaks of a ring only where there is one", () => {
  assert.match(tipOf(vaultOf("@ T \n ?E", "E")), /ringed chest/);
  assert.match(tipOf(vaultOf("@ ?E E T", "E")), /Tap a ringed one.*Any guess costs 20 s/);
  assert.match(tipOf(vaultOf("?E ? E T \n @ .", "E")), /^No number is ringed/);
  assert.match(tipOf(vaultOf("@ F E T", "E")), /Clear a wrong one/);
});

Deno.test("the verdict and every mistake offer to try again, unless the run is sealed", () => {
  const floor = dungeonOf("?E @ ?E \n . . . \n ? . .", { hp: 7 });
  const vault = play(vaultOf(ONE_CERTAIN), "@hp 1");
  assert.deepEqual(retriesIn(reviewOf(floor, ["a", "@hp 1", "d"], false)), [2, 0, 2, 0, 2]);
  assert.deepEqual(retriesIn(reviewOf(vault, ["go 2 2", "go 1 3"], false)), [2, 1, 2]);
  assert.deepEqual(retriesIn(reviewOf(floor, ["a", "@hp 1", "d"], true)), []);
  assert.deepEqual(retriesIn(reviewOf(vault, ["go 2 2", "go 1 3"], true)), []);
});

Deno.test("a sealed review does not tell which of two flags was the wrong one", () => {
  const twins = ["FE @ F", "F @ FE"].map((row) => `${row} \n E9 ?E E9 \n E9 E9 E9 T`);
  const starts = [
    twins.map((diagram) => dungeonOf(diagram, { fill: "E9", hp: 1 })),
    twins.map((diagram) => play(vaultOf(diagram, "E"), "@hp 1")),
  ];
  for (const pair of starts) {
    const [sealed, open] = [true, false].map((is) =>
      pair.map((run) => reviewOf(run, ["sweep"], is))
    );
    assert.equal(sealed[0], sealed[1]);
    assert.match(sealed[0], /Your flags at 0,0 and 2,0 were not all right/);
    assert.deepEqual([sealed[0], ...open].map((html) => html.match(/ wrong"/g).length), [2, 1, 1]);
    assert.notEqual(open[0], open[1]);
  }
});
