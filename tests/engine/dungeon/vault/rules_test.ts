import assert from "node:assert/strict";
import { factsOf } from "../../../../engine/replay.ts";
import { firstState } from "../../../../engine/run.ts";
import { assertShows } from "../../../support/games/diagram.ts";
import { deal, play, rulesOf, see, send } from "../../../support/games/runs.ts";
import { ONE_CERTAIN, vaultOf } from "../../../support/games/vault_diagram.ts";

/** The 1 under the player leaves 1,0 and 1,1 in doubt. The rest of the vault is walled off. */
const DOUBT = `
  @  ?E E
  .  ?  E
  E  E  E T`;

const said = (run) => see(run).messages.join(" ");
const timingOf = (run) => {
  const { penaltyMs, deliberateMoves } = rulesOf(run).timing;
  return [penaltyMs(run.state), deliberateMoves(run.state)];
};

Deno.test("a 0 floods outwards, over flags, but not through a chest until it is taken", () => {
  const run = vaultOf(`
    @ ? F T ? ?  E
    ? ? ? T ? ?  E
    ? ? ? T ? ?E E
    E E E E E E  E`);
  assertShows(run, "@ 0 0 T ? ? \n 0 0 0 T ? ? \n 2 3 3 T ? ?");
  const after = send(run, "go 3 0");
  assertShows(after.run, "0 0 0 @ 0 2 \n 0 0 0 T 1 4 \n 2 3 3 T ? ?");
  assert.deepEqual([after.surprise, see(after.run).slips, timingOf(after.run)], [false, 0, [0, 1]]);
});

Deno.test("each chest scores 100 and shows its number, and the last wins", () => {
  const start = vaultOf("@ T T T T \n . . ?E");
  const three = play(start, "d", "d", "d");
  assertShows(three, "0 1 1 @ T");
  assert.deepEqual([see(three).chests, see(three).score, three.outcome], [3, 300, null]);
  assert.deepEqual([rulesOf(three).progress(three.state), timingOf(three)], [3, [0, 0]]);
  assert.equal(play(three, "quit").outcome.score, 300);
  assert.deepEqual(play(three, "d").outcome, {
    won: true,
    score: 400,
    cause: "Robbed the vault without a slip.",
  });
});

Deno.test("a guess is a slip and a surprise even when the tile is empty", () => {
  const { run, surprise, steps } = send(vaultOf(DOUBT), "go 1 1;w");
  assert.deepEqual([see(run).slips, see(run).hp, surprise, steps.length], [1, 3, true, 1]);
  assert.deepEqual([see(run).last, timingOf(run)], [{ x: 1, y: 1, deed: "slip" }, [20_000, 1]]);
  assert.equal(said(run), "A slip, +20 s: that was a guess. No tile in reach was certain.");
});

Deno.test("a certain tile is no slip and no surprise", () => {
  const { run, surprise } = send(vaultOf(ONE_CERTAIN), "go 1 1");
  assert.deepEqual([see(run).slips, surprise, timingOf(run)], [0, false, [0, 1]]);
});

Deno.test("a slip marks the tile that was certain and its proof, which are no part of the facts", () => {
  const run = play(vaultOf(ONE_CERTAIN), "go 2 2");
  assert.match(said(run), /The marked tile, 1,1, was safe: the 1 at 0,\d proves it\.$/);
  assert.deepEqual([see(run).hint.x, see(run).hint.y, see(run).hint.proof.length], [1, 1, 1]);
  const unadvised = { ...run, state: { ...run.state, hint: null } };
  assert.deepEqual(factsOf(rulesOf(run), run), factsOf(rulesOf(run), unadvised));
  assert.equal(see(play(run, "go 1 1")).hint, null);
});

Deno.test("with no certain tile, a slip points to a chest in reach", () => {
  const run = play(vaultOf("@ ?E E \n . ? E \n T E E \n E E E T"), "d");
  assert.match(said(run), /^Ambush! -1 hp, and a slip: \+20 s\. The marked chest, 0,2, was/);
});

Deno.test("an ambush costs 1 hp and leaves a wall, and the third ends the run", () => {
  const once = play(vaultOf(". ?E . \n ?E @ ?E \n . . . T"), "w");
  const again = send(once, "w");
  assert.deepEqual([see(again.run).hp, see(again.run).slips, again.surprise], [2, 1, false]);
  assertShows(again.run, "2 E 2 \n ? @ ?");
  assert.deepEqual(play(once, "a", "d").outcome, {
    won: false,
    score: 0,
    cause: "Ambushed in the vault, with 0 chests taken.",
  });
});

Deno.test("a sweep flags, reveals, and judges each tile as it comes to it", () => {
  const flagged = play(vaultOf("@ . ?E \n . . . \n T"), "sweep 1 0");
  assertShows(flagged, "@ 1 F");
  const swept = play(vaultOf("@ E ? E \n ? ? ? E \n E E E E T"), "sweep");
  assertShows(swept, "1 E ? \n 3 @ ?");
  assert.deepEqual([see(swept).slips, timingOf(swept)], [0, [0, 1]]);
});

Deno.test("a flag proves nothing: a sweep that trusts an unproved one slips, and stops there", () => {
  const { run, surprise } = send(vaultOf("@ FE E \n ? ? E \n E E E T"), "sweep");
  assertShows(run, "1 F \n @ ?");
  assert.deepEqual([see(run).slips, surprise], [1, true]);
  assert.match(said(run), /a flag was not proved/);
});

Deno.test("a move that would do nothing is accepted, changes nothing, and lets the batch go on", () => {
  const run = vaultOf("@ FE E . \n . ? E . \n ?E E E T");
  const idle = {
    "go 0 0": /^$/,
    "w": /^$/,
    "d": /flagged/,
    "go 1 0": /flagged/,
    "go 2 0": /wall/,
    "go 3 3": /No way/,
    "go 3 2": /No way/,
    "flag 0 1": /already open/,
    "flag 3 2": /already open/,
    "sweep 1 1": /Only a revealed number/,
    "sweep 8 8": /already revealed or flagged/,
    "sweep 0 1": /still to find/,
  };
  for (const [move, words] of Object.entries(idle)) {
    const sent = send(run, move);
    assert.deepEqual([sent.refusal, sent.surprise, sent.run.state], [null, false, run.state], move);
    assert.match(said(sent.run), words, move);
  }
  assert.equal(send(run, Object.keys(idle)).run.turn, Object.keys(idle).length);
});

Deno.test("fights, exploring, tiles off the map and most test commands are refused", () => {
  const run = vaultOf(DOUBT);
  const refusals = {
    "fight d": "no-fights",
    "explore": "no-exploring",
    "go 9 0": "off-map",
    "@x 1": "no-such-test",
    "@y 1": "no-such-test",
    "@floor 2": "no-such-test",
    "@hp many": "range-hp",
  };
  for (const [move, code] of Object.entries(refusals)) {
    assert.equal(send(run, move).refusal, code, move);
    assert.ok(rulesOf(run).refusals[code]);
  }
  assertShows(play(run, "@reveal"), "@ E E \n 3 6 E");
  assert.match(play(run, "@hp 0").outcome.cause, /test command/);
});

Deno.test("a hint names a chest in reach before a tile, and is refused when there is neither", () => {
  assert.match(said(play(vaultOf("@ T \n ?E"), "hint")), /The marked chest, 1,0, is there/);
  assert.match(
    said(play(vaultOf(ONE_CERTAIN), "go 0 3", "flag 1 3", "hint")),
    /The marked tile, 1,1, is safe/,
  );
  assert.equal(send(vaultOf("@ E \n E E T"), "hint").refusal, "no-hint");
});

Deno.test("a diagram needs one to four chests in sight, and only the vault's tiles", () => {
  const rules = rulesOf(deal("dungeon", "vault", 0));
  for (const setup of ["@", "@ T ?T", "@ T T T T T", "@ T U", "T", "@ T . . . . . . . ."]) {
    assert.ok(firstState(rules, { seed: "", setup }).problem, setup);
  }
});
