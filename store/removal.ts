/** Deleting runs, scores and players. Each step can be repeated, so a cut-off one is run again. */
import { type Database, type Entry, untilSettled, Write } from "./database.ts";
import { keys } from "./keys.ts";
import { writeLive } from "./live.ts";
import { getPlayerEntry } from "./players.ts";
import type { RunRecord } from "./records.ts";
import { getRunEntry, walkHistory } from "./runs.ts";
import { clearScores, writeScore } from "./scores.ts";

/**
 * Deletes a run unless it has changed since it was read. The record goes first, which stops any
 * move; its history entry goes last, so that what a cut-off deletion leaves can still be found.
 */
export async function deleteRun(db: Database, entry: Entry<RunRecord>): Promise<boolean> {
  const { id, owner, nth } = entry.value;
  const write = new Write().check(entry).delete(entry.key);
  writeLive(write, entry.value, null);
  if (!await db.commit(write) && (await getRunEntry(db, id)).value) return false;
  await db.clear(keys.past(id));
  await db.commit(new Write().delete(keys.history(owner, nth)));
  return true;
}

/** Deletes a player and everything of theirs. Says whether there was such a player. */
export async function deletePlayer(db: Database, id: string): Promise<boolean> {
  let existed = false;
  await untilSettled(async () => {
    const player = await getPlayerEntry(db, id);
    existed ||= player.value !== null;
    for await (const page of db.pages<{ run: string }>({ prefix: keys.history(id) })) {
      for (const { key, value: { run } } of page) {
        const entry = await getRunEntry(db, run);
        if (!entry.value) {
          await db.clear(keys.past(run));
          await db.commit(new Write().delete(key));
        } else if (!await deleteRun(db, { ...entry, value: entry.value })) return undefined;
      }
    }
    await clearScores(db, id);
    // The check fails if a run was started meanwhile, and that run goes in the next round.
    return await db.commit(new Write().check(player).delete(player.key));
  });
  return existed;
}

/** Works out a player's bests and streaks again from their ranked runs. */
export async function rebuildScores(db: Database, player: string): Promise<void> {
  await clearScores(db, player);
  for await (const record of walkHistory(db, player)) {
    await untilSettled(async () => {
      const write = new Write();
      await writeScore(db, write, record);
      return write.changes.length === 0 || await db.commit(write);
    });
  }
}

/** Turns a run into practice, so that its player's next best takes its place. */
export async function removeScore(db: Database, id: string): Promise<void> {
  const record = await untilSettled(async () => {
    const entry = await getRunEntry(db, id);
    if (!entry.value?.ranked) return entry.value;
    const write = new Write().check(entry).set(entry.key, { ...entry.value, ranked: false });
    return await db.commit(write.delete(keys.past(id, "streak", 0))) ? entry.value : undefined;
  });
  if (record) await rebuildScores(db, record.owner);
}
