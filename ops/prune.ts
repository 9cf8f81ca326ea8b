/** Deletes old practice and abandoned runs. A finished ranked run stays, since a score rests on it. */
import { DAY } from "../engine/calendar.ts";
import type { Database } from "../store/database.ts";
import { deleteRun } from "../store/removal.ts";
import { walkRuns } from "../store/runs.ts";
import type { Progress } from "./progress.ts";

export const DEFAULT_DAYS = 90;

export interface PruneOptions {
  readonly now: number;
  /** A run is old once it has had no move for this many days. */
  readonly days: number;
  /** Counts, and deletes nothing. */
  readonly dryRun: boolean;
}

/** Gives how many runs went. */
export async function prune(
  db: Database,
  options: PruneOptions,
  progress: Progress,
): Promise<number> {
  let [seen, pruned] = [0, 0];
  for await (const entry of walkRuns(db)) {
    const { ranked, run, activeAt } = entry.value;
    const expendable = !(ranked && run.outcome) && activeAt < options.now - options.days * DAY;
    if (expendable && (options.dryRun || await deleteRun(db, entry))) pruned++;
    progress("runs looked at", ++seen);
  }
  return pruned;
}
