/** The descent: its speed, its promise, and how it treats players who look further ahead. */
import { dealLevel } from "../../engine/amulet/descent/rules/deal.ts";
import { DESCENT_1 } from "../../engine/amulet/descent/rules/figures.ts";
import { descentRules } from "../../engine/amulet/descent/rules/mod.ts";
import { chanceOf } from "../../engine/rng.ts";
import { playMove, startRun, viewOf } from "../../engine/run.ts";
import { levelsOf, lookingAhead } from "../../tests/support/games/descent.ts";
import { faultsOfLevel } from "../../tests/support/checkers/descent_checker.ts";
import { coachOf, deal, playOut, see, times } from "../../tests/support/games/runs.ts";
import { openSite } from "../../tests/support/site.ts";
import { median, percentile, report, time } from "../report.ts";

const coach = coachOf({ game: "amulet", mode: "descent", version: 1 });

export async function descent() {
  const dealing = times(
    4000,
    (at) => time(() => dealLevel(DESCENT_1, chanceOf(`${at >> 3}`), at % 8 + 1)),
  );
  report("a level is made, p99 of 4000", percentile(dealing, 0.99), "ms", { atMost: 15 });

  await using site = await openSite();
  const bot = site.bot();
  const [hints, reviews] = [[], []];
  let untold = 0;
  for (let seed = 0; seed < 100; seed++) {
    const player = lookingAhead(2 + seed % 2);
    const { run, log } = playOut(deal("amulet", "descent", seed), ({ state }, view) => {
      hints.push(time(() => untold += /too many/.test(coach.hint(state).message)));
      return player(view);
    });
    const id = await bot.start("amulet", "descent", { seed });
    for (let turn = 0; turn < log.length;) {
      ({ turn } = (await bot.move(id, log.slice(turn, turn + 64), turn)).json);
    }
    const start = performance.now();
    for (let floor = 1; floor <= see(run).level; floor++) {
      await bot.get(`/api/runs/${id}/analysis?floor=${floor}`);
    }
    reviews.push(performance.now() - start);
  }
  report(`a hint is given, p99 of ${hints.length}`, percentile(hints, 0.99), "ms", { atMost: 15 });
  report("hints that could not tell", untold);
  report("every level of a run is reviewed, median of 100", median(reviews), "ms");
  report("the same, the slowest", Math.max(...reviews), "ms", { atMost: 200 });
}

/** A run of a player who looks so many moves ahead. */
function lookAhead(rules, seed, depth) {
  const player = lookingAhead(depth);
  let run = startRun(rules, { seed: `${seed}` });
  while (!run.outcome) run = playMove(rules, run, { text: player(viewOf(rules, run, false)) }).run;
  return run;
}

export function descents() {
  const faulty = times(250, levelsOf).flat()
    .filter((view) => faultsOfLevel(view, DESCENT_1.levels[view.level - 1]).length > 0);
  report("levels of 2000 that break the promise", faulty.length, "", { atMost: 0 });

  const targets = {
    1: { atMost: 9.9 },
    2: {},
    3: { atLeast: 60, atMost: 90 },
    5: { atLeast: 95.1 },
  };
  for (const [depth, target] of Object.entries(targets)) {
    const outcomes = times(
      1000,
      (seed) => lookAhead(descentRules(1, DESCENT_1), seed, +depth).outcome,
    );
    report(
      `looking ${depth} ahead wins`,
      outcomes.filter(({ won }) => won).length / 10,
      "%",
      target,
    );
    report("its median score", median(outcomes.map(({ score }) => score)));
  }

  // With hp to spare nobody dies, so that the deep levels are not measured on the lucky alone.
  const sturdy = descentRules(1, { ...DESCENT_1, hp: 1000 });
  const runs = times(1000, (seed) => lookAhead(sturdy, seed, 2));
  let above = 0;
  for (const level of DESCENT_1.levels.keys()) {
    const wounds = runs.reduce((sum, { state }) => sum + state.crossings[level][1], 0) /
      runs.length;
    report(`wounds on level ${level + 1}, looking 2 ahead`, wounds, "", { atLeast: above });
    above = wounds;
  }
}
