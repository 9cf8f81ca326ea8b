/**
 * Deletes old races, old practice and abandoned runs, and old players who have nothing left. A run
 * stays if a score or a streak rests on it, and a race's run goes only with its race.
 */
import { DAY, HOUR } from "../engine/calendar.ts";
import type { Catalog } from "../engine/catalog.ts";
import { type Race, raceIdOf } from "../engine/contest.ts";
import type { Database } from "../store/database.ts";
import { updatePlayer, walkHoldings } from "../store/players.ts";
import { deleteRace, walkRaces } from "../store/races.ts";
import { isSealed, type RunRecord } from "../store/records.ts";
import { beginDeletionIfUnchanged, deleteRun, finishDeletion } from "../store/removal.ts";
import { walkRuns } from "../store/runs.ts";
import { isStreakAtStake } from "../store/scores.ts";
import type { Progress } from "./progress.ts";

export const DEFAULT_DAYS = 90;

/** An unfinished run counts as in play for this long after it was started or moved in. */
const IN_PLAY_MS = HOUR;

export interface PruneOptions {
  readonly now: number;
  /** A run is old once it has had no move for this many days, and a race once closed for as many. */
  readonly days: number;
  /** Counts, and deletes nothing. */
  readonly dryRun: boolean;
}

export interface Pruned {
  readonly runs: number;
  readonly races: number;
  readonly players: number;
}

function isInUse(record: RunRecord, now: number): boolean {
  return isSealed(record, now) || !record.run.outcome && record.activeAt > now - IN_PLAY_MS;
}

/** Deleting an unfinished run with a streak at stake would spare its player a loss. */
async function supportsScore(db: Database, catalog: Catalog, record: RunRecord): Promise<boolean> {
  if (!record.ranked) return record.endedStreak === true;
  return record.run.outcome !== null || await isStreakAtStake(db, catalog.of(record.run), record);
}

/** The races that closed long ago, and in which nobody is still playing on as practice. */
async function findOldRaces(db: Database, now: number, before: number): Promise<Map<string, Race>> {
  const races = new Map<string, Race>();
  for await (const race of walkRaces(db)) if (race.closesAt < before) races.set(race.id, race);
  if (races.size === 0) return races;
  for await (const { value } of walkRuns(db)) {
    if (value.contest && isInUse(value, now)) races.delete(value.contest.id);
  }
  return races;
}

/** `gone` has the ids of the runs and races that this pruning takes, and `owners` those of their players. */
async function prunePlayers(
  db: Database,
  { now, days, dryRun }: PruneOptions,
  gone: ReadonlySet<string>,
  owners: ReadonlySet<string | null>,
): Promise<number> {
  let players = 0;
  for await (const { entry, ids } of walkHoldings(db)) {
    const player = entry.value;
    if (player.lessons?.length || ids.some((id) => !gone.has(id))) continue;
    // An earlier release kept no time for a player. They are as old as what they had, if they had
    // anything, and otherwise their time starts now.
    const activeAt = player.activeAt ?? (owners.has(player.id) ? 0 : now);
    if (activeAt > now - days * DAY) {
      if (dryRun || player.activeAt !== undefined) continue;
      await updatePlayer(db, { player, isNew: false }, (old) => ({ activeAt, ...old }));
    } else if (dryRun) players++;
    else if (await beginDeletionIfUnchanged(db, entry)) {
      await finishDeletion(db, player.id);
      players++;
    }
  }
  return players;
}

/** Gives how many went. */
export async function prune(
  db: Database,
  catalog: Catalog,
  options: PruneOptions,
  progress: Progress,
): Promise<Pruned> {
  const { now, days, dryRun } = options;
  const before = now - days * DAY;
  const oldRaces = await findOldRaces(db, now, before);
  const [gone, owners] = [new Set<string>(), new Set<string | null>()];

  let seen = 0;
  for await (const entry of walkRuns(db)) {
    progress("runs looked at", ++seen);
    const record = entry.value;
    const race = raceIdOf(record.contest);
    const isOld = race ? oldRaces.has(race) : record.activeAt < before;
    if (!isOld || isInUse(record, now) || await supportsScore(db, catalog, record)) continue;
    if (dryRun || await deleteRun(db, entry)) {
      gone.add(record.id);
      owners.add(record.owner);
    } else if (race) {
      // Somebody has just moved in it, so its race waits for the next time.
      oldRaces.delete(race);
    }
  }
  const runs = gone.size;
  for (const race of oldRaces.values()) {
    if (!dryRun) await deleteRace(db, race);
    gone.add(race.id);
    owners.add(race.maker);
  }
  return { runs, races: oldRaces.size, players: await prunePlayers(db, options, gone, owners) };
}
