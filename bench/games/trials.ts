/** The long trials, which run only when named. */
import { checkFairSeed } from "../../tests/support/checkers/fair_checker.ts";
import { monsterShares } from "../../tests/support/checkers/shares.ts";
import { checkVaultSeed, PROMISES } from "../../tests/support/checkers/vault_checker.ts";
import { DATABASES } from "../../tests/support/data/databases.ts";
import { deal, goodMoves, playOut, see, times } from "../../tests/support/games/runs.ts";
import { soak as soakServers } from "../../tests/support/soak.ts";
import { median, percentile, report } from "../report.ts";
import { careful, careless } from "./players.ts";

export async function soak() {
  for (const [name, open] of Object.entries(DATABASES)) {
    await using database = open();
    const tally = await soakServers(database.env, { clients: 50, moves: 100_000, kills: 20 });
    for (const [what, count] of Object.entries(tally)) report(`${name}: ${what}`, count);
  }
}

export function fair() {
  const shares = times(2000, checkFairSeed).flat();
  report("floors on which the checker kept the promise", shares.length, "", { atLeast: 10_000 });
  report("the least share of monster-free tiles reached", Math.min(...shares), "", {
    atLeast: 0.9,
  });
  const ratios = times(5, (floor) => Object.values(monsterShares(floor + 1, 2000))).flat();
  report("a region's monsters, fair / classic: lowest", Math.min(...ratios), "", { atLeast: 0.75 });
  report("a region's monsters, fair / classic: highest", Math.max(...ratios), "", { atMost: 1.25 });
}

export function vaults() {
  const SEEDS = 3000;
  for (const [mode, promise] of Object.entries(PROMISES)) {
    const insights = times(SEEDS, (seed) => checkVaultSeed(mode, seed));
    report(`${mode}: seeds on which the checker kept the promise`, insights.length);
    report(`${mode}: the fewest insights`, Math.min(...insights), "", {
      atLeast: promise.insights,
    });
    report(`${mode}: the most`, Math.max(...insights));
    const runs = times(SEEDS, (seed) => playOut(deal("dungeon", mode, seed), goodMoves).run);
    const clean = runs.filter((run) => run.outcome.won && see(run).slips === 0);
    report(`${mode}: won with no slip by taking certain tiles`, clean.length, "", {
      atLeast: SEEDS,
    });
  }
}

export function bot() {
  for (
    const [mode, player] of [["classic", careful], ["doom", careful], ["fair", careful], [
      "daily",
      careful,
    ], ["fair", careless]]
  ) {
    const runs = times(1000, (seed) => playOut(deal("dungeon", mode, seed), player(seed)).run);
    const spread = (measure) =>
      [0.1, 0.5, 0.9, 1].map((share) => percentile(runs.map(measure), share)).join(" / ");
    const count = (holds) => runs.filter(holds).length;
    console.log(
      `  ${mode}, ${player.name}: won ${count(({ outcome }) => outcome.won)}, died ${
        count((run) => see(run).hp === 0)
      };`,
      `p10 / median / p90 / best floor ${spread((run) => see(run).floor)},`,
      `score ${spread(({ outcome }) => outcome.score)}; median mistakes ${
        median(runs.map((run) => see(run).mistakes))
      }`,
    );
  }
}
