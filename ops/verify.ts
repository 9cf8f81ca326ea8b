/** Checks every ranked or raced run against its own moves, and every board and race against its runs. */
import type { Catalog } from "../engine/catalog.ts";
import { type Fault, faultsOfBoards, faultsOfSeats } from "../store/audit.ts";
import type { Database } from "../store/database.ts";
import { walkRunsWithPast } from "../store/past.ts";
import type { Progress } from "./progress.ts";
import { faultsOfRuns } from "./verify_runs.ts";

export interface Verification {
  readonly runs: number;
  readonly entries: number;
  readonly faults: readonly string[];
}

const REPAIR_ADVICE = 'To mend it, run "verify --repair".';

/** With `repair`, it mends the faults that can be worked out again from the runs, and reports the rest. */
export async function verify(
  db: Database,
  catalog: Catalog,
  progress: Progress,
  { repair = false } = {},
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
    const counted = batch.filter(({ entry: { value } }) => value.ranked || value.seat);
    await report(faultsOfRuns(db, catalog, counted));
    progress("runs replayed", runs += counted.length);
  }
  await report(faultsOfBoards(db, catalog, countEntry));
  await report(faultsOfSeats(db, countEntry));
  return { runs, entries, faults, ...repair && { repaired } };
}
