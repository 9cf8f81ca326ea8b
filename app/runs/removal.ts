/**
 * Deleting a run, and disqualifying one. Each step can be repeated, so work that was interrupted is
 * simply run again.
 */
import type { Database, Entry } from "../../store/kv/database.ts";
import { Write } from "../../store/kv/write.ts";
import { rebuildScores } from "../../store/ranking/scores.ts";
import { streakLinkKey } from "../../store/ranking/streaks.ts";
import { HISTORY, type RunRecord } from "../../store/records/runs.ts";
import { writeInPlay } from "../../store/runs/in_play.ts";
import { deletePast } from "../../store/runs/past.ts";
import { getRun, updateRun } from "../../store/runs/runs.ts";
import { purposeOf, resultsIn } from "../purposes/mod.ts";
import { rebuildProgress } from "../puzzles/upkeep.ts";
import type { GameStore } from "../services.ts";
import { deleteTrendEntry } from "./trend_index.ts";

/** Deletes a run unless it has changed since it was read, and returns whether it has gone. */
export async function deleteRun(db: Database, entry: Entry<RunRecord>): Promise<boolean> {
  const record = entry.value;
  // Delete the record first, so that no new move can add to the log and the checkpoints while they
  // are being deleted.
  const write = new Write().check(entry).delete(entry.key);
  writeInPlay(write, record, null);
  await purposeOf(record).deleteIndexes?.(db, write, record);
  if (!await db.commit(write) && await getRun(db, record.id)) return false;
  await deletePast(db, record.id, HISTORY.key(record.owner, record.nth));
  return true;
}

/** Stops a run from counting, on a leaderboard or in a race. Its player's scores are not changed here. */
export function disqualifyRun({ db, catalog }: GameStore, id: string): Promise<void> {
  return updateRun(db, id, async (record, write) => {
    const edition = await catalog.load(record.run);
    const purpose = await purposeOf(record).disqualify?.(db, write, edition, record);
    if (!purpose) return record;
    write.delete(streakLinkKey(id));
    deleteTrendEntry(write, edition, record);
    return { ...record, purpose };
  });
}

/**
 * Disqualifies a run, and works out its player's scores and rating again, so that their next best
 * takes its place.
 */
export async function removeScore({ db, catalog }: GameStore, id: string): Promise<void> {
  await disqualifyRun({ db, catalog }, id);
  const record = await getRun(db, id);
  await catalog.loadAll();
  if (!record) return;
  await rebuildScores(db, record.owner, resultsIn(catalog));
  if (catalog.find(record.run)?.isRated) await rebuildProgress({ db, catalog }, record.owner);
}
