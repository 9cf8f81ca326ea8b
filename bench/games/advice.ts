/** The dungeon's coach at full size: its verdicts against a search of their own, and its hints obeyed. */
import { MODES } from "../../engine/dungeon/rules/figures.ts";
import { checkDeath, winsByHints } from "../../tests/support/checkers/coach_trials.ts";
import { VAULT_MODES } from "../../tests/support/games/robber.ts";
import { times } from "../../tests/support/games/runs.ts";
import { report } from "../report.ts";

const TRIALS = 1_000;

function verdicts() {
  const endings = [];
  let wrong = 0;
  for (let seed = 0; endings.length + wrong < TRIALS; seed++) {
    try {
      const ending = checkDeath(seed);
      if (ending) endings.push(ending);
    } catch (error) {
      console.error(error.message, error.cause?.message);
      wrong++;
    }
  }
  report(`wrong verdicts, of ${TRIALS} deaths`, wrong, "", { atMost: 0 });
  const kinds = Map.groupBy(
    endings,
    ({ shown: { wayOut } }) =>
      wayOut ? `avoidable: ${wayOut.aim}${wayOut.cost > 0 ? ", by a fight" : ""}` : "bad luck",
  );
  for (const kind of [...kinds.keys()].sort()) report(`  ${kind}`, kinds.get(kind).length);
  report("  with a wrong flag", endings.filter(({ shown }) => shown.blame).length);
}

export function advice() {
  verdicts();
  const { floors } = MODES.fair;
  const runs = times(TRIALS / floors, (seed) => winsByHints("fair", seed));
  report("fair floors won by hints alone", floors * runs.filter(Boolean).length, "", {
    atLeast: TRIALS,
  });
  const vaults = times(TRIALS, (seed) => winsByHints(VAULT_MODES[seed % VAULT_MODES.length], seed));
  report("vaults won by hints alone", vaults.filter(Boolean).length, "", { atLeast: TRIALS });
}
