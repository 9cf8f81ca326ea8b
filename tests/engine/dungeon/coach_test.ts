/** Hints, refusals and verdicts weigh items, fights and the stairs. */
import assert from "node:assert/strict";
import { worstOf } from "../../../engine/dungeon/coach/review.ts";
import { explainRefusal } from "../../../engine/run.ts";
import { checkDeath, endingOf, winsByHints } from "../../support/checkers/coach_trials.ts";
import { MISLED, WALLED_IN } from "../../support/games/deaths.ts";
import { dungeonOf } from "../../support/games/diagram.ts";
import { VAULT_MODES } from "../../support/games/robber.ts";
import { deal, judge, play, rulesOf, see, send, times } from "../../support/games/runs.ts";
import { assertVerdictHolds } from "../../support/checkers/verdict_checker.ts";

/** The verdict on a fatal move, once the checker has agreed with it. */
function verdictOn(run, move) {
  const ending = endingOf(run, move);
  assertVerdictHolds(play(run, move), ending);
  return ending;
}

function verdictOnRun({ seed, moves }) {
  return verdictOn(play(deal("dungeon", "classic", seed), ...moves.slice(0, -1)), moves.at(-1));
}

/** A coin flip at 0,0 and 1,0 that nothing settles, and a passage down from it, walled by monsters. */
function coinFlipAbove(passage, state) {
  const rows = ["?E ?", "@ .", ". .", ...passage.split(" ")];
  return dungeonOf(rows.join("\n"), { fill: "E99", hp: 2, ...state });
}

const hintOf = (run) => see(play(run, "hint")).messages.at(-1);

Deno.test("a fight that can be won, with a safe tile behind it, makes a death avoidable", () => {
  assert.equal(
    verdictOnRun(WALLED_IN).text,
    "Avoidable: 13,9 was certainly a monster, while at 5 hp you could have slain the monster of " +
      "strength 3 at 12,7, to reach 12,6, which was certainly safe.",
  );
});

Deno.test("a death partway through explore shows that step, and blames the flag", () => {
  const { text, shown } = verdictOnRun(MISLED);
  assert.match(text, /Your flag at 14,6 was wrong, which made 16,6 look safe\.$/);
  assert.deepEqual([shown.view.x, shown.view.y, shown.midMove], [16, 5, true]);
});

Deno.test("a way out counts the hp of every fight, and of the potions and gems on the way", () => {
  const wayOf = (passage, state) => {
    const way = verdictOn(coinFlipAbove(passage, state), "w").shown.wayOut;
    return way && [way.aim, way.steps.length, way.cost];
  };
  assert.deepEqual(wayOf("E1 U"), ["stairs", 1, 1]);
  assert.equal(wayOf("E2 U"), null);
  assert.equal(wayOf("E1 E1 U"), null);
  assert.deepEqual(wayOf("p E5 U"), ["stairs", 2, 5]);
  assert.deepEqual(wayOf("E1 g E3 U"), ["stairs", 3, 4]);
  assert.deepEqual(wayOf("p E6 U"), ["health", 1, 0]);
  assert.deepEqual(wayOf("t . ?"), ["safe", 1, 0]);
});

Deno.test("a chest or a fight that would tell nothing is no way out", () => {
  for (const passage of ["t", "E1"]) {
    assert.match(verdictOn(coinFlipAbove(passage), "w").text, /^Bad luck: .* at 50%\.$/);
  }
  assert.match(verdictOn(dungeonOf("?E ? \n @ t", { fill: "E99", hp: 2 }), "w").text, /^Bad luck/);
});

/** The tile at 2,1 touches only one side of the coin flip. */
const tellingTile = (glyph, state) =>
  dungeonOf(`?E ? \n @ . ${glyph}`, { fill: "E99", hp: 2, ...state });

Deno.test("an item or a fight whose number would tell something comes before a guess", () => {
  assert.match(
    verdictOn(tellingTile("t"), "w").text,
    /taken the chest at 2,1, to uncover a number/,
  );
  assert.match(verdictOn(tellingTile("E1"), "w").text, /slain the monster of strength 1 at 2,1/);
  assert.equal(
    hintOf(tellingTile("p", { hp: 30 })),
    "Take the marked potion at 2,1: it hides a number.",
  );
  const decisions = ["p", "E1"].flatMap((glyph) => judge(tellingTile(glyph), ["go 1 0"]));
  assert.deepEqual(decisions.map(({ hasty }) => hasty), [true, false]);
  assert.deepEqual(worstOf(decisions), [decisions[0]]);
});

Deno.test("a hint lights the potion that bars the way on a fair floor", () => {
  const moves =
    "explore;flag 6 5;go 5 9;flag 5 8;explore;flag 5 6;flag 4 7;flag 4 9;flag 10 5;flag 9 4;hint";
  const { hint, messages } = see(play(deal("dungeon", "fair", "f22"), ...moves.split(";")));
  assert.deepEqual(hint, { x: 9, y: 8, risk: 0, proof: [] });
  assert.deepEqual(messages, [
    "Take the marked potion at 9,8: it opens the way to 10,8, which is safe.",
  ]);
});

Deno.test("a hint names the stairs, or a fight that is worth its hp, before a guess", () => {
  assert.match(hintOf(coinFlipAbove("U")), /^Take the marked staircase at 0,3/);
  assert.match(
    hintOf(coinFlipAbove("E1 U")),
    /^Slay .* strength 1 at 0,3: .* the stairs at 0,4\.$/,
  );
  assert.match(hintOf(coinFlipAbove("p E5 U")), /^Take the marked potion at 0,3/);
  assert.match(hintOf(coinFlipAbove("E2 U")), /^The safest guess/);
  assert.match(hintOf(coinFlipAbove("E5 U", { hp: 6 })), /^Slay/);
  assert.match(hintOf(coinFlipAbove("E5 U", { hp: 30 })), /^The safest guess/);
});

Deno.test("with only monsters in reach, a hint marks one that has something behind it", () => {
  assert.equal(
    hintOf(dungeonOf("FE @ . FE U", { fill: "E99" })),
    "Every hidden tile in reach is a monster. Fighting the marked one, 3,0, costs 2 to 6 hp, " +
      "and then its strength.",
  );
});

Deno.test("a refusal says what stands in the way, or what is left to do", () => {
  const stuck = play(deal("dungeon", "fair", "e30"), "explore");
  const { refusal } = send(stuck, "explore");
  assert.match(explainRefusal(rulesOf(stuck), refusal), /^A potion is in the way/);

  const refusals = [
    ["@ p . ?", "explore", "potion-in-way"],
    ["@ p . ?", "hint", "potion-in-way"],
    ["@ t . ?", "go 3 0", "item-in-way"],
    ["@ p . .", "go 3 0", "potion-in-way"],
    ["@ E4 . ?", "explore", "foe-in-way"],
    ["@ E4 . ?", "hint", "foe-in-way"],
    ["p @ E5 . ?", "go 4 0", "heal-first"],
    ["@ E5 . ?", "go 3 0", "no-way"],
    ["@ E5 . ?", "explore", "walled-in"],
    ["@ U", "hint", "only-stairs"],
    ["@ U", "explore", "only-stairs"],
    ["@ ?E", "explore", "flags-to-set"],
    ["@ FE", "explore", "only-flags"],
    ["@ F", "explore", "overflagged"],
    ["?E ? \n @ . p", "explore", "potion-hides"],
    ["?E ? \n @ . U", "explore", "try-stairs"],
    ["?E ? \n @ . E4", "explore", "try-fight"],
    ["?E ? \n @ . E5", "explore", "explored"],
  ];
  for (const [diagram, move, code] of refusals) {
    const run = dungeonOf(diagram, { fill: "E99", hp: 5 });
    assert.equal(send(run, move).refusal, code, `${diagram}: ${move}`);
    assert.ok(explainRefusal(rulesOf(run), code));
  }
});

Deno.test("a walk that only takes an item does not speak of tiles", () => {
  assert.deepEqual(see(play(dungeonOf("@ t"), "explore")).messages, [
    "You take 1 item, and stop at 1,0.",
  ]);
});

Deno.test("the checker refuses bad luck that had a way out, and a way out that is none", () => {
  const [open, shut] = ["E1 U", "E2 U"].map((passage) => coinFlipAbove(passage));
  const [avoidable, unlucky] = [open, shut].map((run) => endingOf(run, "w"));
  const withVerdict = (ending, { text, death, shown: { wayOut } }) => ({
    text,
    death,
    shown: { ...ending.shown, wayOut },
  });
  assert.throws(
    () => assertVerdictHolds(play(open, "w"), withVerdict(avoidable, unlucky)),
    /stairs/,
  );
  assert.throws(
    () => assertVerdictHolds(play(shut, "w"), withVerdict(unlucky, avoidable)),
    /fatal/,
  );
});

Deno.test("the verdicts on bots' deaths stand up to an independent search", () => {
  const deaths = times(24, checkDeath).filter(Boolean).map(({ death }) => death.avoidable);
  assert.ok(deaths.length >= 18 && deaths.includes(true) && deaths.includes(false));
});

Deno.test("following only the hints wins fair floors and vaults, with no mistake", () => {
  for (const mode of ["fair", "daily", ...VAULT_MODES]) {
    for (const seed of [0, 1]) assert.ok(winsByHints(mode, seed), `${mode} ${seed}`);
  }
});
