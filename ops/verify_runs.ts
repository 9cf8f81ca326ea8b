/** Checks runs: against their own moves and their times, and against the deal of their contest. */
import { isDeepStrictEqual } from "node:util";
import { contestOf, stakesOf } from "../app/purposes/mod.ts";
import type { Catalog } from "../engine/catalog.ts";
import { factsOf, replay } from "../engine/replay.ts";
import { startRun } from "../engine/run.ts";
import { reasonOf } from "../setup/errors.ts";
import { getContests } from "../store/contests/dailies.ts";
import type { Fault } from "../store/fault.ts";
import type { Database } from "../store/kv/database.ts";
import type { Contest } from "../store/records/contests.ts";
import type { RunRecord } from "../store/records/runs.ts";
import { faultOfTimes } from "../store/runs/move_times.ts";
import { logOf, type RunWithPast } from "../store/runs/with_past.ts";

/** What is wrong with a run, if replaying its seed and moves does not give what is stored. */
export function faultOfRun(
  catalog: Catalog,
  record: RunRecord,
  readMoves: () => readonly string[],
): string | undefined {
  try {
    const { rules } = catalog.of(record.run);
    const replayed = replay(rules, startRun(rules, record.run), readMoves());
    const [stored, earned] = [record.run.outcome?.score, replayed.outcome?.score];
    if (stored !== earned) {
      return `its score is ${stored ?? "open"}, but its moves give ${earned ?? "none"}`;
    }
    if (stakesOf(record, record.activeAt) === "ranked" && replayed.assisted) {
      return "it is ranked, but used a hint or a test command";
    }
    return isDeepStrictEqual(factsOf(rules, replayed), factsOf(rules, record.run))
      ? undefined
      : "its moves lead to another state";
  } catch (error) {
    return reasonOf(error).replace(/\.$/, "");
  }
}

function faultOfDeal(
  record: RunRecord,
  contests: Map<string, Contest>,
): string | undefined {
  const contest = contestOf(record);
  if (!contest || contests.get(contest.id)?.deal.seed === record.run.seed) return undefined;
  return `it was not dealt the game of its contest (${contest.id}), as can happen while two releases share a database`;
}

export async function* faultsOfRuns(
  db: Database,
  catalog: Catalog,
  batch: readonly RunWithPast[],
): AsyncGenerator<Fault> {
  const records = batch.map(({ entry }) => entry.value);
  const contests = await getContests(db, records.flatMap((record) => contestOf(record)?.id ?? []));
  for (const [at, record] of records.entries()) {
    const fault = faultOfRun(catalog, record, () => logOf(batch[at])) ??
      faultOfDeal(record, contests) ?? faultOfTimes(batch[at]);
    if (fault) {
      yield { text: `Run ${record.id}: ${fault}. To mend it, run "remove score ${record.id}".` };
    }
  }
}
