/** Checks the whole bank of the delve's puzzles, and times a verdict and an explanation. */
import { checkPuzzle, KIND } from "../../tests/support/games/delve_puzzles.ts";
import { percentile, report, time } from "../report.ts";

export function delvePuzzles() {
  const { all } = KIND.bank;
  const verdicts = all.flatMap((puzzle) => [0, 1].map((turn) => checkPuzzle(puzzle, turn)));
  report("puzzles that the checker confirms, both ways round", all.length, "", { atLeast: 960 });
  report("verdicts that it confirms", verdicts.reduce((sum, count) => sum + count));

  const [judging, explaining, reasons] = [[], [], []];
  for (const puzzle of all) {
    const attempt = { puzzle, orientation: 0, moves: [] };
    for (const move of KIND.view(attempt, false).legal) {
      judging.push(time(() => KIND.judge(attempt, move)));
      explaining.push(time(() => reasons.push(KIND.explain({ ...attempt, moves: [move] }))));
    }
  }
  report("judging a first move, p99", percentile(judging, 0.99), "ms");
  report("explaining it, p99", percentile(explaining, 0.99), "ms");
  const misses = reasons.filter(({ fault }) => fault);
  const unsettled = misses.filter(({ fault, sequel }) => fault === "slow" && sequel.length === 0);
  report(
    "misses not shown to be either cornered or slow",
    100 * unsettled.length / misses.length,
    "%",
  );
}
