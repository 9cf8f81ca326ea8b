/** Plays rated sets in the engine alone, by the same steps as the site, for trials that need thousands. */
import { hasHadIn, progressAfter } from "../../../app/puzzles/progress.ts";
import { NEWCOMER, startingGrade } from "../../../app/puzzles/rating.ts";
import { planAdaptiveSet, writePlan } from "../../../engine/puzzles/plan.ts";
import { chanceOf } from "../../../engine/rng.ts";
import { playMove, startRun, viewOf } from "../../../engine/run.ts";

/** `choose` is given the view of an unanswered puzzle, and returns a move. */
export function simulateSet(edition, progress, seed, choose) {
  const { rules, bank } = edition;
  const from = startingGrade((progress ?? NEWCOMER).rating);
  const plan = planAdaptiveSet(bank, from, chanceOf(seed)("plan"), hasHadIn(progress, 1));
  let run = startRun(rules, { seed, setup: writePlan(plan) });
  while (!run.outcome) {
    const view = viewOf(rules, run, false);
    run = playMove(rules, run, rules.parseMove(view.answer ? "next" : choose(view))).run;
  }
  return { run, progress: progressAfter(progress, edition, { id: seed, activeAt: 0, run }) };
}

/** Returns the progress after some sets, and the runs. */
export function simulateSets(edition, sets, seed, choose, progress = null) {
  const runs = [];
  for (let set = 0; set < sets; set++) {
    const played = simulateSet(edition, progress, `${seed} ${set}`, choose);
    runs.push(played.run);
    progress = played.progress;
  }
  return { progress, runs };
}

/**
 * Simulates players of a toy game who have one true rating, and solve as often as Elo's formula
 * says. Returns the median rating after ten sets, the median distance of a rating from the truth,
 * and the share that is solved in five more.
 */
export function trialOfTrueRating(toy, truth, players) {
  const rng = chanceOf("players")(String(truth));
  const choose = ({ grade }) =>
    rng.int(0, 9999) < 10_000 / (1 + 10 ** ((400 + 200 * grade - truth) / 400)) ? "yes" : "no";
  const ratings = [];
  let solved = 0;
  for (let player = 0; player < players; player++) {
    const { progress } = simulateSets(toy, 10, `${truth} ${player}`, choose);
    ratings.push(progress.rating);
    const { runs } = simulateSets(toy, 5, `${truth} ${player} later`, choose, progress);
    for (const { outcome } of runs) solved += outcome.score;
  }
  const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
  return {
    rating: median(ratings),
    error: median(ratings.map((rating) => Math.abs(rating - truth))),
    share: solved / (50 * players),
  };
}
