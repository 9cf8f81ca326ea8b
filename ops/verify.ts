/**
 * Checks every ranked or raced run against its own moves, and every leaderboard, rating and race
 * against its runs.
 */
import { resultsIn, stakesOf } from "../app/purposes/mod.ts";
import { faultsOfRatings } from "../app/puzzles/upkeep.ts";
import type { Catalog } from "../engine/catalog.ts";
import {
  faultsOfJoinCodes,
  faultsOfRacedRuns,
  faultsOfRaceEntries,
  faultsOfRosters,
} from "../store/contests/audit.ts";
import { isRaceRun } from "../store/contests/entries.ts";
import type { Fault } from "../store/fault.ts";
import type { Database } from "../store/kv/database.ts";
import { faultsOfLeaderboards } from "../store/ranking/audit.ts";
import type { RunRecord } from "../store/records/runs.ts";
import { walkRunsWithPast } from "../store/runs/with_past.ts";
import type { Progress } from "./progress.ts";
import { faultsOfRuns } from "./verify_runs.ts";

export interface Verification {
  readonly runs: number;
  readonly entries: number;
  readonly faults: readonly string[];
}

/** Whether a run is on a leaderboard or in a race's standings, or may yet be. */
function hasCounted(record: RunRecord): boolean {
  return isRaceRun(record)
    ? record.purpose.entry !== null
    : stakesOf(record, record.activeAt) !== "practice";
}

const REPAIR_ADVICE = 'To mend it, run "verify --repair".';

/**
 * Returns the faults in the database. With `repair`, any fault whose right value can be worked out
 * from the runs is repaired and counted, and only the others are returned.
 */
export async function verify(
  db: Database,
  catalog: Catalog,
  progress: Progress,
  { repair = false, now = Date.now() } = {},
): Promise<Verification & { readonly repaired?: number }> {
  const faults: string[] = [];
  let [runs, entries, repaired] = [0, 0, 0];
  async function report(found: AsyncIterable<Fault>): Promise<void> {
    for await (const fault of found) {
      if (repair && fault.repair) {
        await fault.repair();
        repaired++;
      } else faults.push(`${fault.text}${fault.repair ? ` ${REPAIR_ADVICE}` : ""}`);
    }
  }
  const countEntry = (): void => progress("board entries checked", ++entries);

  for await (const batch of walkRunsWithPast(db)) {
    const counted = batch.filter(({ entry: { value } }) => hasCounted(value));
    await report(faultsOfRuns(db, catalog, counted));
    await report(faultsOfRacedRuns(db, catalog, batch.map(({ entry }) => entry.value)));
    progress("runs replayed", runs += counted.length);
  }
  await report(faultsOfLeaderboards(db, resultsIn(catalog), countEntry));
  await report(faultsOfRatings({ db, catalog }));
  await report(faultsOfRaceEntries(db, countEntry));
  await report(faultsOfRosters(db));
  await report(faultsOfJoinCodes(db, now));
  return { runs, entries, faults, ...repair && { repaired } };
}
