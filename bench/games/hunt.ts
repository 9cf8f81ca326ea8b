/** Hunt the Wumpus: the speed of its coach, the truth of its chances, and the fair hunt's promise. */
import { chanceOf } from "../../engine/rng.ts";
import {
  calibrate,
  charmedHunt,
  compareWithBruteForce,
  followHints,
  isPromiseKept,
  quietHunts,
} from "../../tests/support/games/hunts.ts";
import { coachOf, deal, judge, times } from "../../tests/support/games/runs.ts";
import { percentile, report, time } from "../report.ts";

const dealt = (mode, count) => times(count, (seed) => deal("wumpus", mode, seed));

export function hunt() {
  const dealing = times(2000, (seed) => time(() => deal("wumpus", "fair", seed)));
  report("a fair cave is dealt, p99 of 2000", percentile(dealing, 0.99), "ms", { atMost: 10 });

  const rng = chanceOf("bench")("hunt");
  const [hints, reviews] = [[], []];
  for (const first of [...dealt("fair", 300), ...dealt("classic", 300)]) {
    const coach = coachOf(first);
    const steps = [...charmedHunt(first, rng, 12)];
    for (const { state } of [first, ...steps.map(([, run]) => run)]) {
      hints.push(time(() => coach.hint(state)));
    }
    reviews.push(time(() => judge(first, steps.map(([move]) => move))));
  }
  report(`a hint is given, p99 of ${hints.length}`, percentile(hints, 0.99), "ms", { atMost: 10 });
  report("a hunt is reviewed, p99 of 600", percentile(reviews, 0.99), "ms");
}

export function hunts() {
  const rng = chanceOf("bench")("hunts");
  const gaps = dealt("classic", 100).flatMap((run) =>
    compareWithBruteForce(run, rng, { moves: 300, worlds: 100_000 }).gaps
  );
  const wrong = gaps.filter((gap) => !(gap < 1e-9)).length;
  report(`positions of ${gaps.length} where brute force differs`, wrong, "", { atMost: 0 });

  // The coach does not count on the promise, so dealt fair hunts are held only to its certainties.
  const trials = [
    ["classic", dealt("classic", 10_000), { atMost: 4 }],
    ["quiet", quietHunts(10_000), { atMost: 4 }],
    ["fair", dealt("fair", 10_000), {}],
  ];
  for (const [name, runs, target] of trials) {
    const { wrong, deviations, meanError } = calibrate(runs, rng);
    report(`certainties that were false in 10000 ${name} hunts`, wrong, "", { atMost: 0 });
    report(
      `the worst of ${deviations.length} bands is off by`,
      Math.max(...deviations),
      "sd",
      target,
    );
    report("a chance's band is off on average by", 100 * meanError, "points");
  }

  const broken = times(5000, isPromiseKept).filter((kept) => !kept).length;
  report("fair hunts of 5000 that break the promise", broken, "", { atMost: 0 });

  for (const [mode, target] of [["fair", { atLeast: 1000 }], ["classic", {}]]) {
    let [wins, mistakes] = [0, 0];
    for (const first of dealt(mode, 1000)) {
      const { run, log } = followHints(first);
      wins += run.outcome.won;
      mistakes += judge(first, log).filter(({ verdict }) => verdict === "needless").length;
    }
    report(`${mode} hunts of 1000 won by hints alone`, wins, "", target);
    report("mistakes in them", mistakes, "", { atMost: 0 });
  }
}
