/**
 * Deletes old races, old practice and abandoned runs, and old players who have nothing left. A run
 * is kept if a score or a streak depends on it, and a race's run is deleted only with its race.
 */
import { beginDeletionIfUnchanged, finishDeletion } from "../app/players/deletion.ts";
import { contestOf, isSealed, purposeOf } from "../app/purposes/mod.ts";
import { deleteRun } from "../app/runs/removal.ts";
import type { GameStore } from "../app/services.ts";
import { DAY, HOUR } from "../engine/calendar.ts";
import type { Catalog } from "../engine/catalog.ts";
import { raceIdOf } from "../engine/contest.ts";
import { deleteMembersOf, findEndedSeries } from "../store/contests/members.ts";
import { deleteRace, walkRaces } from "../store/contests/races.ts";
import type { Database } from "../store/kv/database.ts";
import { walkHoldings } from "../store/players/belongings.ts";
import { updatePlayer } from "../store/players/players.ts";
import type { Race } from "../store/records/contests.ts";
import type { RunRecord } from "../store/records/runs.ts";
import { walkRuns } from "../store/runs/runs.ts";
import type { Progress } from "./progress.ts";

export const DEFAULT_DAYS = 90;

/** An unfinished run counts as in play for this long after it was started or moved in. */
const IN_PLAY_MS = HOUR;

export interface PruneOptions {
  readonly now: number;
  /**
   * A run is old once it has had no move for this many days. A race is old this many days after it
   * closed.
   */
  readonly days: number;
  /** If set, count what would be deleted, but delete nothing. */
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

async function mustBeKept(db: Database, catalog: Catalog, record: RunRecord): Promise<boolean> {
  // Only a release that has the run's rules can tell whether a score depends on the run.
  if (!catalog.find(record.run)) return true;
  const edition = catalog.of(record.run);
  const purpose = purposeOf(record);
  return await purpose.mustBeKept?.(db, edition, record) ??
    purpose.resultOf?.(edition, record) !== undefined;
}

/**
 * The races that closed long ago, and in which nobody is still playing an unfinished run as
 * practice.
 */
async function findOldRaces(db: Database, now: number, before: number): Promise<Map<string, Race>> {
  const races = new Map<string, Race>();
  for await (const race of walkRaces(db)) if (race.closesAt < before) races.set(race.id, race);
  if (races.size === 0) return races;
  for await (const { value } of walkRuns(db)) {
    if (isInUse(value, now)) races.delete(contestOf(value)?.id ?? "");
  }
  return races;
}

/**
 * Deletes idle players who have nothing left, and returns how many. `gone` holds the ids of the
 * runs and races that were just pruned (or would be, in a dry run), and `owners` the ids of their
 * players. `endedSeries` are the series that have no race left.
 */
async function prunePlayers(
  { db, catalog }: GameStore,
  { now, days, dryRun }: PruneOptions,
  gone: ReadonlySet<string>,
  owners: ReadonlySet<string | null>,
  endedSeries: ReadonlySet<string>,
): Promise<number> {
  let players = 0;
  for await (const { entry, ids, series, hasOtherRecords } of walkHoldings(db)) {
    const player = entry.value;
    if (hasOtherRecords || player.lessons?.length || ids.some((id) => !gone.has(id))) continue;
    if (series.some((id) => !endedSeries.has(id))) continue;
    // A player stored by an earlier release has no `activeAt`. If their runs or races were just
    // pruned, the player is old too. Otherwise the present time is stored, and their idle days
    // count from now.
    const activeAt = player.activeAt ?? (owners.has(player.id) ? 0 : now);
    if (activeAt > now - days * DAY) {
      if (dryRun || player.activeAt !== undefined) continue;
      await updatePlayer(db, { player, isNew: false }, (old) => ({ activeAt, ...old }));
    } else if (dryRun) players++;
    else if (await beginDeletionIfUnchanged(db, entry)) {
      await finishDeletion({ db, catalog }, player.id, now);
      players++;
    }
  }
  return players;
}

/** Prunes the database, and returns how many runs, races and players were deleted. */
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
    const race = raceIdOf(contestOf(record));
    const isOld = race ? oldRaces.has(race) : record.activeAt < before;
    if (!isOld || isInUse(record, now) || await mustBeKept(db, catalog, record)) continue;
    if (dryRun || await deleteRun(db, entry)) {
      gone.add(record.id);
      owners.add(record.owner);
    } else if (race) {
      // Somebody has just moved in this run, so its race is left for the next prune.
      oldRaces.delete(race);
    }
  }
  const runs = gone.size;
  for (const race of oldRaces.values()) {
    if (!dryRun) await deleteRace(db, race);
    gone.add(race.id);
    owners.add(race.maker);
  }
  const endedSeries = await findEndedSeries(db, (id) => oldRaces.has(id));
  if (!dryRun) await deleteMembersOf(db, endedSeries);
  const players = await prunePlayers({ db, catalog }, options, gone, owners, endedSeries);
  return { runs, races: oldRaces.size, players };
}
