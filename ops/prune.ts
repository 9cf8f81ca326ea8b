/**
 * Deletes old races, and old practice and abandoned runs. A finished ranked run stays, since a score
 * rests on it, and a race's run goes only with its race.
 */
import { DAY } from "../engine/calendar.ts";
import { type Race, raceIdOf } from "../engine/contest.ts";
import type { Database } from "../store/database.ts";
import { deleteRace, walkRaces } from "../store/races.ts";
import { deleteRun } from "../store/removal.ts";
import { walkRuns } from "../store/runs.ts";
import type { Progress } from "./progress.ts";

export const DEFAULT_DAYS = 90;

export interface PruneOptions {
  readonly now: number;
  /** A run is old once it has had no move for this many days, and a race once closed for as many. */
  readonly days: number;
  /** Counts, and deletes nothing. */
  readonly dryRun: boolean;
}

/** Gives how many went. */
export async function prune(
  db: Database,
  { now, days, dryRun }: PruneOptions,
  progress: Progress,
): Promise<{ runs: number; races: number }> {
  const before = now - days * DAY;
  const oldRaces = new Map<string, Race>();
  for await (const race of walkRaces(db)) if (race.closesAt < before) oldRaces.set(race.id, race);

  let [seen, runs] = [0, 0];
  for await (const entry of walkRuns(db)) {
    progress("runs looked at", ++seen);
    const { ranked, run, activeAt, contest } = entry.value;
    const race = raceIdOf(contest);
    if (race ? !oldRaces.has(race) : (ranked && run.outcome) || activeAt >= before) continue;
    if (dryRun || await deleteRun(db, entry)) runs++;
    // Somebody has just moved in it, so its race waits for the next time.
    else if (race) oldRaces.delete(race);
  }
  if (!dryRun) { for (const race of oldRaces.values()) await deleteRace(db, race); }
  return { runs, races: oldRaces.size };
}
