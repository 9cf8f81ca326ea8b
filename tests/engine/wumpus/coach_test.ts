import assert from "node:assert/strict";
import { chanceOf } from "../../../engine/rng.ts";
import { finish } from "../../../engine/steps.ts";
import { printsOf, trailAsText } from "../../../engine/wumpus/rules/footprint.ts";
import { Worlds } from "../../support/checkers/hunt_checker.ts";
import {
  asFirstRelease,
  calibrate,
  chancesIn,
  charmedHunt,
  compareWithBruteForce,
  followHints,
  quietHunts,
  wildMove,
  wildShot,
} from "../../support/games/hunts.ts";
import {
  assertOdds,
  coachOf,
  deal,
  judge,
  play,
  playOut,
  rulesOf,
  see,
  send,
  times,
} from "../../support/games/runs.ts";

const dealt = (mode, count) => times(count, (seed) => deal("wumpus", mode, seed));
const caveOf = (setup, mode = "classic", seed = "x") => deal("wumpus", mode, seed, { setup });
const hintIn = (run) => see(play(run, "hint")).messages[0];

/** The decisions in a whole hunt, and the verdict on its end. */
function review(first, ...log) {
  const decisions = judge(first, log);
  const before = play(first, ...log.slice(0, -1));
  const ending = finish(coachOf(first).review.explainEnd(before, log.at(-1), decisions));
  return { decisions, ...ending };
}

Deno.test("the chances are those of a brute force over whole histories, however long", () => {
  const rng = chanceOf("brute force")("moves");
  const hunts = dealt("classic", 12).map((run, at) =>
    compareWithBruteForce(run, rng, { moves: 250, worlds: at < 3 ? 30_000 : 6_000 })
  );
  const gaps = hunts.flatMap(({ gaps }) => gaps);
  assert.ok(gaps.length > 1500 && Math.max(...gaps) < 1e-9, `${gaps.length}: ${Math.max(...gaps)}`);
  const told = (pattern) =>
    hunts.map(({ said }) => said.filter((text) => pattern.test(text)).length);
  assert.ok(Math.max(...told(/bump/)) > 3 && Math.max(...told(/miss/)) === 2);
  assert.ok(Math.max(...told(/lumbers off\. Bats/)) > 0);
});

Deno.test("the chances are calibrated, and no certainty is false", () => {
  for (const runs of [dealt("classic", 250), quietHunts(250)]) {
    const { wrong, deviations } = calibrate(runs, chanceOf("calibration")("moves"));
    assert.equal(wrong, 0);
    assert.ok(deviations.length > 5 && Math.max(...deviations) < 4, `${deviations}`);
  }
});

Deno.test("shots win and moves lose as often as their review says, strays and bats included", () => {
  const rng = chanceOf("odds")("moves");
  const sums = { hit: [0, 0, 0], risk: [0, 0, 0] };
  for (const first of dealt("classic", 400)) {
    playOut(first, (run, view) => {
      const move = rng.int(1, 3) === 1 ? wildShot(view, rng) : wildMove(view, rng);
      const { outcome } = send(run, move).run;
      for (const decision of judge(run, [move])) {
        for (const [name, won] of [["hit", true], ["risk", false]]) {
          sums[name][0] += outcome?.won === won;
          sums[name][1] += 1;
          sums[name][2] += decision[name];
        }
      }
      return move;
    });
  }
  for (const [name, [seen, trials, expected]] of Object.entries(sums)) {
    assertOdds(seen, trials, expected / trials, name);
  }
});

Deno.test("hints alone win every fair hunt by certain moves, and make no mistake in a classic one", () => {
  for (const first of dealt("fair", 60)) {
    const { run, log } = followHints(first);
    assert.ok(run.outcome.won);
    assert.match(review(first, ...log).text, /^A perfect hunt/);
  }
  const verdicts = dealt("classic", 80).flatMap((first) => {
    const { run, log } = followHints(first);
    assert.ok(run.outcome);
    return judge(first, log).map(({ verdict }) => verdict);
  });
  assert.deepEqual([...new Set(verdicts)].sort(), ["best-guess", "certain"]);
});

Deno.test("a hint finds a sure win just when the brute force does, and its reasons are true", () => {
  const rng = chanceOf("reasons")("moves");
  const reasons = new Set();
  for (const first of dealt("classic", 25)) {
    const worlds = new Worlds(see(first));
    for (const [move, run] of charmedHunt(first, rng, 25)) {
      worlds.learn(move, see(run));
      const { messages: [text], hint: { way }, rooms, passages } = see(play(run, "hint"));
      assert.equal(/cannot miss/.test(text), Boolean(worlds.sureWin()), text);
      const safe = worlds.safeWalks();
      const walked = /to die/.test(text) ? way.slice(0, -1) : way;
      assert.ok(walked.every((room) => safe.has(room)), text);
      for (const [, room, lacked] of text.matchAll(/(\d+) had no (\w+(?: or \w+)?)/g)) {
        reasons.add(lacked === "stench" ? lacked : "next door");
        const { warnings } = rooms.find((known) => known.room === Number(room));
        assert.ok(warnings.every((warning) => !lacked.includes(warning)), text);
        if (lacked !== "stench") assert.ok(passages[room - 1].includes(way.at(-1)), text);
        else assert.ok(!worlds.reach[room - 1].includes(run.state.wumpus), text);
      }
    }
  }
  assert.deepEqual([...reasons].sort(), ["next door", "stench"]);
});

Deno.test("a hint says what to do and why, and changes nothing but the turn", () => {
  const quiet = caveOf("hunter 1 / wumpus 20 / pits 3 16 / bats 14 19", "fair");
  assert.equal(
    hintIn(quiet),
    "Hint: from 1, go to 2. Room 2 is empty: you sensed nothing next door, in 1.",
  );
  assert.match(hintIn(play(quiet, "2")), /^Hint: from 2, go by 1 to 5\. Room 5 is empty/);
  const { facts } = rulesOf(quiet);
  assert.deepEqual(facts(play(quiet, "hint").state), facts(quiet.state));

  const drafty = "hunter 1 / wumpus 20 / pits 2 16 / bats 14 19";
  assert.match(hintIn(caveOf(drafty)), /shoot .* gamble: 30% to hit, and a miss only wakes/);
  assert.match(
    hintIn(caveOf(drafty, "fair")),
    /go to 2\. You have to gamble: 36% to die in 2 \(pit 36%\)/,
  );
  assert.equal(rulesOf(caveOf(drafty, "shuffled")).parseMove("hint"), undefined);
});

Deno.test("a death is avoidable by a walk back, a sure shot or a better one, and else bad luck", () => {
  const walkBack = review(
    caveOf("hunter 1 / wumpus 20 / pits 3 16 / bats 14 19"),
    "move 2",
    "move 3",
  );
  assert.deepEqual([walkBack.death, walkBack.shown.best.way], [{ turn: 1, avoidable: true }, [
    1,
    5,
  ]]);
  assert.match(walkBack.text, /^Avoidable: you stepped into 3 .* a safe room in reach/);

  const near = caveOf("hunter 1 / wumpus 12 / pits 13 16 / bats 14 19", "fair");
  const wild = review(near, "move 5", "move 4", "shoot 5");
  assert.match(wild.text, /^Avoidable: you shot 5 at 0% to hit, when a sure shot was in reach/);

  const drafty = "hunter 1 / wumpus 20 / pits 2 16 / bats 14 19";
  const blind = review(caveOf(drafty), "move 2");
  assert.deepEqual([blind.death.avoidable, blind.shown.verdict], [false, "best-guess"]);
  assert.match(blind.text, /^Bad luck: .* a spare arrow first, at 30%/);
  assert.equal(judge(caveOf(drafty), ["shoot 2 3 12"])[0].verdict, "needless");
  assert.match(
    review(caveOf(drafty, "fair"), "shoot 2 3 12 13 14").text,
    /a room in reach risked only 36%/,
  );
  assert.deepEqual(review(caveOf(drafty), "quit").death, null);
});

Deno.test("every lost fair hunt was avoidable", () => {
  const rng = chanceOf("losses")("moves");
  for (const first of dealt("fair", 100)) {
    const { run, log } = playOut(first, (_, view) => wildMove(view, rng));
    assert.equal(review(first, ...log).death?.avoidable, run.outcome.won ? undefined : true);
  }
});

Deno.test("pacing about decides nothing", () => {
  const first = play(caveOf("hunter 1 / wumpus 20 / pits 13 16 / bats 14 19"), "2");
  const log = [...times(300, (at) => `move ${at % 2 + 1}`), "hint", "mark 3 pit"];
  assert.deepEqual(judge(first, log), []);
  assert.ok(!coachOf(first).review.decidedBetween(first.state, play(first, ...log).state));
});

Deno.test("a hunt stored with no clues is exact where its trail allows, and otherwise says so", () => {
  const rng = chanceOf("old")("moves");
  const kinds = new Set();
  for (const first of dealt("classic", 40)) {
    let old;
    for (const [move, run] of charmedHunt(first, rng, 20)) {
      old = old && rng.int(1, 4) > 1 ? play(old, move) : asFirstRelease(run);
      const [truth, chances] = [chancesIn(run), chancesIn(old)];
      kinds.add(chances.exact);
      assert.deepEqual(rulesOf(run).facts(old.state), rulesOf(run).facts(run.state));
      assert.equal(/not recorded/.test(hintIn(old)), !chances.exact);
      if (chances.exact) assert.deepEqual(chances, truth);
      for (const name of ["pit", "bats", "wumpus", "risk"]) {
        for (const [at, chance] of chances[name].entries()) {
          if (chance === 0 || chance === 1) assert.equal(truth[name][at], chance);
        }
      }
    }
  }
  assert.equal(kinds.size, 2);
});

Deno.test("a trail as text holds every footprint, as a shuffled cave's list of them does", () => {
  const rng = chanceOf("trails")("moves");
  for (let run of dealt("shuffled", 10)) {
    for (let moves = 0; moves < 200; moves++) {
      const verb = rng.int(1, 20) === 1 ? "shoot" : "move";
      const after = send(run, `${verb} ${rng.pick(see(run).exits)}`).run;
      assert.deepEqual(printsOf(trailAsText(after.state.trail)), after.state.trail);
      if (!after.outcome) run = after;
    }
  }
});
