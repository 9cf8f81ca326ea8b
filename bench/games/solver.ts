/** The solver, the hint, the analysis and the fair generator, on positions from real play. */
import { dealFloor } from "../../engine/dungeon/rules/floor.ts";
import { giveHint } from "../../engine/dungeon/coach/hint.ts";
import { DUNGEON_1, MODES } from "../../engine/dungeon/rules/figures.ts";
import { positionOf } from "../../engine/dungeon/solver/position.ts";
import { solve } from "../../engine/dungeon/solver/solve.ts";
import { chanceOf } from "../../engine/rng.ts";
import { deal, judge, play, playOut, times } from "../../tests/support/games/runs.ts";
import { careful, careless } from "./players.ts";
import { percentile, report, time } from "../report.ts";

/** Every second one is played carelessly, which leaves the ragged frontiers that people do. */
const SEEDS = 120;

export function solver() {
  const samples = { floor: [], solve: [], hint: [], analysis: [] };
  let exact = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const mode = ["classic", "doom", "fair"][seed % 3];
    const floors = [];
    let run = deal("dungeon", mode, seed);
    for (const text of playOut(run, (seed % 2 ? careless : careful)(seed)).log) {
      (floors[run.state.stage - 1] ??= { run, texts: [] }).texts.push(text);
      run = play(run, text);
    }
    for (const { run, texts } of floors) {
      let decisions;
      samples.analysis.push(time(() => decisions = judge(run, texts)));
      for (const { view } of decisions) {
        samples.solve.push(time(() => exact += solve(positionOf(view)).exact));
        samples.hint.push(time(() => giveHint({ ...DUNGEON_1, ...MODES[mode] }, view)));
      }
    }
  }
  samples.floor = times(
    5000,
    (seed) =>
      time(() => dealFloor({ ...DUNGEON_1, ...MODES.fair }, chanceOf(`${seed}`), seed % 5 + 1)),
  );

  for (
    const [kind, label, atMost] of [
      ["floor", "a fair floor is made", 5],
      ["solve", "a position is solved", 2],
      ["hint", "a hint is given", 10],
      ["analysis", "a floor is analysed", 100],
    ]
  ) {
    report(`${label}, p99 of ${samples[kind].length}`, percentile(samples[kind], 0.99), "ms", {
      atMost,
    });
  }
  report("the slowest solve", percentile(samples.solve, 1), "ms");
  report("positions with exact figures", 100 * exact / samples.solve.length, "%", {
    atLeast: 99.99,
  });
}
