/** Deleting runs, scores and players. Each step can be repeated, so a cut-off one is run again. */
import type { Catalog } from "../engine/catalog.ts";
import { raceIdOf } from "../engine/contest.ts";
import type { Database, Entry } from "./database.ts";
import { keys } from "./keys.ts";
import { writeLive } from "./live.ts";
import { getPlayerEntry } from "./players.ts";
import { disownRaces } from "./races.ts";
import type { RunRecord } from "./records.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { getRun, getRunEntry, updateRun, walkHistory } from "./runs.ts";
import { clearScores, writeScore } from "./scores.ts";
import { freeSeat } from "./seats.ts";
import { Write } from "./write.ts";

/** What is left of a run once its record has gone. The history entry, which finds it, goes last. */
async function deleteRemains(db: Database, id: string, historyKey: Deno.KvKey): Promise<void> {
  await db.clear(keys.past(id));
  await db.commit(new Write().delete(historyKey));
}

/** Deletes a run unless it has changed since it was read. The record goes first, to stop any move. */
export async function deleteRun(db: Database, entry: Entry<RunRecord>): Promise<boolean> {
  const { id, owner, nth, contest } = entry.value;
  const write = new Write().check(entry).delete(entry.key);
  writeLive(write, entry.value, null);
  await freeSeat(db, write, entry.value);
  if (raceIdOf(contest)) write.delete(keys.attempt(owner, contest!.id));
  if (!await db.commit(write) && (await getRunEntry(db, id)).value) return false;
  await deleteRemains(db, id, keys.history(owner, nth));
  return true;
}

/**
 * The first step of deleting a player, in one write. Without their record they have no name, no
 * board or list shows them, and they can start nothing. A note remains until the rest has gone.
 * Says whether there is anything for `finishDeletion` to do.
 */
export function beginDeletion(db: Database, id: string): Promise<boolean> {
  return untilSettled(async () => {
    const entry = await getPlayerEntry(db, id);
    if (!entry.value) return isLeaving(db, id);
    const write = new Write().check(entry).delete(entry.key).set(keys.leaving(id), {});
    return await db.commit(write) ? true : CONFLICT;
  });
}

/** Whether a player's deletion was begun and not finished. */
export async function isLeaving(db: Database, id: string): Promise<boolean> {
  return (await db.get(keys.leaving(id))).value !== null;
}

/** Deletes everything of a player whose deletion has begun, and gives how many runs went. */
export async function finishDeletion(db: Database, id: string): Promise<number> {
  let runs = 0;
  await clearScores(db, id);
  for await (const page of db.pages<{ run: string }>({ prefix: keys.history(id) })) {
    for (const { key, value: { run } } of page) {
      await untilSettled(async () => {
        const entry = await getRunEntry(db, run);
        if (!entry.value) return deleteRemains(db, run, key);
        if (!await deleteRun(db, { ...entry, value: entry.value })) return CONFLICT;
      });
      runs++;
    }
  }
  // A run may have ended, and scored, while the others were going.
  await clearScores(db, id);
  await db.clear(keys.attempt(id));
  await disownRaces(db, id);
  await db.commit(new Write().delete(keys.leaving(id)));
  return runs;
}

/** Finishes every deletion that was cut off, and gives how many there were. */
export async function finishDeletions(db: Database): Promise<number> {
  let players = 0;
  for await (const page of db.pages({ prefix: keys.leaving() })) {
    for (const { key: [, id] } of page) await finishDeletion(db, String(id));
    players += page.length;
  }
  return players;
}

/** Works out a player's bests and streaks again from their ranked runs. */
export async function rebuildScores(db: Database, catalog: Catalog, player: string): Promise<void> {
  await clearScores(db, player);
  for await (const record of walkHistory(db, player)) {
    await untilSettled(async () => {
      const write = new Write();
      await writeScore(db, write, catalog.of(record.run), record);
      if (write.changes.length > 0 && !await db.commit(write)) return CONFLICT;
    });
  }
}

/** Takes a run out of its race's standings. It becomes practice, and its player has had their try. */
export function removeEntry(db: Database, id: string): Promise<void> {
  return updateRun(db, id, async (record, write) => {
    await freeSeat(db, write, record);
    const { seat, ...unseated } = record;
    return seat ? unseated : record;
  });
}

/** Turns a run into practice, so that its player's next best takes its place. */
export async function removeScore(db: Database, catalog: Catalog, id: string): Promise<void> {
  await removeEntry(db, id);
  await updateRun(db, id, (record, write) => {
    write.delete(keys.past(id, "streak", 0));
    return record.ranked ? { ...record, ranked: false } : record;
  });
  const record = await getRun(db, id);
  if (record) await rebuildScores(db, catalog, record.owner);
}
