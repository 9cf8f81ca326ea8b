/** Deleting runs, scores and players. Each step can be repeated, so a cut-off one is run again. */
import type { Catalog } from "../engine/catalog.ts";
import { type Race, raceIdOf } from "../engine/contest.ts";
import type { Database, Entry } from "./database.ts";
import { keys } from "./keys.ts";
import { writeLive } from "./live.ts";
import { getPlayerEntry, type Player } from "./players.ts";
import { closeRace, deleteRace, disownRaces, updateRace } from "./races.ts";
import type { RunRecord } from "./records.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { getRun, getRunEntry, updateRun, walkRuns } from "./runs.ts";
import { clearScores, rebuildScores, tableOfRun } from "./scores.ts";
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
    return await beginDeletionIfUnchanged(db, { ...entry, value: entry.value }) || CONFLICT;
  });
}

/** The same, unless the player has done something since this record was read. */
export async function beginDeletionIfUnchanged(
  db: Database,
  entry: Entry<Player>,
): Promise<boolean> {
  const write = new Write().check(entry).delete(entry.key).set(keys.leaving(entry.value.id), {});
  return await db.commit(write) !== undefined;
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
    if (!record.ranked) return record;
    // Removing a run that was not a win must not join the streaks on either side of it.
    const isStreak = tableOfRun(catalog.of(record.run), record).ranking?.by === "streak";
    const endedStreak = isStreak && !record.run.outcome?.won;
    return { ...record, ranked: false, ...endedStreak && { endedStreak } };
  });
  const record = await getRun(db, id);
  if (record) await rebuildScores(db, catalog, record.owner);
}

/** Deletes a race, and makes its runs practice. Gives how many runs that was. */
export async function removeRace(
  db: Database,
  catalog: Catalog,
  race: Race,
  now: number,
): Promise<number> {
  // Once it has closed nobody can enter, and no run that can still count has its seed made public.
  await closeRace({ db, catalog }, race.id, now);
  let runs = 0;
  // An entry that was removed has no seat, so the race's own index would not find them all.
  for await (const { value: { id, contest } } of walkRuns(db)) {
    if (contest?.id !== race.id) continue;
    await updateRun(db, id, async (record, write) => {
      await freeSeat(db, write, record);
      const { seat: _seat, ...unseated } = record;
      const practice = { ...unseated, contest: null };
      writeLive(write.delete(keys.attempt(record.owner, race.id)), record, practice);
      return practice;
    });
    runs++;
  }
  const previous = race.earlier.at(-1);
  if (previous) {
    await updateRace(
      db,
      previous,
      (old) => old.next === race.id ? { ...old, next: race.next } : old,
    );
  }
  await deleteRace(db, race);
  return runs;
}
